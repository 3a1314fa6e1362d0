import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("werewolf werewolf seer witch hunter", 9)


def morning(kill, *, sheriff=None, seed=1, order="from_dead", **powers):
    game = Village(DEAL, seed, speech_order=order, sheriff=bool(sheriff))
    game.night(kill, **powers)
    game.stand(sheriff)
    game.last_words()
    return game


@pytest.mark.parametrize(
    ("dead", "order"), [(7, [8, 9, 1, 2, 3, 4, 5, 6]), (9, [1, 2, 3, 4, 5, 6, 7, 8])]
)
def test_with_no_sheriff_the_speeches_ascend_from_the_nights_one_death(dead, order):
    assert all(morning(dead, seed=seed).speeches() == order for seed in range(3))


@pytest.mark.parametrize(
    ("sheriff", "side", "order"),
    [
        (3, "up", [8, 9, 1, 2, 4, 5, 6, 3]),
        (3, "down", [6, 5, 4, 2, 1, 9, 8, 3]),
        (8, "up", [9, 1, 2, 3, 4, 5, 6, 8]),
    ],
)
def test_the_sheriff_picks_the_side_and_still_speaks_last(sheriff, side, order):
    game = morning(7, sheriff=sheriff)
    game.answer(sheriff, "direction", side)
    assert game.speeches() == order


def test_the_heir_of_a_sheriff_who_died_that_night_picks_the_side():
    game = morning(7, sheriff=7)
    game.answer(7, "badge", 3)
    game.answer(3, "direction", "down")
    assert game.speeches() == [6, 5, 4, 2, 1, 9, 8, 3]


@pytest.mark.parametrize("sheriff", [None, 3])
@pytest.mark.parametrize(("kill", "potion"), [("pass", "pass"), (7, 9)])
def test_after_no_death_or_two_the_order_is_the_usual_one(sheriff, kill, potion):
    orders = []
    for order in ("from_dead", "random"):
        game = morning(kill, sheriff=sheriff, order=order, potion=potion)
        game.all_answer("direction", "up")
        orders.append(game.speeches())
    assert orders[0] == orders[1]


def test_a_shot_at_dawn_is_no_death_of_the_night():
    game = morning(5)
    game.answer(5, "shoot", 6)
    assert game.speeches() == [7, 8, 9, 1, 2, 3, 4]


def test_each_day_goes_by_its_own_night():
    game = morning(7, sheriff=3)
    game.exile(1)
    game.night(8)
    game.expire()
    assert game.speeches() == [9, 2, 4, 5, 6, 3]
    game.vote({})
    game.night()
    game.expire()
    assert game.speeches() == [4, 5, 6, 9, 2, 3]
