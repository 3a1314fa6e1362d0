import pytest

from tests.rules.classic.village import Village, seated

DEAL = seated("ghost_rider werewolf gargoyle seer witch psychic demon_hunter guard hunter")


@pytest.mark.parametrize(
    ("power", "seat", "shown"),
    [
        ({"check": 1}, 4, (("1", "wolf"),)),
        ({"inspect": {6: 1}}, 6, (("1", "ghost_rider"),)),
        ({"potion": 1}, 5, ()),
    ],
)
def test_a_good_player_who_looks_at_him_or_poisons_him_dies_with_the_result(power, seat, shown):
    game = Village(DEAL)
    game.night(protect=seat, **power)
    assert game.dawn == (seat,)
    assert game.view(seat).shown == shown
    assert game.causes()[seat] == "reflected"


def test_that_happens_once_and_later_poison_is_only_wasted():
    game = Village(DEAL)
    game.night(check=1)
    game.day()
    game.night(inspect={6: 1}, potion=1)
    assert game.dawn == ()
    game.day()
    game.all_answer("kill", 10)
    assert game.choices(5, "potion") == "save pass"


def test_of_a_seer_and_a_witch_in_one_night_the_one_who_looked_dies():
    game = Village(DEAL)
    game.night(check=1, potion=1)
    assert game.dawn == (4,)


def test_of_two_who_look_in_one_night_only_one_dies_whoever_answered_first():
    dawns = set()
    for looks in [(4, "check"), (6, "inspect")], [(6, "inspect"), (4, "check")]:
        game = Village(DEAL)
        for seat, kind in looks:
            game.answer(seat, kind, 1)
        game.night()
        dawns.add(game.dawn)
    assert dawns in ({(4,)}, {(6,)})


def test_a_wolf_who_inspects_him_lives_and_uses_nothing_up():
    game = Village(DEAL)
    game.night(inspect={3: 1}, protect=1)
    assert (game.dawn, game.view(3).shown) == ((), (("1", "ghost_rider"),))
    game.day()
    game.night(check=1)
    assert game.dawn == (4,)


def test_a_hunt_harms_neither_him_nor_the_demon_hunter():
    game = Village(DEAL)
    game.night()
    game.day()
    game.night(hunt=1)
    assert game.dawn == ()


def test_a_dream_does_not_save_the_seer_and_a_second_dream_kills_him():
    game = Village(seated("ghost_rider werewolf seer dreamweaver"))
    game.night(check=1, dream=3)
    assert game.dawn == (3,)
    for _ in range(2):
        game.day()
        game.night(dream=1)
    assert game.dawn == (1,)


def test_he_cannot_self_destruct_and_the_pack_cannot_pick_him():
    game = Village(DEAL, self_destruct=True)
    assert game.asked("kill") == [1, 2]
    assert game.choices(2, "kill") == "2 3 4 5 6 7 8 9 10 11 12 pass"
    game.night()
    assert game.asked("explode") == [2]


def test_a_shot_kills_him_and_so_does_exile():
    shot, exiled = Village(DEAL), Village(DEAL)
    shot.night(9)
    shot.last_words()
    shot.answer(9, "shoot", 1)
    exiled.night()
    exiled.day(exile=1)
    assert (shot.scene.dead, exiled.scene.dead) == ((9, 1), (1,))
