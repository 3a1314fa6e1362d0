import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("werewolf wolf_king wild_child seer witch knight psychic")


def test_on_the_first_night_only_he_must_pick_a_model_who_is_not_told():
    game = Village(DEAL)
    assert game.kinds == {"follow"}
    assert game.choices(3, "follow") == "1 2 4 5 6 7 8 9 10 11 12"
    game.night(follow=9)
    assert game.knowers("model_chosen") == [3]
    game.day()
    assert game.kinds == {"kill", "check", "inspect"}


def test_his_model_is_drawn_when_time_runs_out():
    game = Village(DEAL)
    game.expire()
    (chosen,) = game.told("model_chosen", 3)
    assert chosen.target in set(game.alive) - {3}


def test_he_alone_is_told_that_he_turns_and_he_meets_the_pack_at_nightfall():
    game, unturned = Village(DEAL), Village(DEAL)
    game.night(9, follow=9)
    unturned.night(9, follow=10)
    assert [event.model for event in game.told("turned", 3)] == [9]
    assert game.view(3).shown == ()
    for seat in set(range(1, 13)) - {3}:
        assert game.view(seat).events == unturned.view(seat).events
    game.day()
    assert game.asked("kill") == [1, 2, 3]
    assert game.view(3).shown == (("1", "werewolf"), ("2", "wolf_king"))
    assert game.told("pack_met", 1)[-1].seats == (1, 2, 3)
    assert game.told("picked", 3) == []


def test_he_looks_good_until_he_turns_and_then_like_any_werewolf():
    game = Village(DEAL)
    game.night(9, follow=9, check=3, inspect=3)
    game.day()
    game.night(check=3, inspect=3)
    assert game.view(4).shown == (("3", "good"), ("3", "wolf"))
    assert game.view(7).shown == (("3", "wild_child"), ("3", "werewolf"))


@pytest.mark.parametrize(("model", "dead"), [(9, 3), (10, 6)])
def test_a_duel_kills_him_from_the_moment_he_turns(model, dead):
    game = Village(DEAL)
    game.night(9, follow=model)
    game.last_words()
    game.answer(6, "duel", 3)
    assert game.scene.dead == (9, dead)


def test_he_turns_before_the_game_is_judged_and_wins_as_a_werewolf():
    game = Village(seated("werewolf seer wild_child", 7))
    game.night(follow=1)
    game.exile(1)
    assert game.asked("kill") == [3]
    game.night(2)
    assert (game.result.winners, game.result.roles[3]) == ({1, 3}, "werewolf")
    assert game.view(3).role == "wild_child"


def test_his_turning_can_leave_no_villager():
    game = Village("werewolf seer wild_child witch guard villager")
    game.night(6, follow=6)
    assert game.verdicts[0] == ("wolves", True, "villagers-devoured")
    assert game.result.winners == {1, 3}


def test_while_his_model_lives_he_is_a_villager():
    game = Village("werewolf seer wild_child witch guard villager")
    game.night(6, follow=2)
    game.day(exile=1)
    assert (game.result.winners, game.result.roles[3]) == ({2, 3, 4, 5, 6}, "wild_child")


@pytest.mark.parametrize(("potion", "exile"), [(9, "pass"), ("pass", 9)])
def test_he_does_not_turn_if_he_dies_with_his_model_or_before(potion, exile):
    game = Village(seated("werewolf seer wild_child witch"))
    game.night(3, follow=9, potion=potion)
    game.exile(exile)
    game.night()
    game.day(exile=1)
    assert game.told("turned", 3) == []
    assert 3 in game.result.winners and game.result.roles[3] == "wild_child"


def test_a_model_who_is_pardoned_has_not_died():
    game = Village(seated("werewolf idiot wild_child"))
    game.night(follow=2)
    game.day(exile=2)
    assert game.asked("kill") == [1]


def test_once_turned_he_is_shown_as_a_werewolf_and_his_grave_is_a_wolfs():
    game = Village(seated("werewolf gravekeeper wild_child"), reveal_on_death=True)
    game.night(9, follow=9)
    game.exile(3)
    game.night()
    assert game.scene.revealed[3] == "werewolf"
    assert game.view(2).shown == (("3", "wolf"),)
