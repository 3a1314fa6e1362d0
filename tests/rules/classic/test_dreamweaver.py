import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("wolf_king werewolf dreamweaver witch hunter guard demon_hunter")


def test_he_must_pick_another_player_who_is_not_told():
    game = Village(DEAL)
    assert game.choices(3, "dream") == "1 2 4 5 6 7 8 9 10 11 12"
    game.night(dream=9)
    assert game.knowers("dreamed") == [3]
    assert game.view(9).events[2:] == game.view(10).events[2:]


def test_his_dreamer_is_drawn_when_time_runs_out():
    game = Village(DEAL)
    game.expire()
    (dreamed,) = game.told("dreamed", 3)
    assert dreamed.target in set(game.alive) - {3}


@pytest.mark.parametrize(
    ("dreamer", "harm"),
    [
        (9, {"kill": 9}),
        (9, {"potion": 9}),
        (9, {"kill": 9, "protect": 9, "potion": "save"}),
        (2, {"hunt": 2}),
        (7, {"hunt": 9}),
    ],
)
def test_the_dreamer_takes_no_night_harm(dreamer, harm):
    game = Village(DEAL)
    game.night(dream=12)
    game.day()
    game.night(dream=dreamer, **harm)
    assert game.dawn == ()


def test_the_dream_protects_for_one_night():
    game = Village(DEAL)
    game.night(dream=9)
    game.day()
    game.night(9, dream=10)
    assert game.dawn == (9,)


def test_a_dreamer_picked_two_nights_running_dies_with_no_shot_whoever_helps():
    game = Village(DEAL)
    game.night(dream=5)
    game.day()
    game.night(5, dream=5, potion="save")
    assert game.dawn == (5,)
    assert game.asked("shoot") == []
    assert game.causes()[5] == "dream"


def test_a_night_between_two_dreams_makes_them_harmless():
    game = Village(DEAL)
    for dreamer in (9, 10, 9):
        game.night(dream=dreamer)
        game.day()
    assert game.scene.dead == ()


@pytest.mark.parametrize("harm", [{"kill": 3}, {"potion": 3}])
def test_the_dreamer_dies_with_him_at_night_and_has_no_shot(harm):
    game = Village(DEAL)
    game.night(dream=1, protect=1, **harm)
    assert game.dawn == (1, 3)
    assert game.last_words() == [1, 3]
    assert game.asked("shoot") == []


def test_the_dreamer_lives_if_he_is_saved_or_dies_by_day():
    game = Village(DEAL)
    game.night(3, dream=9, potion="save")
    game.day(exile=3)
    assert game.scene.dead == (3,)


def test_the_dreamer_lives_if_he_is_shot_at_dawn():
    game = Village(DEAL)
    game.night(1, dream=9)
    game.last_words()
    game.answer(1, "shoot", 3)
    assert game.scene.dead == (1, 3)


def test_a_frightened_dreamweaver_who_dies_takes_nobody():
    game = Village(seated("nightmare werewolf dreamweaver seer"))
    game.night(dream=9)
    game.day()
    game.night(3, frighten=3)
    assert game.dawn == (3,)
