"""On a small phone, what must be read is whole, and nothing lies over it."""

from playwright.async_api import expect

from tests.web.browsing import button, one_loop
from tests.web.games import NAMES, Party

pytestmark = one_loop

CUT = "(one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight + 1"


async def is_whole(page, selector):
    found = page.locator(selector)
    await expect(found.first).to_be_visible()
    return not await found.evaluate_all(f"(all) => all.some({CUT})")


async def edges(element):
    box = await element.bounding_box()
    return box["y"], box["y"] + box["height"]


async def test_a_toast_is_clear_of_the_seats_and_the_rules_follow_the_settings(site, visit):
    party = Party(site, await site.table("classic", *NAMES[:6], commands=["set shuffle_seats on"]))
    page = await visit(party.host)
    await expect(button(page, "Start", exact=False)).to_be_visible()
    for command in ("set tournament on", "start"):
        await party.host.do("command", text=command)
    await expect(page.locator("#toast")).to_contain_text("You are now:")
    assert (await edges(page.locator("#toast")))[0] > (await edges(page.locator(".ring")))[1]
    await button(page, "Roles").click()
    await expect(page.locator("#sheet-body")).to_contain_text("can never save yourself")


async def test_a_wolf_in_love_reads_his_news_the_badges_and_what_a_blast_does(site, visit):
    deck = "deck 3 werewolf, seer, cupid, 7 villager"
    party = await Party.deal(site, "classic", 12, deck, "set tournament on")
    wolf, seer = party.the("werewolf"), party.the("seer")
    await party.play_to(
        "speak", bind=[wolf, seer], stand=lambda one: "yes" if one in (wolf, seer) else "pass"
    )
    page = await visit(wolf)
    latest = page.locator("#results p").first
    await expect(latest).to_contain_text("One lover is a wolf")
    (top, bottom), box = await edges(latest), await edges(page.locator("#results"))
    assert box[0] <= top < bottom <= box[1]
    assert await is_whole(page, ".badge")

    await button(page, "Self-destruct…").click()
    await expect(button(page, "Self-destruct", exact=False)).to_have_count(1)
    assert (await edges(page.locator(".ask")))[1] <= (await edges(page.locator(".accept")))[0]


async def test_in_one_room_the_longest_rule_fits_beside_a_lovers_news(site, visit):
    deck = "deck 2 werewolf, mechanical wolf, seer, hunter, cupid, wild child, 5 villager"
    party = await Party.deal(site, "classic", 12, deck, "set in_person on")
    machine, seer, hunter = map(party.the, ("mechanical_wolf", "seer", "hunter"))
    choices = {"bind": [machine, party.the("werewolf")], "learn": hunter, "follow": seer}
    await party.play_to("kill", **choices)
    page = await visit(machine)
    await page.locator("#peek").press("Enter")
    assert await is_whole(page, "#whisper")
    await party.play_to("speak")
    await page.locator("#card").press("Enter")
    assert await is_whole(page, ".plain-card")
