"""Nobody is ever left muted."""

import math

import pytest

from tests.discord.recorder import TIME_SCALE
from tests.discord.voice_party import friends, serving, voice_party
from tests.discord.world import CONNECT, INVITED, MUTE_MEMBERS, TO_MUTE
from wolfmoot.host.voice.muter import LOOK_EVERY
from wolfmoot.store import Outage, maintenance, mutes, transfer

ALL = {"Ann", "Bo", "Cy"}
DAY = 86_400 / TIME_SCALE


async def test_a_player_frees_themselves_until_the_next_night_and_the_host_frees_all(tmp_path):
    async with voice_party(tmp_path, 6) as party:
        (ann, bo, cy, di, *_), everyone = party.people, set(party.names)
        await party.deal("classic", "turns")
        assert "until the next night" in (await party.click(bo, "button-unmute")).text
        await party.do(cy, "unmute", party.discord.channel("elsewhere"))
        await party.do(di, "unmute", di.dm)
        assert await party.muted() == {"Ann", "Ed", "Flo"}
        await party.dawn()
        assert await party.muted() <= {"Ann", "Ed", "Flo"}
        await party.do(ann, "callvote")
        await party.run_out()
        assert await party.muted() == everyone

        assert "unmuting everyone" in await party.do(ann, "unmute")
        await party.until(lambda: party.words("voice-stopped") in party.discord.transcript(bo))
        await party.dawn()
        assert await party.muted() == set()
        await party.do(ann, "voice")
        assert len(await party.muted()) == 5


async def test_whoever_leaves_the_table_or_the_channel_is_unmuted_until_they_return(tmp_path):
    async with voice_party(tmp_path, 3) as party:
        (_, bo, cy), voice = party.people, party.voice
        await party.deal("one-night", "night", "set night fixed")
        await party.do(bo, "leave")
        voice.join(voice.channel("Lounge", party.discord.server), cy)
        assert (await party.muted(), await party.recorded()) == ({"Ann"}, {"Ann"})
        await party.do(bo, "join")
        voice.join(party.room, cy)
        assert await party.muted() == ALL


async def test_someone_who_hung_up_is_unmuted_days_and_a_restart_later(location):
    async with friends(3) as discord:
        (ann, bo, cy), voice = discord.people, discord.voice
        lounge = voice.channel("Lounge", discord.server)
        async with serving(discord, location) as party:
            await party.deal("one-night", "night")
            voice.leave(bo)
            voice.leave(cy)
            await party.do(ann, "cancel")
            assert "Join any" in await party.do(bo, "unmute")
            await party.do(bo, "forget")
            assert "still muted" in (await party.click(bo, "button-forget")).text
            assert await party.muted() == {"Bo", "Cy"}
            assert discord.rest.statuses[400] == 0
        voice.join(lounge, cy)
        async with serving(discord, location) as party:
            assert await party.muted() == {"Bo"}
            await party.wait(9 * DAY)
            voice.join(lounge, bo)
            assert (await party.muted(), await party.recorded()) == (set(), set())


async def test_a_stop_unmutes_everyone_and_the_next_start_mutes_them_again(tmp_path):
    async with friends(3) as discord:
        async with serving(discord, tmp_path) as party:
            await party.deal("one-night", "night", "set night fixed")
            await party.wait(5)
            await party.host.drain(2)
            assert party.voice.muted() == set()
        async with serving(discord, tmp_path) as party:
            assert await party.muted() == ALL
        async with serving(discord, tmp_path) as party:
            assert len(party.voice.calls) == 9


@pytest.mark.parametrize("how", ["backup", "copy"])
async def test_the_record_of_mutes_moves_with_the_database(tmp_path, how):
    old, new = str(tmp_path / "old.db"), tmp_path / "new.db"
    async with friends(3) as discord:
        async with serving(discord, old) as party:
            await party.deal("one-night", "night")
        maintenance.back_up(old, new) if how == "backup" else transfer.copy(old, str(new))
        async with serving(discord, new) as party:
            assert await party.muted() == ALL
            party.discord.delete_channel(party.channel)
            await discord.until(lambda: not party.voice.muted())


async def test_a_mute_is_recorded_before_it_is_made(tmp_path, monkeypatch):
    async with voice_party(tmp_path, 3) as party:

        def fail(*_):
            raise Outage("The disk is full.")

        with monkeypatch.context() as patch:
            patch.setattr(mutes, "record", fail)
            await party.deal("one-night", "night", "set night fixed")
            assert party.discord.calls["mute"] == 0
        # Discord takes each call, and the answer is lost.
        party.discord.fail("html-200", 3, call="mute")
        await party.wait(10)
        assert (await party.muted(), await party.recorded()) == (ALL, ALL)
        await party.do(party.people[0], "cancel")
        assert await party.muted() == set()


async def test_a_gateway_that_lags_behind_the_calls_leaves_nobody_muted(tmp_path):
    async with voice_party(tmp_path, 3) as party:
        ann, voice = party.people[0], party.voice
        await party.open("one-night", "night", "set night fixed")
        voice.lagging = True
        for command in ("start", "pause", "resume", "cancel"):
            await ann.command(party.channel, command)
            await party.host.settle()
            assert voice.muted() == (ALL if command in ("start", "resume") else set())


async def test_everyone_is_unmuted_while_the_database_is_down(tmp_path, monkeypatch):
    async with voice_party(tmp_path, 3) as party:
        await party.deal("one-night", "night", "set night fixed", "set night_time 80000")

        def fail():
            raise Outage("The disk is gone.")

        with monkeypatch.context() as patch:
            patch.setattr(party.host.database.backend, "check", fail)
            await party.wait(LOOK_EVERY / TIME_SCALE)
            assert await party.muted() == set()
        await party.wait(LOOK_EVERY / TIME_SCALE)
        assert (await party.muted(), await party.recorded()) == (ALL, ALL)


@pytest.mark.parametrize("fault", ["503", (400, 40032), (403, 50013)])
async def test_an_unmute_that_fails_is_tried_until_it_works(tmp_path, fault):
    async with voice_party(tmp_path, 3) as party:
        await party.deal("one-night", "night")
        party.discord.fail(fault, math.inf, call="mute")
        await party.do(party.people[0], "cancel")
        await party.wait(60)
        assert await party.muted() == ALL
        party.discord.mend()
        if fault == "503":
            await party.people[1].command(party.channel, "unmute")
        else:
            await party.wait(60)
        assert await party.muted() == set()


async def test_a_missing_permission_is_named_to_the_host_once_and_the_game_goes_on(tmp_path):
    async with voice_party(tmp_path, 3, granted=INVITED) as party:
        ann, discord = party.people[0], party.discord
        await party.open("one-night", "off", "set night fixed")
        needs = await party.do(ann, "set voice_mute night")
        assert ("Mute Members" in needs, "Connect" in needs, "View" in needs) == (True, True, False)
        assert f"permissions={INVITED | TO_MUTE}" in needs
        await party.do(ann, "start")
        await party.do(ann, "pause")
        await party.do(ann, "resume")
        (told,) = await party.until(lambda: [p for p in party.public() if "Mute Members" in p.text])
        assert ann.id in told.pings
        assert (discord.calls["mute"], await party.recorded()) == (1, set())

        discord.grant(discord.server, INVITED | TO_MUTE)
        await discord.until(lambda: party.voice.muted() == ALL)


async def test_those_whom_the_bot_may_not_unmute_learn_why(tmp_path):
    async with voice_party(tmp_path, 3) as party:
        (ann, bo, _), discord, voice = party.people, party.discord, party.voice
        await party.deal("one-night", "night")
        discord.deny(private := voice.channel("Private", discord.server), CONNECT)
        voice.join(private, bo)
        await party.until(lambda: any("• Connect" in post.text for post in bo.sees(bo.dm)))
        assert f"<#{private.id}>" in await party.do(bo, "unmute")

        discord.deny(party.room, MUTE_MEMBERS)
        await party.do(ann, "cancel")
        await party.until(lambda: "won't let me unmute" in discord.transcript(ann))
        await party.wait(120)
        assert discord.transcript(ann).count("• Mute Members") == 1
        assert discord.transcript(bo).count("You are still muted") == 2
        assert "Private" not in discord.transcript(ann)
        discord.deny(party.room, 0)
        voice.join(party.room, bo)
        assert await party.muted() == set()


async def test_the_button_asks_a_host_whom_to_unmute(tmp_path):
    async with voice_party(tmp_path, 3) as party:
        ann = party.people[0]
        await party.deal("one-night", "night", "set night fixed")
        for choice, before, after in (("me", ALL, {"Bo", "Cy"}), ("all", {"Bo", "Cy"}, set())):
            await party.click(ann, "button-unmute")
            assert await party.muted() == before
            await party.click(ann, f"button-unmute-{choice}")
            assert await party.muted() == after


async def test_someone_who_hung_up_muted_is_told_once_when_the_game_is_over(tmp_path):
    async with friends(3) as discord:
        ann, bo, cy = discord.people

        def told(person):
            return sum("you left voice while muted" in post.text for post in person.sees(person.dm))

        async with serving(discord, tmp_path) as party:
            await party.deal("one-night", "night", "set night fixed")
            discord.voice.leave(bo)
            await party.do(ann, "me")
            assert told(bo) == 0
            await party.do(ann, "cancel")
            await party.until(lambda: told(bo))
        async with serving(discord, tmp_path) as party:
            await party.do(ann, "new")
            assert (told(bo), told(cy)) == (1, 0)


async def test_muting_is_announced_only_once_it_is_permitted(tmp_path):
    async with voice_party(tmp_path, 3, granted=INVITED) as party:
        discord = party.discord

        def announced():
            return any("If you must speak" in post.text for post in party.public())

        await party.deal("one-night", "night", "set night fixed")
        assert not announced()
        discord.grant(discord.server, INVITED | TO_MUTE)
        await discord.until(lambda: party.voice.muted() == ALL)
        await party.until(announced)
