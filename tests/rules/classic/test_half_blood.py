import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("werewolf seer half_blood witch", 7)


def test_on_the_first_night_only_he_must_pick_a_model_and_learns_nothing_of_them():
    game = Village(DEAL)
    assert game.kinds == {"follow"}
    assert game.choices(3, "follow") == "1 2 4 5 6 7"
    game.night(follow=1, check=3)
    assert game.knowers("model_chosen") == [3]
    assert game.view(2).shown == (("3", "good"),)
    other = Village(DEAL.replace("werewolf seer", "seer werewolf"))
    other.night(follow=1)
    assert game.view(3).events == other.view(3).events
    game.day()
    assert game.kinds == {"kill", "check"}


def test_his_model_is_drawn_when_time_runs_out():
    game = Village(DEAL)
    game.expire()
    (chosen,) = game.told("model_chosen", 3)
    assert chosen.target in {1, 2, 4, 5, 6, 7}


@pytest.mark.parametrize(("model", "winners"), [(1, {2, 4, 5, 6, 7}), (2, {2, 3, 4, 5, 6, 7})])
def test_when_the_good_win_he_wins_only_with_a_good_model(model, winners):
    game = Village(DEAL)
    game.night(2, follow=model, potion=1)
    assert game.result.winners == winners
    assert game.result.roles[3] == "half_blood"


@pytest.mark.parametrize(("model", "winners"), [(1, {1, 3}), (2, {1})])
def test_whoever_his_model_he_is_a_villager_whom_the_wolves_must_kill(model, winners):
    game = Village("werewolf seer half_blood witch guard villager")
    game.night(6, follow=model)
    assert game.result is None
    game.day(exile=3)
    assert game.verdicts[0] == ("wolves", True, "villagers-devoured")
    assert game.result.winners == winners


def test_a_knight_who_duels_him_dies_even_if_his_model_is_a_wolf():
    game = Village(seated("werewolf knight half_blood seer", 7))
    game.night(follow=1)
    game.answer(2, "duel", 3)
    assert game.scene.dead == (2,)


def test_he_follows_a_wild_child_who_turns():
    game = Village(seated("werewolf seer half_blood wild_child", 8))
    game.night(8, follow={3: 4, 4: 8})
    game.day(exile=2)
    assert game.result.winners == {1, 3, 4}


def test_he_loses_with_a_model_who_loses_as_a_lover():
    game = Village(seated("werewolf seer half_blood cupid", 8))
    game.night(follow=2, bind=(1, 2))
    game.day(exile=1)
    assert game.result.winners == {5, 6, 7, 8}
