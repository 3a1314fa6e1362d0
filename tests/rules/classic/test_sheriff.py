import pytest

from tests.rules.classic.village import HUNTER, NINE, SIX, Village


def election(*candidates, deal=NINE, kill="pass", **options):
    game = Village(deal, sheriff=True, **options)
    game.night(kill)
    game.stand(*candidates)
    return game


def sheriff(game):
    return game.scene.badges.get("sheriff", (None,))[0]


def test_the_election_comes_before_the_nights_news_and_its_victim_takes_part():
    game = Village(NINE, sheriff=True, self_destruct=True)
    game.night(7)
    assert game.asked("stand") == list(game.alive) == list(range(1, 10))
    assert game.choices(7, "stand") == "yes pass"
    game.stand(4, 1)
    assert game.kinds == {"speak", "withdraw"}
    assert game.speeches() == [1, 4]
    assert game.kinds == {"vote"}
    assert game.asked("vote") == [2, 3, 5, 6, 7, 8, 9]
    assert game.choices(7, "vote") == "1 4 pass"
    assert game.told("dawned") == game.told("perished", 7) == []
    game.vote({4: [7]})
    assert game.scene.badges == {"sheriff": (4,)}
    assert game.last_words() == [7]


def test_one_candidate_wins_unopposed():
    game = election(4)
    assert sheriff(game) == 4
    assert game.kinds == {"direction"}


def test_a_candidate_who_withdraws_loses_the_floor_and_still_has_no_vote():
    game = election(1, 2, 4, 5)
    game.answer(2, "withdraw", "yes")
    game.answer(1, "withdraw", "yes")
    assert game.scene.badges == {"candidate": (4, 5)}
    assert game.speeches() == [4, 5]
    assert game.asked("vote") == [3, 6, 7, 8, 9]
    assert game.choices(3, "vote") == "4 5 pass"


def test_the_last_candidate_left_wins_unopposed():
    game = election(1, 4)
    game.answer(4, "withdraw", "yes")
    assert sheriff(game) == 1


def test_a_tied_election_goes_to_a_run_off_among_the_same_voters():
    game = election(1, 2, 4)
    game.speeches()
    game.vote({1: [3], 4: [5]})
    assert game.kinds == {"speak"}
    assert game.speeches() == [1, 4]
    assert game.asked("vote") == [3, 5, 6, 7, 8, 9]
    game.vote({4: [9]})
    assert sheriff(game) == 4


@pytest.mark.parametrize(
    ("candidates", "votes", "reason"),
    [
        ((), [], "no-candidates"),
        (range(1, 10), [], "no-voters"),
        ((1, 4), [{}], "no-votes"),
        ((1, 4), [{1: [2], 4: [5]}] * 2, "tie"),
    ],
)
def test_an_election_can_leave_the_game_with_no_sheriff(candidates, votes, reason):
    game = election(*candidates)
    for ballots in votes:
        game.speeches()
        game.vote(ballots)
    if reason == "no-voters":
        game.speeches_until(9)
        game.answer(9, "speak", "done")
    assert [event.reason for event in game.told("nobody_elected")] == [reason]
    assert game.scene.badges == {}
    game.day()
    game.night()
    assert game.kinds == {"speak", "duel"}


def test_there_is_no_election_if_the_night_has_decided_the_game():
    game = Village(SIX, sheriff=True)
    game.night(3, potion=5)
    assert game.result.winners == {1, 2}
    assert game.told("election_called") == []


def test_each_day_the_sheriff_picks_the_way_round_and_speaks_last():
    game = election(4)
    assert game.choices(4, "direction") == "up down"
    game.answer(4, "direction", "down")
    assert game.speeches() == [3, 2, 1, 9, 8, 7, 6, 5, 4]
    game.vote({})
    game.night(7)
    game.expire()
    assert game.speeches() == [5, 6, 8, 9, 1, 2, 3, 4]


def test_the_sheriffs_half_vote_breaks_a_tie_but_does_not_beat_two_votes():
    for against, exiled in ([1], 2), ([1, 2], 7):
        game = election(4)
        game.expire()
        game.speeches()
        game.vote({2: [4], 7: against})
        assert game.scene.dead == (exiled,)


def test_the_half_vote_decides_a_run_off():
    game = election(4)
    game.expire()
    game.speeches()
    game.vote({1: [5], 7: [2]})
    game.speeches()
    game.vote({1: [4], 7: [2]})
    assert game.told("vote_closed")[-1].tally == {1: 1.5, 7: 1}
    assert game.scene.dead == (1,)


def test_a_dying_sheriff_passes_the_badge_after_his_last_words_and_his_shot():
    game = election(6, deal=HUNTER, kill=6)
    assert game.last_words() == [6]
    assert game.kinds == {"shoot"}
    game.answer(6, "shoot", "2")
    assert game.choices(6, "badge") == "1 3 4 5 7 8 9 10 11 12 pass"
    game.answer(6, "badge", "4")
    assert game.asked("direction") == [4]


def test_a_badge_that_is_not_passed_in_time_is_destroyed():
    game = election(4, kill=4)
    game.last_words()
    game.expire()
    assert sheriff(game) is None
    assert game.kinds == {"speak", "duel"}


def test_a_sheriff_who_is_shot_passes_the_badge_before_night():
    game = election(4, deal=HUNTER)
    game.day(exile=1)
    game.last_words()
    game.answer(1, "shoot", "4")
    assert game.kinds == {"badge"}
    game.answer(4, "badge", "5")
    assert sheriff(game) == 5
    assert "kill" in game.kinds


def test_a_sheriff_who_self_destructs_passes_the_badge_before_night():
    game = election(1, self_destruct=True)
    game.expire()
    game.answer(1, "explode", "yes")
    assert game.kinds == {"badge"}


def test_a_sheriff_who_loses_a_duel_passes_the_badge_while_the_speaking_order_stands():
    game = election(6)
    game.expire()
    speech = game.prompt(7, "speak")
    game.answer(6, "duel", "4")
    game.answer(6, "badge", "8")
    assert game.prompts == (speech,)
    assert game.speeches() == [7, 8, 9, 1, 2, 3, 4, 5]
    game.vote({1: [8], 7: [1]})
    assert game.scene.dead == (6, 1)


def test_the_vote_waits_for_a_badge_that_is_still_being_passed():
    game = election(6, self_destruct=True)
    game.expire()
    game.answer(6, "duel", "4")
    game.speeches()
    assert game.kinds == {"badge"}
    game.answer(6, "badge", "pass")
    assert game.kinds == {"vote"}


def test_a_badge_being_passed_cannot_go_to_a_wolf_who_has_just_self_destructed():
    game = election(6, self_destruct=True)
    game.expire()
    game.answer(6, "duel", "4")
    game.answer(1, "explode", "yes")
    assert game.choices(6, "badge") == "2 3 4 5 7 8 9 pass"
    game.answer(6, "badge", "4")
    assert sheriff(game) == 4
    assert "kill" in game.kinds
