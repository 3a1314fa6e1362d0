"""The role card says how its side wins at this table."""

import pytest

from wolfmoot.languages import LANGUAGES
from wolfmoot.model.message import plain
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.games import GAMES
from wolfmoot.wording.card import goal
from wolfmoot.wording.translator import Translator


def worded(game, role, language="en", **options):
    scene = Scene(game=game, deck=tuple(GAMES[game].roles), options=options)
    return [plain(line) for line in Translator(language).lines(*goal(scene, role))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_team_has_a_goal_of_its_own(language):
    for game, rules in GAMES.items():
        goals = {(role.team, worded(game, id, language)[0]) for id, role in rules.roles.items()}
        assert len({text for _, text in goals}) == len({team for team, _ in goals})


def test_the_wolves_goal_follows_the_house_rule():
    usual, side, every = (
        worded("classic", "werewolf", wolf_win=rule)[0]
        for rule in ("side_or_parity", "side", "all")
    )
    assert "all the gods are dead, or the wolves are as many" in usual
    assert "all the gods are dead." in side
    assert every.startswith("You win when every good player is dead.")


def test_the_tanner_is_named_only_if_the_deck_has_one():
    assert "Tanner" in worded("one-night", "villager")[0]
    scene = Scene(game="one-night", deck=("werewolf", "villager"))
    assert plain(Translator("en").lines(*goal(scene, "villager"))[0]).endswith("nobody may die.")
