from collections import Counter

import pytest

from wolfmoot import Game

BOARDS = {
    "guard6": (2, "seer guard", 2),
    "hunter10": (3, "seer witch hunter", 4),
    "white_guard12": (3, "white_wolf_king seer witch hunter guard", 4),
    "beauty12": (3, "wolf_beauty seer witch knight guard", 4),
    "dream12": (3, "wolf_king seer witch hunter dreamweaver", 4),
    "magician12": (3, "wolf_king seer witch hunter magician", 4),
    "gargoyle12": (3, "gargoyle seer witch hunter gravekeeper", 4),
    "nightmare12": (3, "nightmare seer witch hunter guard", 4),
    "blood_moon12": (3, "blood_moon seer witch idiot demon_hunter", 4),
    "ghost12": (3, "ghost_rider seer witch hunter guard", 4),
    "hidden12": (3, "hidden_wolf seer witch hunter crow", 4),
    "machine12": (3, "mechanical_wolf psychic witch hunter guard", 4),
    "half_blood12": (4, "seer witch hunter idiot half_blood", 3),
    "wild12": (3, "seer witch hunter idiot wild_child", 4),
    "cupid12": (4, "seer witch hunter idiot cupid", 3),
}
TOURNAMENT = {
    "tournament": True,
    "sheriff": True,
    "self_destruct": True,
    "campaign_self_destruct": "two",
    "speech_order": "from_dead",
    "witch_self_save": "never",
}


def changed(players=12, **options):
    """The settings in force that differ from a plain table's."""
    plain, chosen = (
        Game("classic", players=players, options=given).view(1).scene.options
        for given in ({}, options)
    )
    return {name: value for name, value in chosen.items() if value != plain[name]}


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_brings_its_cards_and_its_settings_for_its_own_number_of_players(board):
    werewolves, others, villagers = BOARDS[board]
    cards = Counter(others.split(), werewolf=werewolves, villager=villagers)
    players = cards.total()
    game = Game("classic", players=players, options={"board": board})
    assert Counter(game.view(seat).role for seat in game.alive) == cards
    rules = TOURNAMENT if players == 12 else {"self_destruct": True}
    assert changed(players, board=board) == {"board": board, "wolf_win": "side", **rules}
    with pytest.raises(ValueError, match="player"):
        Game("classic", players=11, options={"board": board})


@pytest.mark.parametrize("board", ["standard12", "king_guard12", "white_king12"])
def test_the_earlier_boards_bring_no_tournament_rule(board):
    assert set(changed(board=board)) == {"board", "wolf_win", "self_destruct", "sheriff"}


def test_a_plain_table_has_no_tournament_rule():
    options = Game("classic", players=12).view(1).scene.options
    names = ("campaign_self_destruct", "speech_order", "shuffle_seats", "tournament")
    assert [options[name] for name in names] == ["off", "random", False, False]


def test_one_switch_sets_the_tournament_rules():
    assert changed(tournament=True) == TOURNAMENT


@pytest.mark.parametrize("switch", [{"tournament": True}, {"board": "dream12"}])
@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("sheriff", False),
        ("self_destruct", False),
        ("campaign_self_destruct", "off"),
        ("speech_order", "random"),
        ("witch_self_save", "first_night"),
    ],
)
def test_each_can_still_be_set_on_its_own(switch, name, value):
    assert set(changed(**switch)) - set(changed(**switch, **{name: value})) == {name}


def test_a_board_can_be_played_without_the_tournament_rules():
    assert changed(board="dream12", tournament=False) == {"board": "dream12", "wolf_win": "side"}


@pytest.mark.parametrize(
    ("deal", "complaint"),
    [
        ("werewolf crow crow villager villager villager", "(?i)crow"),
        ("werewolf gargoyle hidden_wolf seer villager villager", "3 against 3"),
        ("werewolf cupid half_blood wild_child villager villager", "at least one god"),
        ("wild_child seer villager villager villager villager", "at least one wolf"),
    ],
)
def test_the_new_roles_count_with_their_side_when_a_deck_is_checked(deal, complaint):
    with pytest.raises(ValueError, match=complaint):
        Game("classic", deal=deal.split())
