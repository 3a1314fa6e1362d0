import pytest

from tests.rules.classic.village import HUNTER, SIX, Village

FEW_VILLAGERS = "werewolf seer witch knight guard villager"
FEW_GODS = "werewolf seer villager villager villager villager"


def test_the_good_side_wins_with_the_last_wolf_and_its_dead_share_the_win():
    game = Village(SIX)
    game.night(5, potion=1)
    game.day(exile=2)
    assert game.result.winners == {3, 4, 5, 6}
    assert game.result.roles == dict(enumerate(SIX.split(), 1))
    assert game.verdicts == [("good", True, "pack-hunted-down"), ("wolves", False, "pack-lost")]
    assert game.prompts == ()


@pytest.mark.parametrize(
    ("deal", "kill", "potion", "reason", "wins_under"),
    [
        (FEW_VILLAGERS, 6, "pass", "villagers-devoured", {"side_or_parity", "side"}),
        (FEW_GODS, 2, "pass", "gods-devoured", {"side_or_parity", "side"}),
        (SIX, 3, 5, "parity-reached", {"side_or_parity"}),
    ],
)
@pytest.mark.parametrize("rule", ["side_or_parity", "side", "all"])
def test_how_the_wolves_win(deal, kill, potion, reason, wins_under, rule):
    game = Village(deal, wolf_win=rule)
    game.night(kill, potion=potion)
    if rule in wins_under:
        assert game.verdicts[0] == ("wolves", True, reason)
        assert game.prompts == ()
    else:
        assert game.result is None


def test_wolves_who_must_kill_everyone_win_with_the_last_good_player():
    game = Village(SIX, wolf_win="all")
    game.night(3, potion=5)
    game.day(exile=4)
    game.last_words()
    game.night(6)
    assert game.result.winners == {1, 2}
    assert game.verdicts == [("wolves", True, "village-devoured"), ("good", False, "village-lost")]


def test_a_dawn_that_wins_for_both_sides_wins_for_the_good():
    game = Village(FEW_VILLAGERS)
    game.night(6, potion=1)
    assert game.result.winners == {2, 3, 4, 5, 6}


def test_a_dawns_deaths_are_judged_together():
    game = Village(SIX)
    game.night(3)
    game.day()
    game.night(5, potion=1)
    assert game.alive == (2, 4, 6)
    assert game.result is None


@pytest.mark.parametrize(("seat", "winner"), [(1, 2), (2, 1)])
def test_a_shooter_whose_death_decides_the_game_has_no_last_words_and_no_shot(seat, winner):
    game = Village("wolf_king hunter villager villager villager villager")
    game.night()
    game.day(exile=seat)
    assert winner in game.result.winners
    assert game.prompts == ()


def test_a_shot_can_win_the_game():
    game = Village("werewolf hunter seer villager villager villager")
    game.night(2)
    game.last_words()
    game.answer(2, "shoot", "1")
    assert game.result.winners == {2, 3, 4, 5, 6}


def test_the_ending_tells_every_secret_action():
    game = Village(HUNTER.removesuffix(" villager" * 3))
    game.answer(4, "check", "1")
    game.answer(7, "protect", "6")
    for wolf, pick in {1: "6", 2: "6", 3: "pass"}.items():
        game.answer(wolf, "kill", pick)
    game.answer(5, "potion", "save")
    game.last_words()
    game.answer(6, "shoot", "pass")
    game.day()
    game.night()
    game.day()
    game.night(9, check=5, potion=2)
    log = [(deed.day, deed.act, *map(int, deed.places)) for deed in game.told("ended")[0].log]
    assert log == [
        (1, "check-wolf", 4, 1),
        (1, "guard", 7, 6),
        (1, "pick", 1, 6),
        (1, "pick", 2, 6),
        (1, "pick-nobody", 3),
        (1, "attack", 6),
        (1, "save", 5, 6),
        (1, "rescues-cancel", 6),
        (1, "hold-fire", 6),
        (2, "check-nobody", 4),
        (2, "guard-nobody", 7),
        (2, "no-attack"),
        (2, "no-potion", 5),
        (3, "check-good", 4, 5),
        (3, "guard-nobody", 7),
        (3, "attack", 9),
        (3, "poison", 5, 2),
    ]
