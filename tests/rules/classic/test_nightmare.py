import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("nightmare werewolf wolf_king seer witch hunter guard gargoyle")


def test_he_chooses_before_the_pack_has_met():
    game = Village(DEAL)
    assert game.kinds == {"frighten"}
    assert game.choices(1, "frighten") == "2 3 4 5 6 7 8 9 10 11 12 pass"
    assert game.knowers("pack_met") == game.knowers("packmate") == []
    game.answer(1, "frighten", "pass")
    assert game.knowers("pack_met") == game.asked("kill") == [1, 2, 3]
    assert game.view(2).shown == (("1", "nightmare"), ("3", "wolf_king"))
    game.night()
    game.day()
    game.night()
    assert len(game.told("pack_met")) == 1


@pytest.mark.parametrize(("seat", "kind"), [(4, "check"), (7, "protect"), (8, "inspect")])
def test_the_frightened_player_alone_is_told_and_has_no_prompt_for_one_night(seat, kind):
    game = Village(DEAL)
    game.answer(1, "frighten", seat)
    assert (game.knowers("frightened"), game.knowers("haunted")) == ([seat], [1])
    assert game.kinds == {"kill", "check", "protect", "inspect"} - {kind}
    game.night()
    game.day()
    game.answer(1, "frighten", "pass")
    assert game.asked(kind) == [seat]


def test_a_frightened_villager_is_told_too_and_nobody_else_can_tell():
    quiet, haunted = Village(DEAL), Village(DEAL)
    quiet.night(12)
    haunted.night(12, frighten=9)
    assert haunted.knowers("frightened") == [9]
    for seat in (2, 4, 5, 10):
        assert haunted.view(seat).events == quiet.view(seat).events


def test_he_never_frightens_the_same_player_twice_running():
    game = Village(DEAL)
    game.night(frighten=9)
    game.day()
    assert game.choices(1, "frighten") == "2 3 4 5 6 7 8 10 11 12 pass"
    game.night()
    game.day()
    assert "9" in game.prompt(1, "frighten").choices


@pytest.mark.parametrize(("frighten", "shooters"), [(6, []), (9, [6])])
def test_a_frightened_hunter_who_dies_that_night_has_no_shot(frighten, shooters):
    game = Village(DEAL)
    game.night(6, frighten=frighten)
    game.last_words()
    assert game.asked("shoot") == shooters
    assert [event.poisoned for event in game.told("disarmed", 6)] == ([] if shooters else [False])


def test_he_has_his_shot_again_by_day():
    game = Village(DEAL)
    game.night(frighten=6)
    game.exile(6)
    assert game.asked("shoot") == [6]


def test_he_has_it_even_when_he_is_shot_at_that_dawn():
    game = Village(DEAL)
    game.night(3, frighten=6)
    game.last_words()
    game.answer(3, "shoot", 6)
    assert game.asked("shoot") == [6]


def test_there_is_no_attack_when_a_pack_wolf_is_frightened():
    game = Village(DEAL)
    game.answer(1, "frighten", 2)
    assert game.asked("kill") == []
    assert game.knowers("attack_barred") == [1, 2, 3]
    game.night(potion=9)
    assert [event.victim for event in game.told("attack_seen", 5)] == [None]
    assert game.dawn == (9,)
    game.day()
    game.night(10)
    assert game.dawn == (10,)


def test_a_frightened_lone_wolf_does_not_stop_the_attack():
    game = Village(DEAL)
    game.night(9, frighten=8)
    assert game.dawn == (9,)


def test_a_guard_who_was_frightened_may_go_back_to_the_same_player():
    game = Village(DEAL)
    game.night(protect=9)
    game.day()
    game.night(frighten=7)
    game.day()
    game.night(9, protect=9)
    assert game.dawn == ()


def test_he_may_self_destruct_and_is_asked_no_more():
    game = Village(DEAL, self_destruct=True)
    game.night()
    game.answer(1, "explode", "yes")
    assert game.kinds == {"kill", "check", "protect", "inspect"}
