"""Picking a board on a phone, and the prompts that the tournament's roles bring."""

from playwright.async_api import expect

from tests.web.browsing import button, one_loop, overflow, place, serious_faults, small_targets
from tests.web.games import NAMES, Party
from tests.web.test_double_taps import SLOW_FINGER, double_tap
from tests.web.test_link import follow, link
from tests.web.test_one_room import read, tap

pytestmark = one_loop


def event(client, kind):
    return next(event for event in client.events if event["kind"] == kind)


async def test_a_board_is_picked_and_two_of_twelve_seats_are_exchanged(site, visit):
    commands = ["set night quick", "set shuffle_seats on"]
    party = Party(site, await site.table("classic", *NAMES, commands=commands))
    page = await visit(party.host)
    await button(page, "Choose a board").click()
    board = button(page, "Wolf King and Magician", exact=False)
    await expect(board).to_contain_text("Werewolf ×3")
    assert await overflow(page) == await small_targets(page) == await serious_faults(page) == []
    await board.click()
    await expect(page.locator("#board")).to_contain_text("exchanges two players")
    await expect(page.locator("#deck h3")).to_have_text(["Wolves · 4", "Gods · 4", "Villagers · 4"])
    await button(page, "Start", exact=False).click()
    await expect(page.locator("#toast")).to_contain_text("You are now:")
    await site.settle()
    await expect(page.locator("#toast")).to_contain_text(f"{party.host.seat} · Ann")

    magician = party.the("magician")
    page = await visit(magician)
    await expect(page.locator(".ask")).to_contain_text("Tap two seats")
    await place(page, 12).click()
    await expect(page.locator(".confirm")).to_be_disabled()
    await place(page, 3).click()
    await page.locator(".confirm").click()
    await expect(page.locator(".confirm")).to_be_hidden()
    await site.settle()
    assert event(magician, "juggled")["seats"] == [3, 12]


async def test_a_wolf_turns_between_two_prompts_and_a_double_tap_answers_one(site, visit):
    party = await Party.deal(site, "classic", 6, "deck werewolf, wolf beauty, seer, 3 villager")
    beauty, seer = party.the("wolf_beauty"), party.the("seer")
    page = await visit(beauty, script=SLOW_FINGER, guarded=True)
    await double_tap(page, button(page, "No kill"), button(page, "Charm nobody"))
    await double_tap(page, button(page, "✓ The kill"), button(page, "No kill"))
    await double_tap(page, place(page, seer.seat), button(page, "Charm nobody"))

    await site.settle()
    assert beauty.prompt("kill")["answer"] == [str(seer.seat)]
    assert beauty.prompt("charm")


async def test_in_one_room_cupid_binds_himself_and_another_and_cannot_pass(site, visit):
    deck = "deck 2 werewolf, seer, cupid, 2 villager"
    party = await Party.deal(site, "classic", 6, deck, "set in_person on")
    cupid, seer = party.the("cupid"), party.the("seer")
    page = await visit(cupid)
    for taps, receipt in (
        (["Pass"], "You cannot choose this"),
        ([cupid, seer], "Your answer was taken"),
    ):
        assert "Tap two seats" in await read(page)
        await tap(page, *taps)
        await page.locator("#peek").press("Enter")
        await expect(page.locator("#whisper")).to_contain_text(receipt)
        await page.keyboard.press("Enter")

    await site.settle()
    assert event(cupid, "bound")["seats"] == sorted([cupid.seat, seer.seat])


async def test_a_linked_browser_follows_its_person_to_the_drawn_seat(site):
    ann, *_ = await site.table("classic", *NAMES[:6], commands=["set shuffle_seats on"])
    phone = await follow(site, await link(ann))
    await phone.do("command", text="start")
    await site.settle()

    assert ann.seat != 1
    assert (phone.you, phone.feed) == (ann.you, ann.feed)
    assert [(s["seat"], s["name"]) for s in ann.table["seats"] if s["host"]] == [(ann.seat, "Ann")]


async def test_no_role_moves_under_the_finger_when_a_board_becomes_the_hosts_own(site, visit):
    (host,) = await site.table("classic", "Ann", commands=["set board ghost12"])
    page = await visit(host)
    # As in Safari, which has no scroll anchoring.
    await page.locator("#lobby").evaluate("lobby => lobby.style.overflowAnchor = 'none'")
    tile = page.locator('[data-key="crow"] .tile')
    await tile.scroll_into_view_if_needed()
    before = await tile.bounding_box()
    await tile.click()

    await expect(page.locator("#board")).to_contain_text("own deck")
    assert abs((await tile.bounding_box())["y"] - before["y"]) < 1
