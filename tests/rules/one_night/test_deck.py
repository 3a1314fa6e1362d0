from collections import Counter

import pytest

from tests.rules.one_night.telling import deal
from wolfmoot import Game
from wolfmoot.rules.one_night import ONE_NIGHT


def deck_for(players):
    return Counter(Game("one-night", players=players).view(1).scene.deck)


def test_three_players_get_the_starting_deck():
    assert deck_for(3) == Counter(werewolf=2, seer=1, robber=1, troublemaker=1, villager=1)


def test_each_further_player_adds_one_card():
    added = [card for n in range(4, 11) for card in (deck_for(n) - deck_for(n - 1)).elements()]
    assert added == ["insomniac", "villager", "minion", "drunk", "tanner", "hunter", "sentinel"]


@pytest.mark.parametrize("players", [2, 11])
def test_three_to_ten_can_play(players):
    with pytest.raises(ValueError, match="player"):
        Game("one-night", players=players)


def test_the_deck_has_three_cards_more_than_players():
    cards = ["werewolf", "seer", "robber", "drunk", "tanner", "hunter", "minion"]
    with pytest.raises(ValueError, match="card"):
        Game("one-night", players=3, deal=cards)


def test_a_minion_is_not_the_wolf_that_a_deck_needs():
    with pytest.raises(ValueError, match="at least one wolf"):
        deal("minion seer robber", "villager villager villager")


@pytest.mark.parametrize("wolf", ["werewolf", "mystic_wolf", "dream_wolf"])
def test_any_kind_of_wolf_makes_a_deck(wolf):
    assert wolf in deal("minion seer robber", f"villager villager {wolf}").view(1).scene.deck


@pytest.mark.parametrize(
    ("seats", "role"),
    [
        ("villager villager seer", "Villager"),
        ("werewolf werewolf seer", "Werewolf"),
        ("mason mason mason", "Mason"),
        ("seer seer robber", "Seer"),
    ],
)
def test_one_copy_too_many_is_refused_by_name(seats, role):
    with pytest.raises(ValueError, match=role):
        deal(seats)


def test_only_three_roles_come_in_several_copies():
    several = {id: role.most for id, role in ONE_NIGHT.roles.items() if role.most > 1}
    assert several == {"villager": 3, "werewolf": 2, "mason": 2}


def test_thirteen_roles_are_basic():
    assert {id for id, role in ONE_NIGHT.roles.items() if not role.extra} == {
        *("werewolf", "minion", "villager", "sentinel", "doppelganger", "mason", "seer"),
        *("robber", "troublemaker", "drunk", "insomniac", "hunter", "tanner"),
    }


def test_everyone_but_wolves_minion_and_tanner_is_of_the_village():
    assert {id: role.team for id, role in ONE_NIGHT.roles.items() if role.team != "village"} == {
        **dict.fromkeys(["werewolf", "mystic_wolf", "dream_wolf", "minion"], "wolves"),
        "tanner": "tanner",
    }


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, (False, False)),
        ({"boxed": True}, (True, True)),
        ({"boxed": True, "tanner_spoils": False}, (True, False)),
    ],
)
def test_the_boxed_game_switch_turns_on_both_house_rules(options, expected):
    settings = deal("seer robber drunk", **options).view(1).scene.options
    assert (settings["shield_blocks_owner"], settings["tanner_spoils"]) == expected
