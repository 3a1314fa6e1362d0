from tests.rules.classic.village import HUNTER, NINE, Village


def test_a_wolf_shows_himself_and_dies_and_the_day_ends_with_no_last_words_and_no_vote():
    game = Village(NINE, self_destruct=True)
    game.night()
    assert game.asked("explode") == [1, 2, 3]
    assert game.choices(2, "explode") == "yes"
    game.answer(2, "explode", "yes")
    assert (game.scene.dead, game.scene.revealed) == ((2,), {2: "werewolf"})
    assert game.kinds == {"kill", "check"}


def test_a_wolf_king_who_self_destructs_does_not_shoot():
    game = Village(HUNTER, self_destruct=True)
    game.night()
    game.answer(1, "explode", "yes")
    assert game.kinds == {"kill", "check", "protect"}


def test_only_the_ordinary_speeches_can_be_cut_short():
    game = Village(NINE, self_destruct=True)
    game.night(7)
    assert game.kinds == {"last_words"}
    game.last_words()
    game.speeches()
    assert game.kinds == {"vote"}
    game.vote({1: [4], 4: [1]})
    assert game.kinds == {"speak"}


def test_the_last_wolf_who_self_destructs_loses():
    game = Village("werewolf seer villager villager villager villager", self_destruct=True)
    game.night()
    game.answer(1, "explode", "yes")
    assert game.result.winners == {2, 3, 4, 5, 6}
