"""What `forget` and the clean-up delete, and what they leave."""

import pytest

from tests.host.chat import Chat, words
from tests.hosting import FakeClock
from tests.store.helpers import sql
from tests.web.finishing import fetch, finished
from tests.web.serving import new_cookie, open_site
from wolfmoot.host.scheduler.clean_up import DAY, VISITOR_DAYS
from wolfmoot.host.tables.locked_table import CANCELLED_LIFE

DM = {"space": "", "channel": None}


async def said(chat, who, command, **where):
    return words(*(await chat.command(who, command, **where)).messages)


def mentions(location, text):
    parts = ("tables", "journal", "talk", "people", "seats", "tallies", "subscribers", "setups")
    return [part for part in parts if text in str(sql(location, f"SELECT * FROM {part}"))]


async def test_forget_in_a_dm_erases_every_server_and_in_a_channel_only_that_one(location):
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.gather(4, space="rival")
        await chat.wait(1)
        await chat.first_night()
        await chat.finish()
        await chat.command("Cy", "notify on", space="third")
        assert (await chat.command("Cy", "forget", **DM)).refused == "forget-while-seated"
        await chat.command("Ann", "cancel", space="rival")

        await chat.follow("Cy", await chat.command("Cy", "forget", **DM), "forget me", **DM)
        await chat.follow("Di", await chat.command("Di", "forget"), "forget me")

    assert mentions(location, "Cy") == []
    assert sql(location, "SELECT space FROM people WHERE account = 'Di'") == [("rival",)]


async def test_what_was_heard_in_erased_talk_leaves_the_table_and_the_store(location):
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.first_night()
        await chat.type("Cy", "I am the guard")
        await chat.type("Di", "I am the hunter")
        await chat.finish()
        assert "Guard" in await said(chat, "Ann", "table")

        await chat.follow("Cy", await chat.command("Cy", "forget"), "forget me")

        assert "Guard" not in await said(chat, "Ann", "table")
        assert "Hunter" in await said(chat, "Ann", "table")
    assert mentions(location, '"subject":"guard"') == []
    assert mentions(location, '"subject":"hunter"') == ["journal"]


async def test_it_leaves_the_sockets_of_the_old_table(tmp_path):
    def heard(client):
        return [e["statements"] for e in client.events if e["kind"] == "said" and e["seat"] == 1]

    async with open_site(tmp_path) as site:
        ann, bo, _ = await finished(
            site, "one-night", "Ann", "Bo", "Cy", commands=(), says="I am the seer"
        )
        assert heard(bo) == [[{"kind": "claim", "subject": "seer"}]]

        await ann.do("press", action="- forget yes")
        await site.settle()

        assert heard(bo) == heard(await site.connect(bo.path)) == [[]]


async def test_an_evening_its_records_and_forget_outlive_its_old_games(location):
    async with Chat().hosted(location, FakeClock(), keep_days=3) as chat:
        await chat.first_night()
        await chat.finish()
        first = chat.code
        await chat.wait(2 * DAY)
        assert (await chat.moment()).journal
        await chat.wait(2 * DAY)

        assert sql(location, "SELECT * FROM journal") == []
        assert sql(location, "SELECT state, closed FROM tables") == [(None, None)]
        assert "1 win" in await said(chat, "Cy", "stats")
        assert "Cy" in await said(chat, "Ann", "rank")
        for command in ("table", "votes"):
            assert "have been deleted" in await said(chat, "Cy", command)
        second = (await chat.command("Ann", "again")).table
        assert (await chat.moment(second)).table.evening.previous == first
        await chat.command("Ann", "cancel")
        await chat.wait(CANCELLED_LIFE)
        assert "Cy" in await said(chat, "Ann", "score")

        await chat.follow("Cy", await chat.command("Cy", "forget"), "forget me")

    assert mentions(location, "Cy") == []


@pytest.mark.parametrize("days", [None, 3])
async def test_an_old_browser_game_loses_its_talk_and_replay_only_if_that_is_set(tmp_path, days):
    async with open_site(tmp_path, keep_days=days) as site:
        (ann,) = await finished(site, "one-night", "Ann", commands=("addbot 2",), says="teapot")
        # As the upgrade leaves the games of an older release.
        sql(path := str(tmp_path / "wolfmoot.db"), "UPDATE tables SET closed = 0")
        await site.wait(2 * DAY)
        assert mentions(path, "teapot") == ["talk"]

        await site.wait(400 * DAY)

        _, profile = await fetch(site, "/profile", ann.cookie)
        replay, _ = await fetch(site, f"{ann.path}/replay")
        assert "in 1 game" in profile
        assert (f"{ann.path}/replay" in profile, replay.status) == (not days, 404 if days else 200)
        assert bool(mentions(path, "teapot")) == ("teapot" in str(ann.feed)) == (not days)
        assert ann.table["stage"] == ("closed" if days else "over")
        assert (await ann.do("command", text="again"))["table"]


async def test_a_visitor_with_no_games_is_removed_after_a_while(location):
    def known():
        return {name for (name,) in sql(location, "SELECT nickname FROM people")}

    async with open_site(location) as site:
        await finished(site, "one-night", "Player", commands=("addbot 2",))
        await site.table("classic", "Passer", commands=("cancel",))
        chat = Chat()
        chat.connect(site.host)
        await chat.command("Ann", "nick Chatter")
        await site.wait((VISITOR_DAYS - 1) * DAY)
        await site.http.post(f"{site.url}/profile", data={"name": "Newcomer"}, headers=new_cookie())
        assert "Passer" in known()

        await site.wait(2 * DAY)

        assert known() == {"Player", "Chatter", "Newcomer"}
