import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("werewolf wolf_king hidden_wolf demon_hunter witch guard")


def second_night():
    game = Village(DEAL)
    game.night(12)
    game.day()
    return game


def test_he_may_hunt_from_the_second_night():
    assert "hunt" not in Village(DEAL).kinds
    game = second_night()
    assert game.choices(4, "hunt") == "1 2 3 5 6 7 8 9 10 11 pass"
    game.night()
    assert game.dawn == ()


@pytest.mark.parametrize(
    ("prey", "dead", "cause"), [(1, 1, "hunt"), (3, 3, "hunt"), (9, 4, "failed-hunt")]
)
def test_a_wolf_dies_at_dawn_and_otherwise_he_does_and_no_guard_stops_it(prey, dead, cause):
    game = second_night()
    game.night(hunt=prey, protect=dead)
    assert game.dawn == (dead,)
    assert game.knowers("hunted") == [4]
    assert game.causes()[dead] == cause


def test_the_antidote_does_not_undo_a_failed_hunt():
    game = second_night()
    game.night(4, hunt=9, potion="save")
    assert game.dawn == (4,)


def test_he_hunts_every_night_and_even_on_the_night_of_his_death():
    game = second_night()
    game.night(hunt=1)
    game.day()
    game.night(4, hunt=3)
    assert game.dawn == (3, 4)


@pytest.mark.parametrize(("potion", "shooters"), [("pass", [2]), (2, [])])
def test_a_hunted_wolf_king_shoots_unless_he_was_poisoned_too(potion, shooters):
    game = second_night()
    game.night(hunt=2, potion=potion)
    assert game.asked("shoot") == shooters


def test_poison_does_not_kill_him_and_is_spent():
    game = Village(DEAL)
    game.night(potion=4)
    assert game.dawn == ()
    game.day()
    game.all_answer("kill", 9)
    assert game.choices(5, "potion") == "save pass"


def test_an_attack_kills_him_even_when_he_is_poisoned_too():
    game = Village(DEAL)
    game.night(4, potion=4)
    assert game.dawn == (4,)
    assert game.causes()[4] == "attack"
