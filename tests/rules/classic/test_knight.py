import pytest

from tests.rules.classic.village import NINE, TEN, Village
from wolfmoot import Refused


def in_the_speeches(deal=NINE, **options):
    """The knight sits at 6, and speaks neither first nor last."""
    for seed in range(20):
        game = Village(deal, seed, **options)
        game.night()
        if game.speaker not in (6, 7):
            return game
    raise AssertionError("no seed suits")


def test_the_knight_holds_one_button_through_the_speeches_and_gets_another_next_day():
    game = in_the_speeches()
    offer = game.prompt(6, "duel")
    assert game.choices(6, "duel") == "1 2 3 4 5 7 8 9"
    game.answer(game.speaker, "speak", "done")
    assert game.prompt(6, "duel") == offer
    game.day()
    game.night()
    assert game.asked("duel") == [6]


def test_there_is_no_duel_in_last_words_a_vote_or_a_run_off():
    game = Village(NINE)
    game.night(7)
    assert game.kinds == {"last_words"}
    game.last_words()
    game.speeches()
    assert game.kinds == {"vote"}
    game.vote({1: [4], 4: [1]})
    assert game.kinds == {"speak"}
    with pytest.raises(Refused):
        game.answer(6, "duel", "1")


def test_a_duel_with_a_wolf_kills_it_and_ends_the_day_and_there_is_never_another():
    game = in_the_speeches()
    game.answer(6, "duel", "2")
    assert [(duel.seat, duel.target) for duel in game.told("duelled", 9)] == [(6, 2)]
    assert game.scene.revealed == {6: "knight"}
    assert game.scene.dead == (2,)
    assert game.kinds == {"kill", "check"}
    game.night()
    assert game.kinds == {"speak"}


def test_a_lost_duel_kills_the_knight_while_the_speaker_goes_on_and_his_turn_is_skipped():
    game = in_the_speeches()
    speech = game.prompt(game.speaker, "speak")
    game.answer(6, "duel", "4")
    assert game.prompts == (speech,)
    assert sorted(game.speeches()) == [1, 2, 3, 4, 5, 7, 8, 9]
    assert game.asked("vote") == [1, 2, 3, 4, 5, 7, 8, 9]


def test_a_knight_who_loses_in_his_own_speech_gives_way_to_the_next_speaker():
    game = in_the_speeches()
    game.speeches_until(6)
    game.answer(6, "duel", "4")
    assert game.speaker == 7


def test_a_wolf_king_killed_in_a_duel_shoots_before_night_falls():
    game = in_the_speeches(TEN)
    game.answer(6, "duel", "1")
    assert game.kinds == {"shoot"}
    game.answer(1, "shoot", "6")
    assert game.scene.dead == (1, 6)
    assert "kill" in game.kinds


def test_a_lost_duel_can_lose_the_game():
    game = Village("werewolf knight villager villager villager villager")
    game.night()
    game.answer(2, "duel", "3")
    assert game.result.winners == {1}
    assert game.prompts == ()
