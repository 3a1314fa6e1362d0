from tests.rules.classic.village import Village
from wolfmoot import Game

DEAL = "white_wolf_king wolf_king werewolf seer knight hunter villager villager villager villager"


def in_the_speeches(deal=DEAL, **options):
    game = Village(deal, **options)
    game.night()
    return game


def test_he_takes_a_player_with_him_even_where_other_wolves_cannot_self_destruct():
    game = in_the_speeches()
    assert game.asked("explode") == [1]
    game.answer(1, "explode", "4")
    assert (game.scene.dead, game.scene.revealed) == ((1, 4), {1: "white_wolf_king"})
    assert game.kinds == {"kill"}


def test_he_cannot_go_alone_even_where_other_wolves_can():
    game = in_the_speeches(self_destruct=True)
    assert game.choices(1, "explode") == "2 3 4 5 6 7 8 9 10"


def test_a_shooter_whom_he_takes_shoots_in_turn():
    game = in_the_speeches()
    game.answer(1, "explode", "6")
    game.answer(6, "shoot", "2")
    game.answer(2, "shoot", "7")
    assert game.alive == (3, 4, 5, 8, 9, 10)


def test_the_two_deaths_are_judged_together():
    game = in_the_speeches("white_wolf_king seer villager villager villager villager")
    game.answer(1, "explode", "2")
    assert game.alive == (3, 4, 5, 6)
    assert game.result.winners == {2, 3, 4, 5, 6}


def test_he_takes_nobody_when_he_dies_another_way():
    game = in_the_speeches()
    game.day(exile=1)
    game.last_words()
    assert game.kinds == {"kill", "check"}


def test_his_button_outlasts_a_lost_duel_but_cannot_take_the_dead_knight():
    game = in_the_speeches()
    offer = game.prompt(1, "explode")
    game.answer(5, "duel", "4")
    assert game.prompt(1, "explode").id == offer.id
    assert game.choices(1, "explode") == "2 3 4 6 7 8 9 10"


def test_his_board_sets_him_against_the_knight_and_the_guard():
    scene = Game("classic", players=12, options={"board": "white_king12"}).view(1).scene
    gods = ("seer", "witch", "knight", "guard")
    assert scene.deck == (*["werewolf"] * 3, "white_wolf_king", *gods, *["villager"] * 4)
    assert scene.options["sheriff"] and scene.options["wolf_win"] == "side"
