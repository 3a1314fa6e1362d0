import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("blood_moon werewolf gargoyle seer witch hunter guard idiot")
ALONE = seated("blood_moon seer witch hunter", 7)


def sealed(deal=DEAL, **powers):
    game = Village(deal)
    game.night(**powers)
    game.answer(1, "explode", "yes")
    return game


def reprieved(deal=ALONE, **powers):
    game = Village(deal)
    game.night(**powers)
    game.day(exile=1)
    return game


def test_he_may_self_destruct_where_no_other_wolf_can():
    game = Village(DEAL)
    game.night()
    assert game.asked("explode") == [1]
    game.answer(1, "explode", "yes")
    assert (game.scene.dead, game.scene.revealed) == ((1,), {1: "blood_moon"})


def test_the_next_night_no_god_is_prompted_and_each_is_told_why():
    game = sealed()
    assert game.kinds == {"kill", "inspect"}
    assert game.knowers("sealed") == [4, 5, 6, 7, 8]
    game.answer(3, "inspect", 4)
    game.answer(2, "kill", 9)
    assert game.dawn == (9,)
    assert [event.night for event in game.told("attack_seen", 5)] == [1]


def test_the_seal_lasts_one_night():
    game = sealed()
    game.night()
    game.day()
    game.night(9, check=2, protect=10, potion="save")
    assert game.dawn == ()
    assert len(game.told("sealed", 4)) == 1


def test_a_dead_god_is_not_told():
    game = Village(DEAL)
    game.night(4)
    game.last_words()
    game.answer(1, "explode", "yes")
    assert game.knowers("sealed") == [5, 6, 7, 8]


def test_a_sealed_hunter_keeps_his_shot():
    game = sealed()
    game.night(6)
    assert game.asked("shoot") == [6]


def test_a_sealed_magician_is_not_prompted():
    game = sealed(seated("blood_moon werewolf magician"))
    assert game.kinds == {"kill"}
    assert game.knowers("sealed") == [3]


def test_a_sealed_dreamweaver_has_no_dreamer_so_the_next_dream_is_a_first():
    game = sealed(seated("blood_moon werewolf dreamweaver"), dream=9)
    assert game.kinds == {"kill"}
    game.night()
    game.day()
    game.night(dream=9)
    assert game.scene.dead == (1,)


def test_another_wolfs_self_destruction_seals_nobody():
    game = Village(DEAL, self_destruct=True)
    game.night()
    game.answer(2, "explode", "yes")
    assert game.knowers("sealed") == []
    assert game.asked("check") == [4]


@pytest.mark.parametrize("other", ["werewolf", "hidden_wolf"])
def test_exiled_while_any_other_wolf_lives_he_dies_like_anyone(other):
    game = reprieved(seated(f"blood_moon {other} seer"))
    assert (game.scene.dead, game.scene.revealed) == ((1,), {})
    assert game.last_words() == [1]
    assert game.kinds == {"kill", "check"}


def test_exiled_as_the_last_wolf_he_is_shown_attacks_once_more_and_then_dies():
    game = reprieved()
    assert (game.scene.dead, game.scene.revealed) == ((), {1: "blood_moon"})
    assert game.kinds == {"kill", "check"}
    game.night(5)
    assert game.dawn == (5,)
    assert [event.seat for event in game.told("reprieve_ended")] == [1]
    assert game.result.winners == {2, 3, 4, 5, 6, 7}
    assert game.causes() == {5: "attack", 1: "reprieve"}


def test_his_last_attack_is_judged_first_and_can_win():
    game = reprieved(seated("blood_moon seer", 6))
    game.night(2)
    assert game.result.winners == {1}


def test_the_gods_can_stop_his_last_attack():
    game = reprieved(seated("blood_moon guard", 6))
    game.night(2, protect=2)
    assert game.result.winners == {2, 3, 4, 5, 6}


@pytest.mark.parametrize(("god", "power"), [("witch", "potion"), ("demon_hunter", "hunt")])
def test_he_cannot_be_killed_before_that_attack_is_judged(god, power):
    game = reprieved(seated(f"blood_moon {god}", 6))
    game.night(2, **{power: 1})
    assert game.dawn == (2,)
    assert game.result.winners == {1}


def test_a_hunter_whom_he_attacks_then_has_no_need_to_shoot():
    game = reprieved()
    game.night(4)
    assert game.result.winners == {2, 3, 4, 5, 6, 7}


def test_as_the_last_wolf_he_has_no_reprieve_from_poison_or_his_own_blast():
    poisoned = Village(ALONE)
    poisoned.night(potion=1)
    assert poisoned.result.winners == sealed(ALONE).result.winners == {2, 3, 4, 5, 6, 7}
