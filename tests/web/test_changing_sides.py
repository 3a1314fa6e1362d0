"""Lovers, a turned child and the crow's vote on the page, and what one room gives away of them."""

from playwright.async_api import expect

from tests.web.browsing import DESKTOP, button, one_loop, place
from tests.web.games import Party
from tests.web.serving import text
from tests.web.test_one_room import RECORD_SPEECH, assert_alike, open_phones, read

pytestmark = one_loop

DECK = "deck werewolf, nightmare, seer, crow, cupid, wild child, 3 villager"


async def face(page):
    await page.locator("#card").press("Enter")
    await expect(page.locator("#face > div")).to_be_visible()
    said = await page.locator("#face").inner_text()
    await page.keyboard.press("Enter")
    return said


async def test_a_card_shows_the_present_role_and_team_and_a_seat_its_lover_and_curse(site, visit):
    party = await Party.deal(site, "classic", 9, DECK)
    wolf, seer, child, model = map(party.the, ("werewolf", "seer", "wild_child", "villager"))
    page = await visit(child)
    assert (await face(page)).split()[:4] == ["Wild", "Child", "Good", "side"]
    await party.play_to("vote", bind=[seer, wolf], follow=model, kill=model, check=wolf, curse=wolf)
    await expect(page.locator("#results")).to_contain_text("You are now a Werewolf")
    assert (await face(page)).split()[:2] == ["Werewolf", "Wolves"]
    assert child.you["role"] == "wild_child"
    assert text(child.you["goal"]).startswith("You win when all who count as villagers")

    page = await visit(seer)
    assert "Lovers and Cupid" in await face(page)
    await expect(place(page, wolf.seat).locator(".tags")).to_have_text("💘wolf")
    await party.play_to("last_words")
    await expect(place(page, wolf.seat).locator(".tally")).to_have_text("1")
    await expect(place(page, wolf.seat).locator(".added")).to_have_text("+1")
    await place(page, wolf.seat).click()
    await expect(page.locator("#sheet-body")).to_contain_text("is exiled")
    await expect(page.locator("#sheet-body")).not_to_contain_text("dies too")


async def test_one_room_shows_nobody_who_is_frightened_in_love_or_turned(site, visit):
    deck = "deck nightmare, seer, cupid, wild child, 2 villager"
    party = await Party.deal(site, "classic", 6, deck, "set in_person on")
    seer, cupid, child = map(party.the, ("seer", "cupid", "wild_child"))
    model, lover = party.every("villager")
    pages = await open_phones(visit, seer, lover, child)
    await party.play_to("kill", bind=[cupid, lover], follow=model, frighten=seer)
    await assert_alike(pages)
    assert "has frightened you" in await read(pages[seer])
    assert "You are in love" in await read(pages[lover])
    await read(pages[child])

    await party.play_to("speak", kill=model)
    for page in pages.values():
        await expect(page.locator("#feed")).to_contain_text("The speaking order")
        telling = ":is(#results, #rooms, .private, .lovers, .lasting):visible"
        await expect(page.locator(telling)).to_have_count(0)
    await party.play_to("frighten")
    for page in pages.values():
        await expect(page.locator("#peek")).to_be_visible()
    await assert_alike(pages)
    assert "Werewolf · Wolves" in await read(pages[child])
    assert [await page.evaluate("tones") for page in pages.values()] == [0] * 3


async def test_a_shared_screen_tells_a_postponed_election_a_lovers_death_and_a_reprieve(
    site, visit
):
    deck = "deck werewolf, blood moon, seer, cupid, 5 villager"
    party = await Party.deal(site, "classic", 9, deck, "set in_person on", "set tournament on")
    wolf, moon, lover = map(party.the, ("werewolf", "blood_moon", "villager"))
    page = await visit(wolf, "?shared", size=DESKTOP, script=RECORD_SPEECH)
    await button(page, "Narrate").click()

    async def told(*sentences):
        for one in sentences:
            await expect(page.locator("#feed .turning", has_text=one)).to_have_count(1)
            assert one in await page.evaluate("String(spoken)")

    standing = party.every("villager")[1:3]
    await party.play_to(
        "speak", bind=[wolf, lover], stand=lambda one: "yes" if one in standing else "pass"
    )
    await wolf.answer("explode", "yes")
    await told("dies too", "put off until tomorrow")
    await party.play_to(lambda: party.table["phase"] == "exile")
    await party.finish(vote=moon)
    await told("outlives the vote", "The blood moon sets")
