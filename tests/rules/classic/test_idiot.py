from tests.rules.classic.village import Village

DEAL = "werewolf werewolf idiot seer villager villager villager"


def pardoned(deal=DEAL, **options):
    game = Village(deal, **options)
    game.night()
    game.day(exile=3)
    return game


def test_the_idiot_is_shown_instead_of_exiled_and_night_follows_with_no_last_words():
    game = pardoned()
    assert 3 in game.alive
    assert game.scene.revealed == {3: "idiot"}
    assert game.scene.badges == {"voteless": (3,)}
    assert game.kinds == {"kill", "check"}


def test_a_shown_idiot_speaks_but_has_no_part_in_a_vote_or_a_run_off():
    game = pardoned()
    game.night()
    assert 3 in game.speeches()
    assert game.asked("vote") == [1, 2, 4, 5, 6, 7]
    assert game.choices(1, "vote") == "1 2 4 5 6 7 pass"
    game.vote({1: [4], 4: [1]})
    game.speeches()
    assert game.asked("vote") == [2, 5, 6, 7]


def test_a_shown_idiot_is_a_living_god_until_the_wolves_kill_him():
    game = pardoned()
    game.night(4)
    assert game.result is None
    game.day()
    game.night(3)
    assert game.verdicts[0] == ("wolves", True, "gods-devoured")


def test_a_shown_idiot_keeps_the_wolves_from_parity():
    game = pardoned("werewolf werewolf idiot seer villager villager")
    game.night(5)
    assert game.alive == (1, 2, 3, 4, 6)
    assert game.result is None
    game.day(exile=4)
    assert game.verdicts[0] == ("wolves", True, "parity-reached")


def test_an_idiot_sheriff_gives_up_the_badge_to_someone_who_can_vote():
    game = Village(DEAL, sheriff=True)
    game.night()
    game.stand(3)
    game.day(exile=3)
    assert game.choices(3, "badge") == "1 2 4 5 6 7 pass"
    game.answer(3, "badge", "4")
    assert game.scene.badges["sheriff"] == (4,)
    assert "kill" in game.kinds
