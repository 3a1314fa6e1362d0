"""A Classic game stored before format 3 goes on as it would have."""

import json

import pytest

from tests.rules.classic.village import HUNTER, Clocked
from wolfmoot.store import documents

WITCH, HUNTER_SEAT, GUARD = 5, 6, 7


def stored_earlier(game, **notes):
    """Puts the game's state in the earlier shape, with these notes, and reads it back."""
    state = json.loads(documents.write(game.state))
    state["den"] = state.pop("rooms")[0]["seats"]
    state.pop("marks", None)
    state["notes"] = {"game": "classic", **notes}
    game.state = documents.read_state(documents.Stored(2, json.dumps(state).encode()))


def night(game, kill, protect, potion):
    game.answer(GUARD, "protect", protect)
    game.all_answer("kill", kill)
    game.answer(WITCH, "potion", potion)


@pytest.mark.parametrize(
    ("protect", "potion", "notes", "dead"),
    [
        ("pass", "pass", {}, (9,)),
        (9, "pass", {"rescues": [9]}, ()),
        (9, "save", {"rescues": [9, 9]}, (9,)),
        (9, 10, {"rescues": [9], "dooms": {"10": "poison"}}, (10,)),
    ],
)
def test_a_night_under_way_ends_the_same(protect, potion, notes, dead):
    game = Clocked(HUNTER)
    night(game, 9, protect, potion)
    stored_earlier(game, attacked=9, **notes)
    game.answer(4, "check", "pass")
    assert game.events("dawned")[0].event.dead == dead
    assert game.state.den == (1, 2, 3)


@pytest.mark.parametrize(("cause", "shoots"), [("attack", True), ("poison", False)])
def test_a_death_that_waits_for_the_election_keeps_its_cause(cause, shoots):
    game = Clocked(HUNTER, sheriff=True)
    game.wait_for("stand")
    stored_earlier(game, dooms={str(HUNTER_SEAT): cause})
    game.wait_for("last_words")
    game.answer(HUNTER_SEAT, "last_words", "done")
    assert bool(game.question("shoot")) == shoots


def test_the_witch_and_the_guard_remember_what_they_did():
    game = Clocked(HUNTER)
    night(game, 9, 10, "save")
    game.wait_for("speak")
    stored_earlier(game)
    game.wait_for("kill")
    game.all_answer("kill", 9)
    assert "10" not in game.question("protect").choices
    assert game.question("potion").topic == "potion-poison"
