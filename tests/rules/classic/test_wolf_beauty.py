import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("wolf_beauty werewolf werewolf seer witch knight guard hunter")


def test_she_charms_another_living_player_who_is_not_told():
    game = Village(DEAL)
    game.night(12, charm=9)
    assert [event.target for event in game.told("charmed")] == [9]
    assert game.knowers("charmed") == [1]
    assert game.view(9).events[2:] == game.view(10).events[2:]
    game.day()
    assert game.choices(1, "charm") == "2 3 4 5 6 7 8 9 10 11 pass"


def test_when_she_is_exiled_the_charmed_dies_too_and_only_she_has_last_words():
    game = Village(DEAL)
    game.night(charm=9)
    game.day(exile=1)
    assert [event.seats for event in game.told("followed", 12)] == [(9,)]
    assert game.scene.dead == (1, 9)
    assert game.last_words() == [1]
    assert game.causes()[9] == "charm"


def test_when_she_is_poisoned_she_takes_that_nights_choice_and_no_guard_helps():
    game = Village(DEAL)
    game.night(charm=9)
    game.day()
    game.night(charm=10, protect=10, potion=1)
    assert game.dawn == (1, 10)


def test_when_she_is_shot_the_charmed_dies_too():
    game = Village(DEAL)
    game.night(8, charm=9)
    game.last_words()
    game.answer(8, "shoot", 1)
    assert game.scene.dead == (8, 1, 9)
    assert game.last_words() == []


def test_a_duel_kills_her_alone():
    game = Village(DEAL)
    game.night(charm=9)
    game.answer(6, "duel", 1)
    assert game.scene.dead == (1,)
    assert game.told("followed") == []


@pytest.mark.parametrize(("next_choice", "dead"), [(10, (1, 10)), (9, (1, 9)), ("pass", (1,))])
def test_the_charm_lasts_until_her_next_choice_which_may_be_a_pass(next_choice, dead):
    game = Village(DEAL)
    game.night(charm=9)
    game.day()
    game.night(charm=next_choice)
    game.day(exile=1)
    assert game.scene.dead == dead


def test_the_charm_outlasts_a_night_on_which_she_is_frightened():
    game = Village(seated("wolf_beauty nightmare seer witch"))
    game.night(charm=9)
    game.day()
    game.night(frighten=1)
    game.day(exile=1)
    assert game.scene.dead == (1, 9)


def test_the_death_of_the_charmed_does_nothing_to_her_and_nobody_dies_twice():
    game = Village(DEAL)
    game.night(9, charm=9)
    assert game.dawn == (9,)
    game.day(exile=1)
    assert game.told("followed") == []
    assert game.causes()[9] == "attack"


def test_she_cannot_self_destruct_and_the_pack_cannot_pick_her():
    game = Village(DEAL, self_destruct=True)
    assert game.asked("kill") == [1, 2, 3]
    assert game.choices(1, "kill") == game.choices(2, "kill") == "2 3 4 5 6 7 8 9 10 11 12 pass"
    game.night(check=1)
    assert game.view(4).shown == (("1", "wolf"),)
    assert game.asked("explode") == [2, 3]


def test_as_the_last_wolf_she_loses_even_if_she_takes_the_last_god():
    game = Village(seated("wolf_beauty seer", 6))
    game.night(charm=2)
    game.day(exile=1)
    assert game.alive == (3, 4, 5, 6)
    assert game.result.winners == {2, 3, 4, 5, 6}
