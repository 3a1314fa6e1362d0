import pytest

from tests.rules.classic.village import NINE, SIX, TEN, Village
from wolfmoot import Refused


def victim(game):
    return game.told("kill_decided")[-1].target


def test_the_wolves_and_the_seer_wake_together_and_the_witch_once_the_wolves_have_decided():
    game = Village(SIX)
    assert (game.asked("kill"), game.asked("check"), game.asked("potion")) == ([1, 2], [3], [])
    game.all_answer("kill", 5)
    assert game.kinds == {"check", "potion"}
    game.answer(4, "potion", "pass")
    assert game.scene.dark
    game.answer(3, "check", "1")
    assert not game.scene.dark


def test_running_out_of_time_is_passing():
    game = Village(SIX)
    game.expire()
    game.expire()
    assert game.told("dawned")[0].dead == ()
    assert game.view(3).shown == game.view(4).shown == ()


def test_a_wolf_may_pick_anyone_and_change_the_pick_in_sight_of_the_pack_alone():
    game = Village(NINE)
    assert game.choices(1, "kill") == "1 2 3 4 5 6 7 8 9 pass"
    for pick in ("2", "pass", "7"):
        game.answer(1, "kill", pick)
    assert [(p.seat, p.target) for p in game.told("picked", 3)] == [(1, 2), (1, None), (1, 7)]
    assert game.told("picked", 4) == []


def test_the_last_pick_decides_the_kill_at_once_for_the_option_with_most_picks():
    game = Village(NINE)
    for wolf, pick in {1: "7", 2: "8", 3: "8"}.items():
        game.answer(wolf, "kill", pick)
    assert victim(game) == 8
    with pytest.raises(Refused):
        game.answer(1, "kill", "9")


def test_no_kill_can_win_like_any_other_pick():
    game = Village(NINE)
    for wolf, pick in {1: "7", 2: "pass", 3: "pass"}.items():
        game.answer(wolf, "kill", pick)
    assert victim(game) is None


def test_at_the_deadline_only_the_picks_made_count():
    game = Village(NINE)
    game.answer(2, "kill", "9")
    game.expire()
    assert victim(game) == 9


def test_a_tied_kill_is_drawn_from_the_tied_options():
    victims = set()
    for seed in range(20):
        game = Village(SIX, seed)
        game.answer(1, "kill", "5")
        game.answer(2, "kill", "pass")
        victims.add(victim(game))
    assert victims == {5, None}


def test_a_dead_wolf_neither_picks_nor_hears_the_den():
    game = Village(NINE)
    game.night()
    game.day(exile=1)
    game.last_words()
    assert game.asked("kill") == [2, 3]
    game.all_answer("kill", 7)
    assert [len(game.told("kill_decided", wolf)) for wolf in (1, 2)] == [1, 2]


def test_the_seer_learns_only_wolf_or_good():
    game = Village(TEN)
    assert game.choices(4, "check") == "1 2 3 5 6 7 8 9 10 pass"
    game.night(7, check=1)
    game.day()
    assert game.choices(4, "check") == "1 2 3 5 6 8 9 10 pass"
    game.night(check=5)
    assert game.view(4).shown == (("1", "wolf"), ("5", "good"))
    assert [check.night for check in game.told("checked", 4)] == [1, 2]
    assert game.told("checked", 1) == game.told("checked", 5) == []


def test_the_witch_is_told_who_was_attacked_and_saves_them():
    game = Village(SIX)
    game.all_answer("kill", 5)
    assert game.view(4).shown == (("5", "attacked"),)
    assert game.choices(4, "potion") == "save 1 2 3 5 6 pass"
    game.answer(4, "potion", "save")
    with pytest.raises(Refused):
        game.answer(4, "potion", "1")
    game.expire()
    assert game.alive == (1, 2, 3, 4, 5, 6)


def test_the_witch_is_told_when_nobody_was_attacked():
    game = Village(SIX)
    game.all_answer("kill", "pass")
    assert [news.victim for news in game.told("attack_seen", 4)] == [None]
    assert game.choices(4, "potion") == "1 2 3 5 6 pass"


def test_without_the_antidote_the_witch_is_told_nothing_and_without_either_potion_she_sleeps():
    game = Village(TEN)
    game.night(7, potion="save")
    game.day()
    game.all_answer("kill", 8)
    assert game.view(5).shown == (("7", "attacked"),)
    assert game.choices(5, "potion") == "1 2 3 4 6 7 8 9 10 pass"
    game.answer(5, "potion", "2")
    game.expire()
    assert game.alive == (1, 3, 4, 5, 6, 7, 9, 10)
    game.day()
    game.all_answer("kill", 9)
    assert game.kinds == {"check"}


def test_with_only_the_antidote_the_witch_still_wakes():
    game = Village(TEN)
    game.night(potion=2)
    game.day()
    game.all_answer("kill", 7)
    assert game.choices(5, "potion") == "save pass"


@pytest.mark.parametrize(
    ("options", "nights"),
    [
        ({}, [True, False]),
        ({"witch_self_save": "never"}, [False, False]),
        ({"witch_self_save": "always"}, [True, True]),
    ],
)
def test_when_the_witch_may_save_herself(options, nights):
    first, second = Village(NINE, **options), Village(NINE, **options)
    second.night()
    second.day()
    for game, may in zip((first, second), nights, strict=True):
        game.all_answer("kill", 5)
        assert game.view(5).shown == (("5", "attacked"),)
        assert ("save" in game.prompt(5, "potion").choices) is may


def test_a_seer_and_a_witch_attacked_tonight_still_act():
    game = Village(NINE)
    game.all_answer("kill", 4)
    game.answer(5, "potion", "pass")
    game.answer(4, "check", "1")
    assert game.view(4).shown == (("1", "wolf"),)
    game.day()
    game.night(5, potion=1)
    assert game.alive == (2, 3, 6, 7, 8, 9)


def test_nobody_is_heard_at_night():
    game = Village(SIX)
    game.say(3, "I'm the seer")
    assert game.view(5).heard == ()
