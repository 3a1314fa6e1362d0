"""A game with one person waits for them, if their client asks."""

import pytest
from playwright.async_api import expect

from tests.host.chat import seed_that_deals
from tests.hosting import FakeClock, open_host
from tests.web.browsing import button, one_loop
from tests.web.serving import new_cookie, open_site, text
from tests.web.test_playing import shadow
from wolfmoot.rules.games import GAMES

pytestmark = one_loop


async def play_now(site, game="classic"):
    cookie = new_cookie()
    async with site.http.post(f"{site.url}/?guided", data={"play": game}, headers=cookie) as page:
        return await site.connect(page.url.path, cookie, "&guided")


async def press(client, label):
    buttons = (one for group in client.you["controls"]["buttons"] for one in group)
    (action,) = (one["action"] for one in buttons if label in one["label"])
    return await client.do("press", action=action)


def level(client):
    return next(s["value"] for s in client.table["settings"] if s["name"] == "bot_level")


@pytest.mark.parametrize("game", GAMES)
async def test_a_villager_sees_the_card_and_then_a_night_in_each_game(tmp_path, game):
    seed = seed_that_deals(GAMES[game].deck(6, {}), ("villager",))
    async with open_site(tmp_path, new_seed=lambda: seed) as site:
        me = await play_now(site, game)
        for _ in range(2):
            await site.wait(600)
            assert (me.you["role"], me.table["waits_for"]) == ("villager", "card")
            await me.do("read", what="")
            await site.settle()
            await site.wait(4.9)
            assert me.table["dark"]
            await site.wait(0.2)
            assert not me.table["dark"]

            await me.do("command", text="cancel")
            await site.settle()
            code = (await press(me, "Same players again"))["table"]
            me = await site.connect(f"/t/{code}", me.cookie, "&guided")


async def test_a_wolf_alone_can_change_a_slip_after_the_others_have_followed_it(tmp_path):
    seed = seed_that_deals(GAMES["classic"].deck(6, {}), ("werewolf",))
    async with open_site(tmp_path, new_seed=lambda: seed) as site:
        me = await play_now(site)
        await me.answer("kill", me.seat)
        await site.wait(0)
        await site.wait(4)
        assert len(me.prompt("kill")["picks"]) == 2
        await me.answer("kill", "pass")
        await site.wait(0)
        await site.wait(1)

        assert [e["target"] for e in me.events if e["kind"] == "kill_decided"] == [None]


async def test_a_program_is_not_held_up_and_keeps_the_simple_level(site):
    (me,) = await site.table("classic", "Ann", commands=["addbot 5"])
    assert level(me) == "simple"
    await me.do("command", text="start")
    await site.settle()
    assert (me.table["paused"], me.table["waits_for"]) == (False, "")


async def test_a_closed_tab_cancels_the_game_and_records_nothing(site):
    me = await play_now(site)
    await site.wait(30 * 60 - 1)
    assert me.table["stage"] == "playing"
    await site.wait(1)

    assert me.table["stage"] == "closed"
    assert "Nobody came back" in text(me.table["notes"])
    assert (
        await site.host.profile((await site.host.cache.read(me.path[3:])).table.host)
    ).recent == ()


async def test_it_still_waits_after_a_restart(tmp_path):
    async with open_site(tmp_path) as site:
        me = await play_now(site)
    clock = FakeClock()
    clock.skip(3600)
    async with open_host(tmp_path, clock) as host:
        await host.settle()
        table = (await host.cache.read(me.path[3:])).table
        assert (table.status, table.waits_for) == ("playing", "card")


async def test_nobody_can_stop_other_peoples_clocks_by_reading(site):
    ann, _ = await site.table("classic", "Ann", "Bo", commands=["addbot 4", "start"])
    await ann.do("read", what="rules")
    alone = await play_now(site)
    onlooker = await site.connect(alone.path)
    assert (await onlooker.send("read", what=""))["refused"] == "not-seated"

    await site.settle()
    assert (ann.table["paused"], alone.table["paused"]) == (False, True)


async def test_a_pause_outlasts_the_reading(site):
    me = await play_now(site)
    await me.do("command", text="pause")
    await me.do("read", what="rules")
    await me.do("read", what="")
    await site.wait(3600)
    assert (me.table["stage"], me.table["paused"]) == ("playing", True)


async def test_the_page_waits_for_the_card_and_the_rules_and_offers_to_move_on(site, visit):
    page = await visit()
    await button(page, "New table", exact=False).last.click()
    await button(page, "Fill with bots (Sharp)").click()
    await button(page, "Start", exact=False).click()
    await expect(button(page, "Begin without looking")).to_be_visible()
    await expect(button(page, "Begin without looking")).not_to_have_class("primary")
    await expect(button(page, "First game? See how to play")).to_be_visible()
    me = await shadow(site, page)

    async def waits_for(what):
        while me.table["waits_for"] != what:
            await me.next_update()

    await page.locator("#card").press("Enter")
    await site.wait(600)
    assert me.table["waits_for"] == "card"
    await page.keyboard.press("Escape")
    await waits_for("")
    while me.table["dark"]:
        await site.wait(60)

    deadline, heard = me.table["turn"]["deadline"], len(me.feed)
    await page.locator("#open-roles").click()
    await waits_for("rules")
    await site.wait(600)
    await page.keyboard.press("Escape")
    await waits_for("")
    await site.settle()
    assert me.table["turn"]["deadline"] == pytest.approx(deadline + 600, abs=0.01)
    assert len(me.feed) == heard

    await expect(button(page, "Next speaker")).to_be_in_viewport()
    await expect(button(page, "Next speaker")).not_to_have_class("primary")
    await button(page, "Next speaker").click()
    while len(me.feed) == heard:
        await me.next_update()
