"""The outbox, and what a game does when its messages or its server fail."""

import pytest

from tests.host.chat import NAMES, SIX, Chat, words
from tests.hosting import FakeClock
from wolfmoot.host.scheduler import computer_turns
from wolfmoot.host.surface import ChannelGone, MessageGone, Rejected, TryLater, Unreachable
from wolfmoot.model.person import Channel
from wolfmoot.rules.classic.night import Night


def failing(error, channel="", account=None):
    def fail(to, message):
        return error if (to.channel == channel and not account) or account in to.accounts else None

    return fail


def mend(chat):
    chat.fail = lambda to, message: None


async def test_a_restart_in_mid_vote_keeps_ballots_buttons_and_time(location):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(location, clock):
        await chat.first_night()
        await chat.command("Ann", "callvote")
        vote, bo = chat.public()[-1], chat.button(None, "Bo")
        await chat.press("Cy", bo)
        await chat.wait(20)
    for _ in range(2):
        await clock.advance(3600)
        async with chat.hosted(location, clock):
            pass
    async with chat.hosted(location, clock):
        assert chat.said().count("The game goes on, and you have your time back.") == 1
        assert vote.message.closes == pytest.approx(clock.now() + 40, abs=3)
        await chat.press("Di", bo)
        await chat.wait(45)

    assert "#2 Bo gets 2, from #3 Cy and #4 Di" in chat.said()


async def test_what_was_committed_but_unsent_goes_out_after_a_restart_with_its_nonce(location):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(location, clock):
        chat.fail = failing(TryLater("timeout"), "general")
        await chat.command("Ann", "new")
        await chat.command("Bo", "join")
    mend(chat)
    async with chat.hosted(location, clock):
        (lobby,) = chat.public()

    assert set(chat.tried) == {lobby.nonce}
    assert "2 · Bo" in lobby.text


async def test_time_that_a_prompt_spends_undelivered_is_given_back(chat):
    chat.fail = failing(TryLater("rate limit", after=100), account="Cy")
    await chat.deal(*SIX)
    assert "you are the Witch" in chat.told("Di")
    await chat.wait(70)
    mend(chat)
    await chat.wait(30)

    assert chat.private("Cy")[-1].message.closes == chat.host.clock.now() + 60
    await chat.wait(59)
    assert not (await chat.press("Cy", "Ann")).refused


async def test_one_lost_dm_cannot_hang_a_game(chat):
    chat.fail = failing(TryLater("always"), account="Cy")
    await chat.deal(*SIX)
    for _ in range(17):
        await chat.wait(60)

    assert "Day 1" in chat.said()


async def test_waiting_lines_are_merged_and_waiting_edits_superseded(chat):
    await chat.gather(1)
    chat.fail = failing(TryLater("busy", after=10), "general")
    for who in NAMES[1:6]:
        await chat.command(who, "join")
    for command in ("start", "pause", "resume", "pause"):
        await chat.command("Ann", command)
    mend(chat)
    await chat.wait(10)

    lobby, began, merged = chat.public()
    assert len(lobby.earlier) == 1
    assert "The game begins" in began.text
    assert [line[0] for line in merged.text.splitlines()] == ["⏸", "▶", "⏸"]


async def test_posts_to_one_channel_are_spaced(chat):
    chat.spacing = 1
    await chat.deal()
    assert len(chat.public()) == 1

    await chat.wait(1)

    assert len(chat.public()) == 2


async def test_a_game_pauses_while_its_channel_is_unreachable(chat):
    await chat.first_night()
    speaker = await chat.speaker()
    chat.fail = failing(Unreachable("not_in_channel"), "general")
    await chat.press(speaker, "End my speech")
    following = await chat.speaker()
    await chat.wait(3600)
    assert (await chat.moment()).state.paused_at is not None

    mend(chat)
    await chat.wait(30)

    assert "could not reach this channel for a while" in chat.said()
    await chat.wait(39)
    assert await chat.speaker() == following


@pytest.mark.parametrize("outage", [10, 3600])
async def test_clocks_wait_while_the_platform_cannot_deliver_clicks(chat, outage):
    await chat.first_night()
    speaker = await chat.speaker()
    await chat.wait(35)
    await chat.host.set_online(chat.name, False)
    await chat.wait(outage)
    await chat.host.set_online(chat.name, True)

    await chat.wait(4)
    assert await chat.speaker() == speaker
    await chat.wait(1.1)
    assert await chat.speaker() != speaker


async def test_a_deleted_channel_or_a_removal_closes_only_its_own_tables(chat):
    codes = []
    for where in ({}, {"channel": "a"}, {"channel": "b"}, {"channel": "c", "space": "rival"}):
        await chat.deal(**where)
        codes.append(chat.code)

    chat.fail = failing(ChannelGone("is_archived"), "general")
    await chat.command("Ann", "pause")
    await chat.host.channel_gone(Channel(chat.name, "acme", "a"))
    await chat.host.space_gone(chat.name, "rival")

    statuses = [(await chat.moment(code)).table.status for code in codes]
    assert statuses == ["cancelled", "cancelled", "playing", "cancelled"]


async def test_a_deleted_lobby_is_posted_again(chat):
    await chat.gather(1)
    await chat.settled(chat.host.message_deleted(Channel(chat.name, "acme", "general"), "0"))
    errors = [MessageGone("message_not_found")]
    chat.fail = lambda to, message: errors.pop() if errors else None
    await chat.command("Bo", "join")
    await chat.command("Cy", "join")

    assert ["3 · Cy" in post.text for post in chat.public()] == [False, False, True]


@pytest.mark.parametrize("error", [Rejected("invalid_blocks"), KeyError("a bug")])
async def test_a_message_that_can_never_be_sent_does_not_block_the_rest(chat, error):
    chat.fail = lambda to, message: error if "The game begins" in words(message) else None
    await chat.first_night()
    for _ in range(3):
        await chat.wait(2)

    assert "you have the floor" in chat.said()


async def test_a_wolf_with_closed_dms_plays_through_the_public_button(chat):
    chat.greets, chat.group_den = True, False
    chat.fail = failing(Unreachable("50007"), account="Bo")
    await chat.gather(2, channel="random")
    assert "#2 Bo, I cannot send you direct messages" in chat.said("random")
    await chat.command("Ann", "cancel", channel="random")
    await chat.deal(*SIX)
    public = chat.said()

    await chat.type("Ann", "shall we take Flo?", channel=None, space="")
    mine = await chat.press("Bo", "My role")
    assert "#1 Ann: shall we take Flo?" in words(*mine.messages)
    form = (await chat.follow("Bo", mine, "Write to the den")).form
    await chat.press("Bo", form, {"text": "yes, Flo"})
    await chat.follow("Bo", mine, "Flo")

    assert "#2 Bo: yes, Flo" in chat.told("Ann")
    assert "#2 Bo → 6 · Flo" in chat.told("Ann")
    assert [who for who in NAMES if "Flo?" in chat.told(who)] == []
    assert chat.said() == public


async def test_dms_closed_in_mid_game_are_not_announced(chat):
    await chat.deal(*SIX)
    chat.fail = failing(Unreachable("50007"), account="Di")
    await chat.press("Ann", "Flo")
    await chat.press("Bo", "Flo")

    assert "direct messages" not in chat.said()
    assert not (await chat.follow("Di", await chat.press("Di", "My role"), "antidote")).refused


async def test_wolves_who_cannot_share_a_conversation_get_the_den_relayed(chat):
    chat.fail = lambda to, message: Unreachable("no") if len(to.accounts) > 1 else None
    await chat.deal(*SIX)

    await chat.press("Ann", "Flo")

    assert "#1 Ann → 6 · Flo" in chat.told("Bo")


async def test_a_fault_in_one_game_never_stalls_another(chat, monkeypatch):
    await chat.deal(people=3, game="one-night", channel="random")
    await chat.deal(*SIX)
    monkeypatch.setattr(Night, "closed", lambda *_: 1 / 0)

    assert (await chat.press("Cy", "Ann")).refused == "fault"
    await chat.wait(60)
    assert "Morning" in chat.said("random")
    for _ in range(5):
        await chat.wait(15)
    assert "had to cancel this game. Sorry. It is not recorded.\nWho was who" in chat.said()


async def test_a_computer_player_that_fails_only_loses_its_turn(chat, monkeypatch):
    monkeypatch.setattr(computer_turns, "take_turn", lambda *_: 1 / 0)
    await chat.deal("villager", people=1, commands=["addbot 5"])
    await chat.wait(60)
    await chat.wait(60)

    assert "It was a peaceful night" in chat.said()
