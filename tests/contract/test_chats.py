"""What a host and a player can do with buttons alone, alike on Slack and on Discord."""

import math

import pytest

from tests.contract.evening import Evening, evening, hosting
from tests.contract.venues import CHATS, ONLOOKER
from wolfmoot.model.journal import Talk
from wolfmoot.rules.core.statements import Swapped


@pytest.fixture(params=CHATS)
async def table(request, tmp_path):
    async with evening(tmp_path, request.param) as table:
        yield table


async def click(table, seat, *labels):
    for label in labels:
        await table.venue.people[seat].click(label)
        await table.wait()


def lobby(table):
    return table.venue.people[ONLOOKER].sees()[0].text


async def test_a_board_and_a_pace_are_one_choice_each(table):
    await table.gather("classic", 1)
    await click(table, 1, "Seer, Witch, Hunter, Idiot", "⚙️ Settings", "Quick game")
    for line in ("Roles for 12: Werewolf ×4", "Sheriff: on · ", "Speech time: 20 s"):
        assert line in lobby(table)
    await click(table, 1, "Fill with bots", "Start")
    assert (table.state.players, table.state.options["speech_time"]) == (12, 20)


async def test_a_deck_is_built_with_buttons_and_restored_for_the_next_game(table):
    await table.gather("one-night", 3)
    await click(table, 1, "Tanner", "Mystic Wolf")
    assert "Cards: 8 of 6" in lobby(table)
    await click(table, 1, "Robber", "Troublemaker", "Boxed-game rules", "Start")
    deck = sorted(table.table.deck)
    assert {"tanner", "mystic_wolf"} <= set(deck)
    assert "robber" not in deck

    await table.venue.command(1, "cancel")
    for _ in range(4):
        await table.wait()
    table.code = await table.venue.reopen("one-night")
    await click(table, 1, "My last deck")
    assert (sorted(table.table.deck), table.table.options["boxed"]) == (deck, True)


async def test_someone_on_a_voice_call_tells_the_table_by_menu(table):
    await table.gather("one-night", 3)
    await table.start()
    await table.play(until=lambda: not table.state.step.dark)
    await table.wait()
    before = len(table.venue.sights(ONLOOKER))
    await click(table, 2, "More…", "Tell the table…", "I swapped…", "1 · Ann", "3 · Cat")
    [told] = table.venue.sights(ONLOOKER)[before:]
    assert "#2 Ben: I swapped #1 Ann and #3 Cat." in told.lines
    assert [e.statements for e in table.journal if isinstance(e, Talk)] == [(Swapped((1, 3)),)]


async def test_the_only_voter_in_a_run_off_is_pinged(table):
    await table.gather("classic", 6)
    await table.start()
    await table.play(until=lambda: any(q.topic == "exile" for q in table.state.questions))
    await table.wait()
    (vote,) = table.state.questions
    *tied, voter = vote.seats
    for seat in vote.seats:
        # Each of the tied gets one vote, their own, and the last player abstains.
        choice = vote.choices.index(str(seat) if seat in tied else "pass")
        await table.venue.press(seat, lambda a, n=choice: a.endswith(f" answer {vote.id} {n}"))
    await table.play(until=lambda: any(q.topic == "runoff" for q in table.state.questions))
    await table.wait()
    post, _ = next(table.venue.controls(voter))
    assert post.pings == {table.venue.people[voter].id}


@pytest.mark.parametrize(("broken", "sound"), [("slack", "discord"), ("discord", "slack")])
async def test_a_broken_surface_does_not_hold_up_the_other(tmp_path, broken, sound):
    async with (
        hosting(tmp_path) as host,
        CHATS[broken](host) as one,
        CHATS[sound](host) as other,
    ):
        stuck, table = Evening(host, one), Evening(host, other)
        await stuck.gather("one-night", 3)
        await table.gather("one-night", 3)
        if broken == "slack":
            one.platform.faults.fail("*", "html", times=math.inf)
        else:
            one.platform.fail("html", math.inf, call="post")
        await one.command(1, "start")
        await table.start()
        await table.play()
        await stuck.settle()
        assert (stuck.table.status, table.table.status) == ("playing", "over")
        assert "The game begins" not in one.platform.transcript()
