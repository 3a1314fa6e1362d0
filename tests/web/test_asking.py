"""The table, the votes and the statement menu, as the browser draws them."""

from playwright.async_api import expect

from tests.web.browsing import button, one_loop, overflow
from tests.web.games import Party

pytestmark = one_loop


async def test_a_seer_reports_by_menu_and_an_onlooker_reads_it_at_the_table(site, visit):
    party = await Party.deal(site)
    await party.play_to("speak")
    seer = party.the("seer")
    wolf = party.table["seats"][party.the("werewolf").seat - 1]
    page = await visit(seer)
    sheet = page.locator("#sheet")

    await page.locator("#tell").click()
    for label in ("I suspect…", "← Back", "As the Seer, I found a wolf…", wolf["label"]):
        await button(sheet, label).click()
    await expect(page.get_by_text("I am the Seer.").first).to_be_visible()
    await expect(sheet).to_be_hidden()

    page = await visit(seer.path)
    sheet = page.locator("#sheet")
    await page.locator("#open-menu").click()
    await button(page, "The table").click()
    report = f"claims Seer · reports that #{wolf['seat']} {wolf['name']} is a wolf"
    await expect(sheet).to_contain_text(report)
    assert await overflow(page) == []
    await button(sheet, "Votes").click()
    await expect(sheet).to_contain_text("No ballots")


async def test_a_players_menu_has_both_and_help_lists_commands_as_they_are_typed_here(site):
    player = (await Party.deal(site)).clients[1]

    labels = [one["label"] for group in player.you["controls"]["buttons"] for one in group]
    (listed,) = (await player.do("command", text="help commands"))["messages"]

    assert {"The table", "Votes"} <= set(labels)
    assert listed["lines"][0][0][0] == "/new [game]"
