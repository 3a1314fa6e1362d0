import pytest

from tests.rules.classic.village import HUNTER, Village


@pytest.mark.parametrize(
    ("protect", "potion", "dead"),
    [
        (9, "pass", ()),
        (10, "pass", (9,)),
        (10, "save", ()),
        (9, "save", (9,)),
        (9, 9, (9,)),
        (10, 10, (9, 10)),
    ],
)
def test_who_dies_when_the_wolves_attack_seat_nine(protect, potion, dead):
    game = Village(HUNTER)
    game.night(9, protect=protect, potion=potion)
    assert game.told("dawned")[0].dead == dead


def test_a_hunter_both_guarded_and_saved_dies_as_if_attacked_and_so_shoots():
    game = Village(HUNTER)
    game.night(6, protect=6, potion="save")
    game.last_words()
    assert game.asked("shoot") == [6]


def test_the_witch_is_told_of_an_attack_that_was_guarded():
    game = Village(HUNTER)
    game.night(9, protect=9)
    assert game.view(5).shown == (("9", "attacked"),)


def test_the_guard_is_in_time_even_after_the_wolves_and_the_witch():
    game = Village(HUNTER)
    game.all_answer("kill", 7)
    game.answer(5, "potion", "pass")
    game.answer(7, "protect", "7")
    game.expire()
    assert game.told("dawned")[0].dead == ()


def test_the_guard_never_protects_the_same_player_two_nights_running():
    game = Village(HUNTER)
    game.night(protect=9)
    game.day()
    assert game.choices(7, "protect") == "1 2 3 4 5 6 7 8 10 11 12 pass"
    game.night(protect="pass")
    game.day()
    assert "9" in game.prompt(7, "protect").choices


def test_protection_lasts_one_night():
    game = Village(HUNTER)
    game.night(protect=9)
    game.day()
    game.night(9)
    assert game.scene.dead == (9,)
