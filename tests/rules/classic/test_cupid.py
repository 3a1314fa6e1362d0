import pytest

from tests.rules.classic.village import Clocked, Village, seated
from wolfmoot import Refused

DEAL = seated("werewolf werewolf cupid seer witch guard")
SMALL = seated("werewolf werewolf cupid witch", 7)


def test_on_the_first_night_only_he_must_bind_two_players():
    game = Village(DEAL)
    assert game.kinds == {"bind"}
    assert game.choices(3, "bind") == "1 2 3 4 5 6 7 8 9 10 11 12"
    for choices in ("pass",), (9,), (9, 9):
        with pytest.raises(Refused):
            game.answer(3, "bind", *choices)
    game.night(bind=(9, 10), check=3)
    assert game.view(4).shown == (("3", "good"),)
    game.day()
    assert game.kinds == {"kill", "check", "protect"}


def test_the_lovers_are_drawn_when_time_runs_out():
    game = Village(DEAL)
    game.expire()
    (bound,) = game.told("bound", 3)
    assert len(set(bound.seats)) == 2
    assert game.knowers("in_love") == sorted(bound.seats)


@pytest.mark.parametrize(
    ("lovers", "allies"), [((4, 9), []), ((1, 2), []), ((1, 9), [1, 3, 9]), ((1, 3), [1, 3])]
)
def test_the_lovers_learn_each_others_seat_and_whether_they_are_a_team(lovers, allies):
    game = Village(DEAL)
    game.answer(3, "bind", *lovers)
    assert (game.knowers("bound"), game.knowers("in_love")) == ([3], list(lovers))
    assert game.knowers("allied") == allies
    assert all(len(game.told("allied", seat)) == 1 for seat in allies)
    for lover, other in lovers, lovers[::-1]:
        assert game.view(lover).shown[-1] == (str(other), "lover")


@pytest.mark.parametrize("victim", [9, 10])
def test_they_die_together_at_night_and_no_guard_helps(victim):
    game = Village(DEAL)
    game.night(victim, bind=(9, 10), protect=19 - victim)
    assert game.dawn == (9, 10)
    assert game.causes()[19 - victim] == "heartbreak"


def test_they_die_together_by_day_even_after_cupid():
    game = Village(DEAL)
    game.night(3, bind=(9, 10))
    game.day(exile=10)
    assert [event.seats for event in game.told("followed")] == [(9,)]
    assert game.last_words() == [10]


@pytest.mark.parametrize(("lovers", "winners"), [((5, 6), {3, 4, 5, 6, 7}), ((1, 2), {4, 5, 6, 7})])
def test_when_the_good_win_he_wins_with_two_good_lovers(lovers, winners):
    game = Village(SMALL)
    game.night(bind=lovers, potion=1)
    if not game.result:
        game.day(exile=2)
    assert game.result.winners == winners


@pytest.mark.parametrize(("lovers", "winners"), [((5, 6), {1, 2}), ((1, 2), {1, 2, 3})])
def test_when_the_wolves_win_he_wins_with_two_wolves(lovers, winners):
    game = Village(SMALL)
    game.night(4, bind=lovers)
    assert game.result.winners == winners


def test_he_is_a_villager_whom_the_wolves_must_kill_even_when_he_is_on_their_side():
    game = Village("werewolf werewolf cupid seer witch guard knight villager")
    game.night(8, bind=(1, 2))
    assert game.result is None
    game.day(exile=3)
    assert game.verdicts[0] == ("wolves", True, "villagers-devoured")
    assert game.result.winners == {1, 2, 3}


@pytest.mark.parametrize("cupid_dies", [False, True])
def test_while_a_wolf_and_a_good_lover_live_nobody_wins_until_they_are_alone(cupid_dies):
    game = Village(SMALL)
    game.night(4, bind=(1, 5), potion=3 if cupid_dies else "pass")
    game.exile(6)
    game.night(7)
    assert game.result is None
    game.day(exile=2)
    assert game.result.winners == {1, 3, 5}


def test_a_cupid_who_bound_himself_to_a_wolf_wins_as_one_of_two():
    game = Village(seated("werewolf cupid witch", 6))
    game.night(3, bind=(1, 2), potion=4)
    game.exile(5)
    game.night(6)
    assert game.result.winners == {1, 2}


def test_if_those_lovers_die_all_three_lose_whoever_wins():
    good, wolves = Village(SMALL), Village(SMALL)
    good.night(bind=(1, 5), potion=2)
    good.day(exile=5)
    assert good.result.winners == {4, 6, 7}
    wolves.night(4, bind=(1, 5))
    wolves.day(exile=5)
    assert wolves.result.winners == {2}


def test_a_lone_wolf_is_a_wolf_to_love():
    game = Village(seated("werewolf hidden_wolf cupid seer"))
    game.answer(3, "bind", 2, 9)
    assert game.knowers("allied") == [2, 3, 9]


def test_the_lovers_teams_go_by_the_cards_dealt():
    game = Village(seated("werewolf seer cupid wild_child", 9))
    game.night(9, bind=(4, 5), follow=9)
    assert (game.knowers("turned"), game.knowers("allied")) == ([4], [])
    game.exile(1)
    game.night()
    game.day(exile=4)
    assert {2, 3, 5} <= game.result.winners


def test_the_lovers_alone_share_a_room_at_night_for_as_long_as_they_live():
    game = Clocked(DEAL)
    game.wait_for("kill")
    lovers = game.events("bound")[0].event.seats
    assert game.state.company("lovers") == lovers
    game.night()
    assert game.state.company("lovers") == ()
    game.wait_for_night()
    assert game.state.company("lovers") == lovers
    game.night(kill=lovers[0])
    game.wait_for_night()
    assert game.state.company("lovers") == ()
