import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("mechanical_wolf werewolf seer psychic witch hunter guard wolf_king")
LAST_OF_THE_PACK = seated("mechanical_wolf werewolf seer witch guard")


def second_night(learn, deal=DEAL, **powers):
    game = Village(deal)
    game.night(learn=learn, **powers)
    game.day()
    return game


def his_prompts(game):
    return {prompt.kind for prompt in game.view(1).prompts}


def test_on_the_first_night_he_must_pick_a_player_and_alone_is_told_their_role():
    game = Village(DEAL)
    assert game.kinds == {"learn"}
    assert game.choices(1, "learn") == "2 3 4 5 6 7 8 9 10 11 12"
    game.answer(1, "learn", 3)
    assert game.view(1).shown == (("3", "seer"),)
    assert game.knowers("learned") == [1]
    assert his_prompts(game) == set()


def test_his_pick_is_drawn_when_time_runs_out():
    game = Village(DEAL)
    game.expire()
    ((seat, role),) = game.view(1).shown
    assert seat != "1" and role == game.view(int(seat)).role


@pytest.mark.parametrize(("learn", "role"), [(5, "witch"), (9, "villager"), (2, "werewolf")])
def test_an_inspection_shows_that_role_from_the_first_night_and_a_check_a_wolf(learn, role):
    game = Village(DEAL)
    game.night(learn=learn, inspect=1, check=1)
    assert game.view(4).shown == (("1", role),)
    assert game.view(3).shown == (("1", "wolf"),)


@pytest.mark.parametrize(("learn", "kind", "seen"), [(3, "check", "good"), (4, "inspect", "guard")])
def test_from_the_second_night_he_has_the_look_that_he_learned(learn, kind, seen):
    game = second_night(learn)
    assert his_prompts(game) == {kind}
    game.night(**{kind: {1: 7}})
    assert game.view(1).shown[1:] == (("7", seen),)
    assert game.view(learn).shown == ()
    game.day()
    assert his_prompts(game) == {kind}


def test_from_a_witch_he_has_one_poison_with_no_antidote_and_no_news_of_the_attack():
    game = second_night(5)
    game.night(9)
    assert game.told("attack_seen") == []
    game.day()
    game.all_answer("kill", 10)
    assert game.choices(1, "potion") == "2 3 4 5 6 7 8 10 11 12 pass"
    game.night(potion={1: 6, 5: 11})
    assert game.dawn == (6, 10, 11)
    assert game.asked("shoot") == []
    game.day()
    game.all_answer("kill", "pass")
    assert his_prompts(game) == set()


@pytest.mark.parametrize("learn", [6, 8])
def test_from_a_shooter_he_has_a_shot_which_shows_him_as_the_mechanical_wolf(learn):
    game = second_night(learn)
    assert his_prompts(game) == set()
    game.night(1)
    game.answer(1, "shoot", 9)
    assert (game.scene.dead, game.scene.revealed) == ((1, 9), {1: "mechanical_wolf"})


def test_he_has_no_shot_before_the_second_night_or_when_poisoned():
    early, poisoned = Village(DEAL), second_night(6)
    early.night(learn=6)
    early.exile(1)
    poisoned.night(potion=1)
    assert early.asked("shoot") == poisoned.asked("shoot") == []


def test_a_death_still_brings_a_hush_when_only_he_could_shoot():
    game = Village(seated("mechanical_wolf werewolf hunter seer"))
    game.night(3, learn=9)
    game.last_words()
    game.answer(3, "shoot", 12)
    game.day()
    game.night(10)
    assert game.told("hushed")[-1].seat == 10


@pytest.mark.parametrize(
    ("kill", "protect", "potion"),
    [
        (9, {1: 9}, "pass"),
        ("pass", {1: 9}, 9),
        (9, {1: 9}, "save"),
        (9, {1: 9, 7: 9}, "pass"),
        (9, {1: 9, 7: 9}, "save"),
    ],
)
def test_his_protection_stops_poison_too_and_never_clashes(kill, protect, potion):
    game = second_night(7)
    game.night(kill, protect=protect, potion=potion)
    assert game.dawn == ()


def test_like_a_guard_he_may_protect_himself_but_nobody_twice_running():
    game = second_night(7, protect=9)
    assert game.choices(1, "protect") == "1 2 3 4 5 6 7 8 9 10 11 12 pass"
    game.night(protect={1: 10})
    game.day()
    assert "10" not in game.prompt(1, "protect").choices
    assert "10" in game.prompt(7, "protect").choices


def test_from_another_wolf_he_has_one_strike_on_a_night_when_he_picks_the_kill():
    game = second_night(2, LAST_OF_THE_PACK)
    assert his_prompts(game) == set()
    game.night()
    game.exile(2)
    assert his_prompts(game) == {"kill", "strike"}
    game.night()
    game.day()
    game.night(9, strike=10)
    assert game.dawn == (9, 10)
    assert game.knowers("struck") == [1]
    game.day()
    assert his_prompts(game) == {"kill"}


def test_protection_stops_the_strike_which_is_spent_all_the_same():
    game = second_night(2, LAST_OF_THE_PACK, potion=2)
    game.night(strike=10, protect=10)
    assert game.dawn == ()
    game.day()
    assert his_prompts(game) == {"kill"}


def test_the_witch_hears_of_the_kill_and_not_of_the_strike():
    game = second_night(2, LAST_OF_THE_PACK, potion=2)
    game.night(9, strike=10, potion="save")
    assert game.view(4).shown == (("9", "attacked"),)
    assert game.dawn == (10,)


@pytest.mark.parametrize("wolf", ["wolf_beauty", "nightmare", "white_wolf_king", "blood_moon"])
def test_from_a_wolf_with_a_power_he_has_the_strike_and_not_that_power(wolf):
    game = second_night(2, seated(f"mechanical_wolf {wolf} seer witch"), potion=2)
    assert his_prompts(game) == {"kill", "strike"}


def test_from_the_wolf_king_he_has_no_strike():
    game = second_night(2, seated("mechanical_wolf wolf_king seer witch"), potion=2)
    assert his_prompts(game) == {"kill"}


@pytest.mark.parametrize("role", ["villager", "knight", "idiot", "magician", "crow"])
def test_other_roles_give_him_nothing(role):
    game = second_night(3, seated(f"mechanical_wolf werewolf {role} seer"))
    assert his_prompts(game) == set()
    game.night()
    assert his_prompts(game) <= {"speak"}
    game.day(exile=1)
    assert 1 not in game.alive


def test_he_ends_the_game_as_the_mechanical_wolf():
    game = Village(seated("mechanical_wolf seer", 6))
    game.night(2, learn=2)
    assert (game.result.winners, game.result.roles[1]) == ({1}, "mechanical_wolf")
