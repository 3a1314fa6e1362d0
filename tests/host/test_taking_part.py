"""Who gets a record of a game, and whether it is ranked."""

import pytest

from tests.host.chat import NAMES, words
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.request import Request
from wolfmoot.rules.games import GAMES
from wolfmoot.store import people


async def said(chat, who, command):
    return words(*(await chat.command(who, command)).messages)


async def run_out(chat):
    while (table := (await chat.moment()).table).is_open:
        await chat.wait(300)
    return table


async def one_night(chat):
    await chat.deal("werewolf", "seer", people=2, game="one-night", commands=["addbot"])


async def test_the_loser_cannot_unrank_a_game_by_leaving_at_the_vote(chat):
    await one_night(chat)
    while (await chat.moment()).history.scene.phase != "execution":
        await chat.wait(50)
    await chat.press("Bo", "Ann")

    await chat.command("Ann", "leave")
    await run_out(chat)

    ranking = await said(chat, "Bo", "rank")
    assert "Ann" in ranking
    assert "Bo" in ranking


@pytest.mark.parametrize(
    ("act", "recorded"),
    [
        (lambda chat: chat.wait(1), False),
        (lambda chat: chat.command("Bo", "me"), True),
        (lambda chat: chat.press("Bo", "My role"), True),
        (lambda chat: chat.press("Bo", "Pass"), True),
        (lambda chat: chat.type("Bo", "typed in the night"), True),
    ],
    ids=["nothing", "me", "my role", "a night action", "talk"],
)
async def test_only_someone_who_spoke_or_pressed_something_gets_a_record(chat, act, recorded):
    await one_night(chat)
    await chat.command("Ann", "me")
    await act(chat)

    assert (await run_out(chat)).status == "over"

    assert ("in 1 game" in await said(chat, "Bo", "stats")) == recorded
    assert ("Bo" in await said(chat, "Bo", "rank")) == recorded
    assert "Ann" in await said(chat, "Bo", "rank")


async def test_a_seat_with_no_record_is_finished_and_can_be_forgotten(chat):
    await one_night(chat)
    bo = (await run_out(chat)).people[2]

    assert await chat.host.database.run(lambda tx: people.tables_of(tx, bo, finished=False)) == []
    assert (await chat.host.database.run(lambda tx: people.profile(tx, bo))).recent == ()
    await chat.follow("Bo", await chat.command("Bo", "forget"), "")
    assert (await chat.moment()).table.player(2).name == ""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", "abcd")
async def test_play_now_that_is_never_opened_records_nothing(chat, game, seed):
    person = Person(WEB, "", "ab12")
    chat.seeds[:] = [seed]
    asking = chat.host.play_now(Request(person, "Ann", Channel(WEB, "", "")), game)
    chat.code = (await chat.settled(asking)).table

    await run_out(chat)

    profile = await chat.host.database.run(lambda tx: people.profile(tx, person))
    assert (profile.tallies, profile.recent) == ((), ())


async def test_a_game_that_everyone_leaves_unplayed_is_cancelled(chat):
    await one_night(chat)
    await chat.command("Ann", "leave")
    assert (await chat.moment()).table.is_open

    assert not (await chat.follow("Bo", await chat.press("Bo", "More"), "Let a bot")).refused

    assert (await chat.moment()).table.status == "cancelled"
    assert "Everyone left before anyone had played" in chat.said()
    assert "has not finished" in await said(chat, "Ann", "stats")


async def test_so_is_one_in_which_everyone_misses_two_votes(chat):
    await chat.deal()

    assert (await run_out(chat)).closed_because == "unplayed"
    assert (await chat.moment()).state.day <= 3


async def test_a_game_that_someone_has_played_is_finished_by_the_stand_ins(chat):
    await one_night(chat)
    await chat.press("Bo", "Pass")
    for who in NAMES[:2]:
        await chat.command(who, "leave")

    assert (await run_out(chat)).status == "over"
