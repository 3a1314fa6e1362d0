import copy
import subprocess
import sys

import pytest

from wolfmoot import Game, Refused

SIX = ["werewolf", "seer", "villager", "witch", "werewolf", "villager"]
ONE_NIGHT = ["werewolf", "seer", "robber", "troublemaker", "villager", "werewolf"]


def asked(game):
    return [(prompt.seat, prompt.kind) for prompt in game.prompts]


def first_day(**more):
    """Seat 3 has been killed, and has the floor for last words."""
    game = Game("classic", deal=SIX, seed=7, **more)
    game.answer(1, "kill", "3")
    game.answer(5, "kill", "3")
    game.expire()
    return game


def until(game, kind):
    while game.prompts[0].kind != kind:
        game.expire()


def play_out(game, seats, level):
    while game.result is None:
        assert game.prompts
        if not sum(game.autoplay(seat, level) for seat in range(1, seats + 1)):
            game.expire()
    return game


def test_one_expiry_lets_the_seer_and_the_witch_run_out_together():
    assert first_day().alive == (1, 2, 4, 5, 6)


def test_a_prompt_that_can_be_changed_stays_listed():
    game = Game("classic", deal=SIX)

    game.answer(1, "kill", "3")
    game.answer(2, "check", "1")

    assert asked(game) == [(1, "kill"), (5, "kill")]
    assert game.prompts[0].choices == ("1", "2", "3", "4", "5", "6", "pass")


def test_a_vote_ends_only_when_time_runs():
    game = first_day()
    until(game, "vote")
    for seat in game.alive:
        game.answer(seat, "vote", "1")
    assert 1 in game.alive

    game.expire()

    assert (game.alive, asked(game)) == ((2, 4, 5, 6), [(1, "last_words")])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((3, "kill", "2"), "not-asked"),
        ((9, "kill", "2"), "not-asked"),
        ((1, "check", "2"), "not-asked"),
        ((2, "check", "2"), "not-yourself"),
        ((2, "check", "7"), "not-a-choice"),
        ((2, "check"), "not-a-choice"),
        ((2, "check", "1", "3"), "not-a-choice"),
    ],
)
def test_an_unlawful_move_is_refused_in_words_and_changes_nothing(move, reason):
    game = Game("classic", deal=SIX)
    before = game.prompts, [game.view(seat) for seat in game.alive]

    with pytest.raises(Refused, match=r"\w+ \w+.*\.$") as refused:
        game.answer(*move)

    assert refused.value.reason == reason
    assert (game.prompts, [game.view(seat) for seat in game.alive]) == before


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("poker", {"players": 6}, "no game 'poker'. Choose from classic, one-night"),
        ("classic", {}, "either `players` or `deal`"),
        ("classic", {"players": 5}, "1 more player"),
        ("classic", {"players": 13}, "12"),
        ("classic", {"players": "6"}, "whole number"),
        ("classic", {"deal": "werewolf"}, "`deal` must be a list of strings"),
        ("classic", {"deal": 6}, "`deal` must be a list of strings"),
        ("classic", {"deal": [*SIX[:5], None]}, "`deal` must be a list of strings"),
        ("classic", {"deal": [*SIX[:5], "robber"]}, "no role 'robber'. Choose from werewolf, "),
        ("classic", {"deal": ["villager"] * 5 + ["seer"]}, "wolf"),
        ("classic", {"deal": SIX, "players": 7}, "1 more card"),
        ("classic", {"players": 6, "options": {"sherif": True}}, "'sherif'. Choose .*sheriff"),
        ("classic", {"players": 6, "options": ["sheriff"]}, "`options` must map settings"),
        ("classic", {"players": 6, "options": {"sheriff": "on"}}, "sheriff"),
        ("classic", {"players": 6, "options": {"vote_time": 4}}, "vote_time"),
        ("classic", {"players": 6, "options": {"board": "standard12"}}, "12"),
        ("classic", {"players": 6, "names": ["Sam"]}, "6 players need as many names"),
        ("classic", {"players": 6, "names": "abcdef"}, "`names` must be a list of strings"),
        ("classic", {"players": 6, "names": range(6)}, "`names` must be a list of strings"),
        ("one-night", {"deal": ["seer", "seer", *ONE_NIGHT[2:]]}, "Seer"),
    ],
)
def test_a_game_that_cannot_be_dealt_names_the_cause(name, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(name, **arguments)


def test_talk_is_heard_by_day_from_the_living_and_in_last_words():
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
    night = Game("classic", deal=SIX, names=names)
    night.say(2, "I'm the seer")
    game = first_day(names=names)

    game.say(3, "Ann is sus")
    game.answer(3, "last_words", "done")
    game.say(3, "Ed is a wolf")
    game.say(2, "I'm the seer")

    assert night.view(1).heard == ()
    heard = [(seat, said.kind, said.subject) for seat, said in game.view(2).heard]
    assert heard == [(3, "suspect", 1), (2, "claim", "seer")]


def test_a_view_holds_what_the_seat_was_shown():
    game = first_day()

    assert (game.view(1).role, game.view(1).shown) == ("werewolf", (("5", "werewolf"),))
    assert game.view(4).shown == (("3", "attacked"),)
    assert game.view(6).shown == ()
    with pytest.raises(ValueError, match="no seat 7"):
        game.view(7)


def test_writing_on_a_view_does_not_change_the_rules():
    game = Game("classic", deal=SIX)
    started = game.view(1).events[0]

    started.options["reveal_on_death"] = True
    game.answer(1, "kill", "3")
    until(game, "last_words")

    assert "unmasked" not in [event.kind for event in game.view(2).events]


@pytest.mark.parametrize("night", ["masked", "fixed"])
def test_a_night_is_quick_whatever_the_options_say(night):
    game = Game("one-night", deal=[*ONE_NIGHT[:5], "sentinel"], options={"night": night})

    assert asked(game) == [(1, "peek"), (2, "see"), (3, "rob")]


def test_a_copy_of_a_game_is_played_apart_from_it():
    game = first_day()
    before = game.prompts, game.view(1)

    play_out(copy.deepcopy(game), 6, "simple")

    assert (game.prompts, game.view(1)) == before


def test_one_night_ends_with_each_seats_final_role():
    game = Game("one-night", deal=ONE_NIGHT)
    game.answer(1, "peek", "c3")
    game.answer(2, "see", "c2", "c1")
    game.answer(3, "rob", "1")
    until(game, "vote")
    for seat, target in ((1, "3"), (2, "3"), (3, "1")):
        game.answer(seat, "vote", target)
    game.expire()

    assert game.view(2).shown == (("c1", "troublemaker"), ("c2", "villager"))
    assert game.view(3).shown == (("3", "werewolf"),)
    assert game.result.roles == {1: "robber", 2: "seer", 3: "werewolf"}
    assert (game.result.winners, game.prompts) == ({1, 2}, ())
    with pytest.raises(Refused, match="over"):
        game.answer(1, "vote", "2")


@pytest.mark.parametrize("level", ["simple", "sharp"])
@pytest.mark.parametrize(("name", "seats"), [("classic", 9), ("one-night", 5)])
def test_a_seed_repeats_a_game_of_computer_players(name, seats, level):
    one, same, other = (
        play_out(Game(name, players=seats, seed=s), seats, level) for s in (1, 1, 2)
    )

    assert one.view(1).events == same.view(1).events != other.view(1).events
    assert one.view(1).heard
    assert not one.autoplay(1, level)


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="no level 'genius'"):
        Game("classic", players=6).autoplay(1, "genius")


def test_importing_it_loads_no_database_or_network_library():
    script = "import sys, wolfmoot; wolfmoot.Game('classic', players=6); print(*sys.modules)"

    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())

    assert "wolfmoot.rules" in loaded
    assert loaded.isdisjoint(
        {"sqlalchemy", "sqlite3", "alembic", "aiohttp", "slack_sdk", "discord"}
    )
