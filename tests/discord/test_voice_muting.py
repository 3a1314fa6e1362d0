"""Who is muted when, in what order, and what a speaker is owed."""

import asyncio

import pytest

from tests.discord.recorder import TIME_SCALE
from tests.discord.traffic import RateLimits
from tests.discord.voice_party import voice_party
from wolfmoot.host.voice.speaking_time import PATIENCE


async def villager(party):
    """A seat whose death ends nothing, and that is not the host's."""
    return (await party.state()).deal.index("villager", 1) + 1


async def speaker(party):
    return party.names[(await party.state()).floor.seats[0] - 1]


async def test_by_default_nobody_is_muted_and_the_host_can_change_that_during_play(tmp_path):
    async with voice_party(tmp_path, 3) as party:
        ann, bo, _ = party.people
        for text in ("new one-night", "voice", "start"):
            await party.do(ann, text)
        assert party.discord.calls["mute"] == 0
        assert "Only the host" in await party.do(bo, "set voice_mute night")
        await party.do(ann, "set voice_mute night")
        assert party.calls_since(0) == ["-Ann", "-Bo", "-Cy"]
        assert "Voice muting" not in await party.do(bo, "table")
        await party.do(ann, "set voice_mute off")
        assert party.calls_since(3) == ["+Ann", "+Bo", "+Cy"]


async def test_night_mutes_everyone_and_then_the_dead_but_for_their_last_words(tmp_path):
    async with voice_party(tmp_path, 6) as party:
        await party.deal("classic", "night")
        assert party.calls_since(0) == [f"-{name}" for name in party.names]
        victim = party.names[(seat := await villager(party)) - 1]
        await party.dawn(seat)
        others = [f"+{name}" for name in party.names if name != victim]
        assert party.calls_since(6) == [f"+{victim}", *others]
        await party.answer("last_words", "done")
        await party.answer("speak", "done")
        assert party.calls_since(12) == [f"-{victim}"]

        await party.do(party.people[0], "pause")
        assert await party.muted() == set()
        await party.do(party.people[0], "resume")
        await party.do(party.people[0], "callvote")
        assert await party.muted() == {victim}
        await party.run_out()
        assert await party.muted() == set(party.names)
        await party.do(party.people[0], "cancel")
        assert (await party.muted(), await party.recorded()) == (set(), set())
        assert all(call.changed for call in party.voice.calls)


async def test_turns_free_each_speaker_first_and_everyone_for_the_vote(tmp_path):
    async with voice_party(tmp_path, 6) as party:
        await party.deal("classic", "turns")
        await party.dawn()
        first = await speaker(party)
        assert party.calls_since(6) == [f"+{first}"]
        await party.answer("speak", "done")
        assert party.calls_since(7) == [f"+{await speaker(party)}", f"-{first}"]
        await party.do(party.people[0], "callvote")
        assert await party.muted() == set()


async def test_the_nights_victim_is_like_anyone_until_the_table_is_told(tmp_path):
    async with voice_party(tmp_path, 6) as party:
        await party.deal("classic", "night", "set sheriff on")
        await party.dawn(await villager(party))
        assert (await party.state()).questions[0].kind == "stand"
        assert party.calls_since(6) == [f"+{name}" for name in party.names]


@pytest.mark.parametrize("game", ["classic", "one-night"])
async def test_a_whole_game_sends_only_changes_and_ends_with_nobody_muted(tmp_path, game):
    async with voice_party(tmp_path, 3) as party:
        await party.open(game, "turns")
        await party.start()
        await party.play(party.seen)
        assert "🏆" in party.discord.transcript()
        assert (await party.muted(), await party.recorded()) == (set(), set())
        assert len(party.voice.calls) >= 6
        assert all(call.changed for call in party.voice.calls)


async def test_onlookers_and_those_whom_a_moderator_muted_are_never_touched(tmp_path):
    async with voice_party(tmp_path, 4) as party:
        (ann, bo, cy, di), voice, server = party.people, party.voice, party.discord.server
        await party.open("one-night", "night")
        voice.join(party.room, party.discord.person("Zed"))
        voice.join(voice.channel("Lounge", server), di)
        voice.moderate(server, bo, True)
        await party.seen()
        await party.do(ann, "start")
        await party.do(bo, "unmute")
        # What a moderator lifts stays lifted for the phase.
        voice.moderate(server, cy, False)
        assert await party.muted() == {"Ann", "Bo"}
        await party.do(ann, "cancel")
        assert "I haven't muted you" in await party.do(bo, "unmute")
        assert await party.muted() == {"Bo"}
        assert {call.name for call in voice.calls} == {"Ann", "Cy"}


async def test_twelve_players_keep_within_the_rate_limit(tmp_path):
    async with voice_party(tmp_path, 12) as party:
        # Long enough in real time for the calls to run into it.
        party.discord.rest.rates.mute_window = 0.3 / TIME_SCALE
        party.discord.fail("429", call="mute")
        await party.deal("classic", "night", "set sheriff off")
        await party.dawn()
        first = await speaker(party)
        assert party.calls_since(0) == [
            *(f"-{name}" for name in party.names),
            f"+{first}",
            *(f"+{name}" for name in party.names if name != first),
        ]
        assert party.discord.limited["mute"] == 0


async def pass_time(party, seconds):
    """As `wait`, while a call to Discord is held up and so the host never settles."""
    for step in (0, *[seconds * TIME_SCALE / 8] * 8):
        await party.host.clock.advance(step)
        for _ in range(8):
            await party.host.database.run(lambda tx: None)


@pytest.mark.parametrize("held", [8, 100])
async def test_a_speaker_gets_back_the_time_that_their_unmute_waited(tmp_path, held):
    async with voice_party(tmp_path, 6) as party:
        await party.deal("classic", "turns", "set speech_time 4000")
        await party.dawn()
        await party.wait(5)
        party.voice.open.clear()
        await party.answer("speak", "done", settle=False)
        turn = (await party.state()).floor
        await pass_time(party, held * 100)
        party.voice.open.set()
        await party.seen()
        now = (await party.state()).floor
        assert now.id == turn.id
        assert now.deadline - party.host.clock.now() == pytest.approx(turn.seconds, abs=0.001)


async def test_an_unmute_that_hangs_or_fails_stalls_no_game(tmp_path):
    async with voice_party(tmp_path, 6) as party:
        await party.deal("classic", "turns", "set speech_time 4000")
        await party.dawn()
        await party.wait(5)
        party.voice.open.clear()
        await party.answer("speak", "done", settle=False)
        turn = (await party.state()).floor
        for _ in range(round(PATIENCE / turn.seconds) + 2):
            await pass_time(party, 4000)
        assert (await party.state()).floor.id != turn.id

        party.discord.fail("503", 1_000, call="mute")
        party.voice.open.set()
        await party.seen()
        await party.answer("speak", "done")
        turn = (await party.state()).floor
        for _ in ("its warning", "its end"):
            await party.run_out()
        assert (await party.state()).question(turn.id) is None
        party.discord.mend()
        await party.wait(61)
        assert await party.muted() == set(party.names) - {await speaker(party)}


async def test_the_stand_in_refuses_a_mute_as_discord_does(tmp_path):
    async with voice_party(tmp_path, 2) as party:
        (ann, bo), http = party.people, party.surface.connection.client.http
        party.voice.leave(bo)
        calls = (http.edit_member(party.discord.server.id, one.id, mute=True) for one in (ann, bo))
        taken, refused = await asyncio.gather(*calls, return_exceptions=True)
        assert (taken["mute"], refused.status, refused.code) == (True, 400, 40032)
    limits = RateLimits(1)
    answers = [limits.admit("mute", None, server)[0] for server in ["a"] * 11 + ["b"]]
    assert [answer and answer.status for answer in answers[:10] + answers[11:]] == [None] * 11
    assert answers[10].status == 429
