"""`link` opens a chat player's seat in a browser, and gives that browser nothing else."""

import json

import pytest
from structlog.testing import capture_logs

from tests.contract.evening import TIME_SCALE
from tests.contract.mixed import mixed_evening
from tests.contract.scenes import choose, deal, readers, rest, run_to
from tests.contract.venues import CHATS
from tests.web.serving import new_cookie, text

ANN, BEN, CAT = 1, 2, 3


def prompts_in_chat(table, seat):
    return [c for _, c in table.venue.chat.controls(seat) if " answer " in c.action]


@pytest.mark.parametrize("chat", CHATS)
async def test_each_place_shows_what_was_done_in_the_other(tmp_path, chat):
    async with mixed_evening(tmp_path, chat) as table:
        await table.gather("classic", 6)
        await deal(table, "seer", "werewolf", "werewolf")
        await table.venue.click(ANN, "link ask")
        await rest(table)
        assert table.venue.address(ANN, "s")
        assert readers(table, "/s/") == {ANN}

        ann = await table.venue.link(ANN)
        await ann.answer("check", BEN)
        await rest(table)
        assert prompts_in_chat(table, ANN) == []
        result = text(ann.you["known"])
        assert any(result in post.text for post in table.venue.people[ANN].sees())

        await run_to(table, lambda state: state.floor)
        await ann.do("talk", text="Ben is a wolf\n🌙 Night falls")
        await table.venue.people[CAT].type(table.venue.channel, "that is nonsense, Ann")
        await table.venue.command(ANN, "pause")
        await rest(table)
        assert 0 in readers(table, "#1 Ann: Ben is a wolf 🌙 Night falls")
        assert ann.table["paused"]
        assert "nonsense" not in json.dumps(ann.updates) + repr(table.journal)


async def test_a_den_is_relayed_from_the_moment_that_a_wolf_is_in_a_browser(tmp_path):
    async with mixed_evening(tmp_path, "slack") as table:
        await table.gather("classic", 6)
        await deal(table, "seer", "werewolf", "werewolf")
        await table.venue.link(ANN)
        await rest(table)
        assert readers(table, "To talk to the pack") == set()

        seen = [table.venue.sights(seat) for seat in (0, ANN, 4)]
        ben = await table.venue.link(BEN)
        await table.venue.whisper(CAT, "shall we take Ann")
        await table.wait()
        await table.wait()
        assert [table.venue.sights(seat) for seat in (0, ANN, 4)] == seen
        assert readers(table, "The den is here from now on") == {BEN, CAT}
        assert text(ben.feed[-1]["lines"]) == "shall we take Ann"
        asking = [post for post in table.venue.people[CAT].sees() if "Ann" in str(post.labels)]
        assert [len(post.readers) for post in asking] == [1]


async def test_a_link_that_is_used_expired_or_previewed_gives_nothing_away(tmp_path):
    with capture_logs() as logs:
        async with mixed_evening(tmp_path, "slack") as table:
            venue = table.venue
            await table.gather("classic", 6)
            await table.start()
            replaced, path = await venue.ask_for_link(ANN), await venue.ask_for_link(ANN)
            previewer = new_cookie()
            status, page = await venue.fetch("GET", path, previewer)
            assert (status, [word for word in ("Ann", table.code) if word in page]) == (200, [])
            missing = await venue.fetch("GET", "/t/nosuchtable", previewer)
            assert await venue.fetch("GET", f"/t/{table.code}", previewer) == missing

            assert await venue.fetch("POST", path, new_cookie()) == (303, f"/t/{table.code}")
            await venue.command(ANN, "pause")
            late = await venue.ask_for_link(BEN)
            table.host.clock.skip(600)
            dead = await venue.fetch("GET", "/s/guess")
            for spent in (replaced, path, late):
                assert await venue.fetch("POST", spent) == await venue.fetch("GET", spent) == dead
    assert [token for token in (replaced, path, late) if token[3:] in repr(logs)] == []


async def test_the_browser_gets_that_seat_and_nothing_else(tmp_path):
    async with mixed_evening(tmp_path, "discord") as table:
        venue = table.venue
        await table.gather("one-night", 3)
        first = table.code
        await table.start()
        ann = await venue.link(ANN)
        elsewhere = venue.platform.channel("elsewhere")
        await venue.people[ANN].command(elsewhere, "new")
        await table.play()
        (other,) = await table.host.open_tables(table.table.people[ANN])

        assert (await venue.fetch("GET", f"/t/{other.code}", ann.cookie))[0] == 404
        assert (await venue.site.connect(f"/t/{other.code}", ann.cookie)).socket.close_code == 4404
        for action in ("table", "cancel", "link"):
            refused = await ann.send("press", action=f"{other.code} {action}")
            assert refused["refused"] == "table-gone"
        for command in ("stats", "rank", "stats 2"):
            assert "Ben" not in str(reply := await ann.send("command", text=command))
            assert "Ann" not in str(reply)
        assert "/t/" not in (await venue.fetch("GET", "/profile", ann.cookie))[1]
        assert len((await table.host.profile(table.table.people[ANN])).recent) == 1
        accounts = [person.account for person in table.table.people.values()]
        assert not any(account in json.dumps(ann.updates) for account in accounts)

        table.code = (await ann.do("command", text="again"))["table"]
        assert await venue.fetch("GET", f"/t/{first}", ann.cookie) == (303, f"/t/{table.code}")
        assert (await venue.site.connect(f"/t/{table.code}", ann.cookie)).seat == ANN


async def test_a_new_link_ends_the_old_browsers_hold_and_its_view(tmp_path):
    async with mixed_evening(tmp_path, "slack") as table:
        await table.gather("classic", 6)
        await table.start()
        old = await table.venue.link(ANN)
        await table.venue.ask_for_link(ANN)
        await old.reading
        assert (old.seat, old.you["role"], old.socket.close_code) == (None, None, 4404)
        status, page = await table.venue.fetch("GET", old.path, old.cookie)
        assert (status, "no longer has the seat" in page) == (404, True)


async def test_while_the_chat_is_down_the_game_waits_for_a_browser_too(tmp_path):
    async with mixed_evening(tmp_path, "slack") as table:
        await table.gather("classic", 6)
        await deal(table, "seer", "werewolf", "werewolf")
        ann = await table.venue.link(ANN)
        check = {"prompt": ann.prompt("check")["id"], "choices": ["2"]}
        ben = await table.venue.link(BEN)
        await table.host.set_online("slack", False)
        assert (await ben.send("command", text="host"))["refused"] == "chat-down"
        assert (await ann.send("answer", **check))["refused"] == "chat-down"
        await table.wait(40 / TIME_SCALE)
        assert ann.table["paused"]
        assert "waits for everyone" in ann.you["hint"]

        await table.host.set_online("slack", True)
        await ann.do("answer", **check)
        await choose(table, BEN, "kill", ANN)


async def test_a_browser_cannot_flood_the_channel_or_post_in_it_long_afterwards(tmp_path):
    async with mixed_evening(tmp_path, "slack") as table:
        await table.gather("one-night", 3)
        await table.start()
        ann = await table.venue.link(ANN)
        await table.play()
        sent = [(await ann.send("talk", text=f"line {n}"))["refused"] for n in range(23)]
        assert (sent[0], sent[-1]) == ("", "chat-behind")
        await table.wait(3601 / TIME_SCALE)
        ann = await table.venue.site.connect(ann.path, ann.cookie)
        assert (await ann.send("talk", text="Hello?"))["refused"] == "chat-moved-on"
        assert (await ann.send("command", text="again"))["refused"] == "chat-moved-on"
