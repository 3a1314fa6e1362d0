from collections import Counter

import pytest

from tests.rules.classic.village import SIX, TEN, Village
from wolfmoot import Game


def deck(players, **options):
    game = Game("classic", players=players, seed=1, options=options)
    return Counter(game.view(seat).role for seat in range(1, players + 1))


@pytest.mark.parametrize(
    ("players", "werewolves", "kings", "knights", "villagers"),
    [
        (6, 2, 0, 0, 2),
        (7, 2, 0, 0, 3),
        (8, 3, 0, 0, 3),
        (9, 3, 0, 1, 3),
        (10, 2, 1, 1, 4),
        (11, 3, 1, 1, 4),
        (12, 3, 1, 1, 5),
    ],
)
def test_the_deck_follows_the_number_of_players(players, werewolves, kings, knights, villagers):
    assert deck(players) == Counter(
        werewolf=werewolves, wolf_king=kings, seer=1, witch=1, knight=knights, villager=villagers
    )


@pytest.mark.parametrize("players", [5, 13])
def test_too_few_or_too_many_cannot_play(players):
    with pytest.raises(ValueError, match="player"):
        deck(players)


def test_the_wolves_learn_each_other_and_their_king_and_nobody_else_learns_a_thing():
    game = Village(TEN)
    assert game.view(1).shown == (("2", "werewolf"), ("3", "werewolf"))
    assert game.view(2).shown == (("1", "wolf_king"), ("3", "werewolf"))
    for seat in range(4, 11):
        assert [event.kind for event in game.view(seat).events] == ["started", "dealt", "nightfall"]


def test_a_table_that_picks_nothing_has_no_election_and_no_self_destruct():
    game = Village(SIX)
    game.night()
    assert game.kinds == {"speak"}


@pytest.mark.parametrize(
    ("board", "specials", "werewolves", "villagers", "sheriff"),
    [
        ("hunter9", "seer witch hunter", 3, 3, False),
        ("standard12", "seer witch hunter idiot", 4, 4, True),
        ("king_guard12", "wolf_king seer witch hunter guard", 3, 4, True),
    ],
)
def test_a_board_brings_its_deck_and_its_rules(board, specials, werewolves, villagers, sheriff):
    cards = Counter(specials.split(), werewolf=werewolves, villager=villagers)
    assert deck(cards.total(), board=board) == cards
    options = Game("classic", players=cards.total(), options={"board": board}).view(1).scene.options
    assert (options["wolf_win"], options["self_destruct"]) == ("side", True)
    assert options["sheriff"] is sheriff


def test_the_host_can_overrule_what_a_board_brings():
    game = Game("classic", players=12, options={"board": "standard12", "sheriff": False})
    assert game.view(1).scene.options["sheriff"] is False


@pytest.mark.parametrize(("board", "players"), [("hunter9", 10), ("standard12", 11)])
def test_a_board_takes_only_its_own_number_of_players(board, players):
    with pytest.raises(ValueError, match="player"):
        deck(players, board=board)


@pytest.mark.parametrize(
    ("deal", "complaint"),
    [
        ("seer witch villager villager villager villager", "at least one wolf"),
        ("werewolf villager villager villager villager villager", "at least one god"),
        ("werewolf seer witch knight hunter guard", "at least one plain villager"),
        ("werewolf werewolf wolf_king seer villager villager", "3 against 3"),
        ("werewolf seer seer villager villager villager", "Seer"),
        ("wolf_king wolf_king seer villager villager villager", "Wolf King"),
        ("werewolf seer robber villager villager villager", "robber"),
    ],
)
def test_an_unlawful_deck_is_refused_with_the_reason(deal, complaint):
    with pytest.raises(ValueError, match=complaint):
        Village(deal)


@pytest.mark.parametrize(
    "deal", ["werewolf seer" + " villager" * 10, "werewolf " * 5 + "guard" + " villager" * 5]
)
def test_a_lopsided_deck_is_still_lawful(deal):
    assert "kill" in Village(deal).kinds
