import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("werewolf wolf_king gravekeeper hidden_wolf idiot knight")


@pytest.mark.parametrize(("exiled", "grave"), [(1, "wolf"), (4, "wolf"), (6, "good"), (9, "good")])
def test_he_alone_is_told_the_side_of_the_days_exile_with_no_prompt(exiled, grave):
    game = Village(DEAL)
    game.night()
    game.exile(exiled)
    assert game.view(3).prompts == ()
    game.night()
    assert game.view(3).shown == ((str(exiled), grave),)
    assert game.knowers("grave_read") == [3]


def test_he_is_told_nothing_of_the_nights_dead_or_of_one_who_is_shot():
    game = Village(DEAL)
    game.night(9)
    game.exile(2)
    game.answer(2, "shoot", 10)
    game.night()
    assert game.view(3).shown == (("2", "wolf"),)


def test_a_day_with_no_exile_tells_him_nothing():
    game = Village(DEAL)
    game.night()
    game.exile(9)
    game.night()
    game.day()
    game.night()
    game.day(exile=5)
    game.night()
    game.answer(6, "duel", 1)
    game.night()
    assert game.view(3).shown == (("9", "good"),)


@pytest.mark.parametrize(("first", "second", "shown"), [(3, 10, ()), (10, 3, (("9", "good"),))])
def test_he_is_told_on_the_night_of_his_death_and_never_after(first, second, shown):
    game = Village(DEAL)
    game.night(first)
    game.exile(9)
    game.night(second)
    assert game.view(3).shown == shown


def test_he_is_told_even_when_frightened():
    game = Village(seated("nightmare werewolf gravekeeper"))
    game.night()
    game.exile(2)
    game.night(frighten=3)
    assert game.view(3).shown == (("2", "wolf"),)
