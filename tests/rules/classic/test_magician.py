import pytest

from tests.rules.classic.village import Village, seated
from wolfmoot import Refused

DEAL = seated("werewolf wolf_king magician seer witch hunter psychic")


def test_he_exchanges_two_seats_before_the_others_act_and_nobody_else_is_told():
    game, still = Village(DEAL), Village(DEAL)
    assert game.kinds == {"juggle"}
    game.night(juggle=(3, 9))
    still.night()
    assert [event.seats for event in game.told("juggled", 3)] == [(3, 9)]
    for seat in set(game.alive) - {3}:
        assert game.view(seat).events == still.view(seat).events


@pytest.mark.parametrize("choices", [(9,), (9, 9), (9, 10, 11), (9, "pass"), (9, 13)])
def test_he_needs_two_different_seats(choices):
    with pytest.raises(Refused):
        Village(DEAL).answer(3, "juggle", *choices)


def test_each_seat_can_be_used_once_and_only_while_it_lives():
    game = Village(DEAL)
    game.night(12, juggle=(3, 9))
    game.day()
    assert game.choices(3, "juggle") == "1 2 4 5 6 7 8 10 11 pass"


def test_he_is_not_asked_once_he_has_no_two_seats_left():
    game = Village(seated("werewolf magician", 7))
    for seats in (1, 2), (3, 4), (5, 6):
        game.night(juggle=seats)
        game.day()
    assert game.kinds == {"kill"}


@pytest.mark.parametrize(("kill", "dead"), [(9, 10), (10, 9), (11, 11)])
def test_what_is_aimed_at_one_lands_on_the_other(kill, dead):
    game = Village(DEAL)
    game.night(kill, juggle=(9, 10))
    assert game.dawn == (dead,)
    assert [event.target for event in game.told("kill_decided")] == [kill]


def test_results_name_the_seat_that_was_chosen():
    game = Village(DEAL)
    game.night(juggle=(2, 9), check=9, inspect=2)
    assert game.view(4).shown == (("9", "wolf"),)
    assert game.view(7).shown == (("2", "villager"),)


def test_the_exchange_lasts_that_night_and_moves_no_shot_or_vote():
    game = Village(DEAL)
    game.night(6, juggle=(9, 10))
    game.last_words()
    game.answer(6, "shoot", 9)
    assert game.scene.dead == (6, 9)
    game.day()
    game.night(10, juggle=(11, 12))
    assert game.dawn == (10,)
    game.day(exile=11)
    assert game.scene.dead == (6, 9, 10, 11)


def test_the_exchange_holds_on_the_night_when_he_dies():
    game = Village(DEAL)
    game.night(9, juggle=(3, 9), potion=3)
    assert game.dawn == (3, 9)
    assert [game.causes()[seat] for seat in (3, 9)] == ["attack", "poison"]


def test_a_frightened_magicians_exchange_fails_and_its_seats_are_spent():
    game = Village(seated("nightmare werewolf magician seer"))
    assert game.kinds == {"frighten", "juggle"}
    game.night(9, frighten=3, juggle=(9, 10))
    assert game.dawn == (9,)
    assert game.knowers("frightened") == [3]
    game.day()
    assert game.choices(3, "juggle") == "1 2 3 4 5 6 7 8 11 12 pass"
