import pytest

from tests.rules.one_night.telling import choices, deal, heard, roles, shown, story, told


@pytest.mark.parametrize(
    ("way", "after"),
    [
        ("up", "villager village_idiot tanner hunter"),
        ("down", "hunter village_idiot villager tanner"),
        ("pass", "tanner village_idiot hunter villager"),
    ],
)
def test_he_moves_the_other_players_cards_one_place_unseen(way, after):
    game = deal("tanner village_idiot hunter villager")
    assert choices(game, 2, "shift") == ("up", "down", "pass")
    game.answer(2, "shift", way)
    assert shown(game) == {}
    assert heard(game, 1) == ["discussion_opened"]
    assert roles(game) == after


def test_the_ring_skips_a_shielded_player_and_the_story_follows_each_card():
    game = deal("sentinel village_idiot hunter tanner villager")
    game.answer(1, "shield", "4")
    game.answer(2, "shift", "down")
    assert told(game, 2, "cards_shifted")[0].seats == (5, 3, 1)
    assert roles(game) == "hunter village_idiot villager tanner sentinel"
    assert story(game)[1:] == [
        "cards-shifted 2",
        "card-shifted 2 5 3 villager",
        "card-shifted 2 3 1 hunter",
        "card-shifted 2 1 5 sentinel",
    ]


def test_with_a_ring_of_one_he_can_only_pass():
    game = deal("sentinel village_idiot hunter")
    game.answer(1, "shield", "3")
    assert choices(game, 2, "shift") == ("pass",)


def test_he_acts_after_the_troublemaker_and_before_the_drunk():
    game = deal("drunk village_idiot troublemaker tanner")
    game.answer(1, "drink", "c3")
    game.answer(2, "shift", "up")
    game.answer(3, "swap", "1", "2")
    assert roles(game) == "werewolf drunk village_idiot troublemaker"
