"""The warning, the handover and a stand-in's marks, in a real browser."""

from playwright.async_api import expect

from tests.web.browsing import button, one_loop, serious_faults
from tests.web.games import Party

pytestmark = one_loop


async def miss_a_vote(party, absent):
    await party.play_to("vote")
    while absent.prompt("vote"):
        await party.step(but=[absent])


async def test_a_warning_shows_to_one_seat_until_they_talk(site, visit):
    party = await Party.deal(site, "classic", 6, "set vote_time 5")
    absent = party.the("villager")
    page = await visit(absent)

    await miss_a_vote(party, absent)
    await party.play_to("speak")
    await expect(page.locator(".alert")).to_contain_text("You missed the vote")
    assert [client for client in party.clients if client.you["alerts"]] == [absent]

    await absent.do("talk", text="hm")
    await expect(page.locator(".alert")).to_have_count(0)


async def test_a_stand_in_is_marked_and_one_button_takes_the_seat_back(site, visit):
    party = await Party.deal(site)
    absent = party.the("villager")
    page = await visit(absent)

    await absent.do("command", text="leave")
    await party.play_to("vote")
    await expect(page.locator("#feed .said").first).to_contain_text("stand-in")
    assert await serious_faults(page) == []

    await button(page, "I'm back").click()
    await expect(page.locator(".alert")).to_have_count(0)
    await expect(page.locator('[data-kind="vote"]')).to_be_visible()
    await expect(page.locator("#feed .said").first).to_contain_text("stand-in")
