import pytest

from tests.rules.classic.village import HUNTER, TEN, Village

SHOOTERS = pytest.mark.parametrize(("seat", "role"), [(1, "wolf_king"), (6, "hunter")])


@SHOOTERS
def test_an_exiled_shooter_shoots_after_his_last_words_and_is_shown(seat, role):
    game = Village(HUNTER)
    game.night()
    game.day(exile=seat)
    assert game.kinds == {"last_words"}
    game.last_words()
    assert game.prompt(seat, "shoot").choices == (*map(str, game.alive), "pass")
    game.answer(seat, "shoot", "9")
    assert game.scene.revealed == {seat: role}
    assert game.scene.dead == (seat, 9)
    assert game.kinds == {"kill", "check", "protect"}


def test_a_shot_at_dawn_waits_for_all_the_last_words_and_the_one_shot_does_not_speak():
    game = Village(TEN)
    game.night(1, potion=8)
    assert game.last_words() == [1, 8]
    game.answer(1, "shoot", "4")
    assert sorted(game.speeches()) == [2, 3, 5, 6, 7, 9, 10]


def test_a_shooter_attacked_on_a_later_night_shoots_without_last_words():
    game = Village(HUNTER)
    game.night()
    game.day()
    game.night(6)
    assert game.kinds == {"shoot"}


@SHOOTERS
@pytest.mark.parametrize("attacked_too", [False, True])
def test_a_poisoned_shooter_cannot_shoot_and_he_alone_is_told_why(seat, role, attacked_too):
    game = Village(HUNTER)
    game.night(seat if attacked_too else "pass", potion=seat)
    game.last_words()
    assert game.kinds == {"speak"}
    assert [other for other in range(1, 13) if game.told("disarmed", other)] == [seat]


@pytest.mark.parametrize(
    "hold_fire", [Village.expire, lambda game: game.all_answer("shoot", "pass")]
)
def test_holding_fire_looks_the_same_as_having_no_gun(hold_fire):
    king = Village(TEN)
    plain = Village(TEN.replace("wolf_king werewolf", "werewolf wolf_king"))
    for game in (king, plain):
        game.night(1)
        game.last_words()
    assert king.view(7).events == plain.view(7).events[: len(king.view(7).events)]
    hold_fire(king)
    assert king.view(7).events == plain.view(7).events


def test_a_hunter_shot_by_the_wolf_king_shoots_in_turn():
    game = Village(HUNTER)
    game.night()
    game.day(exile=1)
    game.last_words()
    game.answer(1, "shoot", "6")
    assert game.kinds == {"shoot"}
    game.answer(6, "shoot", "2")
    assert game.scene.dead == (1, 6, 2)
    assert game.scene.revealed == {1: "wolf_king", 6: "hunter"}
    assert "kill" in game.kinds


def test_once_every_shooter_is_shown_a_death_brings_no_hush():
    game = Village(TEN)
    game.night(1)
    game.last_words()
    game.answer(1, "shoot", "7")
    game.day(exile=8)
    game.last_words()
    assert [hush.seat for hush in game.told("hushed")] == [1]


def test_where_the_dead_are_shown_only_a_shooter_brings_a_hush():
    game = Village(HUNTER, reveal_on_death=True)
    game.night(6, potion=9)
    game.last_words()
    assert game.asked("shoot") == [6]
    game.expire()
    assert [hush.seat for hush in game.told("hushed")] == [6]
