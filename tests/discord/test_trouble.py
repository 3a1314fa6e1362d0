"""What goes wrong on Discord, and what then becomes of a table."""

import asyncio
import math
from itertools import cycle

import pytest

from tests.discord.party import party
from tests.discord.world import EMBED, SEND
from wolfmoot.surfaces.discord.client import Client


async def at_discussion(table):
    await table.seat("one-night")
    await table.start()
    await table.until(lambda: table.people[0].offered("Ready to vote"), step=10)


def said(table, key):
    return table.discord.transcript().count(table.words(key))


async def test_a_game_goes_on_through_every_kind_of_failed_call(tmp_path, monkeypatch):
    async with party(tmp_path) as table:
        discord = table.discord
        monkeypatch.setattr(Client, "REQUEST_TIMEOUT", 0.3)
        kinds = cycle(("dropped", "429", "503", "html", "global-429", "html-200", "banned"))

        async def spoil():
            if not any(fault.times for fault in discord.rest.faults if fault.call == "post"):
                discord.fail(next(kinds), call="post")
                discord.fail(next(kinds), call="edit")
            discord.repeat_events(2)

        await table.seat("classic")
        discord.fail("timeout", call="post")
        await table.start()
        await table.play(spoil)
        assert len(discord.rest.faults) > 14
        transcript = discord.transcript()
        assert [transcript.count(text) for text in ("The game begins", "🏁")] == [1, 1]
        for person in table.people:
            assert discord.transcript(person).count(", you are the") == 1


async def test_reordered_clicks_both_count(tmp_path):
    async with party(tmp_path) as table:
        ann, bo, cy = table.people
        await ann.command(table.channel, "new")
        lobby, _ = await table.until(lambda: ann.offered("Join"))
        await table.until(lambda: ann.sees(ann.dm))
        table.discord.reorder_events()
        await asyncio.gather(bo.click("Join"), cy.click("Join"))
        await table.until(lambda: "2 · Cy\n3 · Bo" in lobby.text)


async def test_one_broken_dm_delays_nobody_else(tmp_path):
    async with party(tmp_path) as table:
        ann, bo, _ = table.people
        table.discord.fail("503", math.inf, call="post", channel=bo.dm)
        await table.seat("one-night")
        await table.start()
        await table.until(lambda: ann.offered("Pass", ann.dm))
        assert (bo.sees(bo.dm), "The game begins" in table.discord.transcript(bo)) == ([], True)
        table.discord.mend()
        await table.until(lambda: bo.offered("Pass", bo.dm), step=5)
        assert "you are the" in table.discord.transcript(bo)


@pytest.mark.parametrize("outage", ["handshakes", "token"])
async def test_no_time_passes_while_clicks_cannot_arrive(tmp_path, outage):
    async with party(tmp_path) as table:
        discord = table.discord
        await at_discussion(table)
        if outage == "token":
            discord.revoke_token()
        else:
            discord.refuse_handshakes(math.inf)
            discord.disconnect()
        await discord.until(lambda: not table.surface.connection.online)
        await table.wait(3600)
        discord.mend()
        if outage == "token":
            await table.restart_surface()
        await discord.until(lambda: table.surface.connection.online)
        await table.wait(5)
        await table.wait(5)
        assert table.people[0].offered("Ready to vote")
        assert "Execution vote" not in discord.transcript()
        await table.play()


async def test_a_missing_permission_is_named_and_opens_no_table(tmp_path):
    async with party(tmp_path, "ko", people=1) as table:
        (ann,) = table.people
        table.discord.deny(table.channel, EMBED)
        assert "링크 첨부" in (await ann.command(table.channel, "new")).text
        (notice,) = await table.say(ann, "!시작")
        assert "링크 첨부" in notice.text
        table.discord.deny(table.channel, 0)
        assert (await ann.command(table.channel, "new")).text == ""


async def test_a_game_pauses_while_a_permission_is_lost(tmp_path):
    async with party(tmp_path) as table:
        await at_discussion(table)
        table.discord.deny(table.channel, SEND)
        for person in table.people:
            assert "Send Messages" in (await person.click("Ready to vote")).text
        await table.wait(2)
        await table.wait(3600)
        table.discord.deny(table.channel, 0)
        await table.until(lambda: said(table, "notice-reached"), step=10)
        assert "🏁" not in table.discord.transcript()
        await table.play()


@pytest.mark.parametrize("told", [True, False])
async def test_a_deleted_lobby_is_posted_again(tmp_path, told):
    async with party(tmp_path, people=2) as table:
        ann, bo = table.people
        await ann.command(table.channel, "new")
        lobby, join = await table.until(lambda: ann.offered("Join"))
        await table.wait(2)
        if told:
            await table.discord.delete(lobby)
            await table.until(lambda: ann.offered("Join"))
        lobby.deleted = True
        await bo.press(lobby, join)
        await table.until(lambda: [post for post in table.public() if "2 · Bo" in post.text])
        assert len(table.public()) == 1


@pytest.mark.parametrize("loss", ["channel", "thread", "server", "channel, unannounced"])
async def test_losing_its_place_ends_a_table(tmp_path, loss):
    async with party(tmp_path) as table:
        discord, ann = table.discord, table.people[0]
        if loss == "thread":
            table.channel = discord.channel("side", parent=discord.general)
        await table.seat("one-night")
        await table.start()
        prompt, _ = await table.until(lambda: ann.offered("Pass", ann.dm))
        if loss == "server":
            discord.remove_bot(discord.server)
        elif loss == "channel, unannounced":
            table.channel.deleted = True
        else:
            discord.delete_channel(table.channel)
        for _ in range(8):
            await table.wait(30)
        assert prompt.labels == []
        assert "no seat at any table" in (await ann.command(ann.dm, "me")).text
        calls = discord.calls.total()
        await table.wait(3600)
        assert discord.calls.total() == calls
