"""Real browsers at a chat's table, from the addresses in its messages to the end of a game."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.contract.mixed import mixed_evening
from tests.contract.scenes import choose, rest
from tests.web.browsing import button, one_loop, open_tabs, overflow, place
from tests.web.games import due
from tests.web.test_playing import shadow, tap_an_answer
from wolfmoot.rules.core.types import DISCUSS

pytestmark = one_loop


@asynccontextmanager
async def at_a_chat_table(path, windows, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with (
        mixed_evening(path, "slack") as table,
        open_tabs(windows, table.venue.site) as tabs,
    ):
        yield table, tabs.visit
    assert tabs.errors == []


async def test_a_linked_player_and_a_guest_play_to_the_end_and_on(tmp_path, windows, monkeypatch):
    async with at_a_chat_table(tmp_path, windows, monkeypatch) as (table, visit):
        venue = table.venue
        await table.gather("one-night", 1, "set night quick")
        ann = await visit(await venue.ask_for_link(1))
        await button(ann, "Continue here").click()
        await expect(ann.locator(".mine[data-place]")).to_contain_text("Ann")
        await expect(ann.locator("#invite")).to_be_hidden()

        await venue.command(1, "invite")
        await rest(table)
        invitation = venue.address(0, "t")
        await expect(ann.locator("#link")).to_have_value(venue.site.url + invitation)
        kim, screen = await visit(invitation), await visit(invitation, "?shared")
        await kim.locator("#join input").fill("Kim")
        await button(kim, "Join").click()
        await expect(place(screen, 2)).to_contain_text("Kim")
        await venue.command(1, "addbot")
        await venue.command(1, "start")
        await table.wait()

        pages = {await shadow(venue.site, page): page for page in (ann, kim)}
        while table.table.status == "playing":
            if client := next(filter(due, pages), None):
                await tap_an_answer(pages[client], client)
            await table.wait(5)
        assert await overflow(kim) == []
        replay = kim.get_by_role("link", name="Replay")
        await expect(replay).to_have_attribute("href", f"/t/{table.code}/replay")

        await venue.command(1, "again")
        for page in (ann, kim, screen):
            await expect(page.locator("body")).to_have_attribute("data-stage", "lobby")
            await expect(page.locator("#link")).to_have_value(venue.site.url + invitation)


async def test_a_seat_that_plays_in_the_chat_is_not_told_to_look_at_its_card(
    tmp_path, windows, monkeypatch
):
    async with at_a_chat_table(tmp_path, windows, monkeypatch) as (table, visit):
        await table.gather("one-night", 3, "set night quick")
        ann = await visit(await table.venue.ask_for_link(1))
        await button(ann, "Continue here").click()
        await table.start()
        await table.play(until=lambda: table.state.discussion)
        await expect(ann.get_by_text("First, look at your card.")).to_be_visible()
        await expect(ann.locator("#unheard")).to_contain_text("Slack is not shown here")
        await choose(table, 1, DISCUSS, *table.state.discussion.choices)
        await expect(ann.get_by_text("First, look at your card.")).to_have_count(0)
        assert await overflow(ann) == []
