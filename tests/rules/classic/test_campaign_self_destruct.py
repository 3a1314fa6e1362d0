import pytest

from tests.rules.classic.village import Clocked, Village, seated

DEAL = seated("werewolf wolf_king werewolf seer witch hunter knight")
BOTH = pytest.mark.parametrize("rule", ["one", "two"])


def campaign(rule, *candidates, deal=DEAL, options=(), **powers):
    game = Village(deal, sheriff=True, campaign_self_destruct=rule, **dict(options))
    game.night(**powers)
    game.stand(*candidates)
    return game


def second_morning(*candidates, first="pass", second="pass", **options):
    game = campaign("two", *candidates, kill=first, options=options)
    game.answer(1, "explode", "yes")
    game.last_words()
    game.night(second)
    return game


def no_sheriff(game):
    return [event.reason for event in game.told("nobody_elected")]


@pytest.mark.parametrize("wolf", ["werewolf", "white_wolf_king", "blood_moon"])
def test_with_the_rule_off_no_wolf_can_cut_the_campaign_short(wolf):
    game = campaign("off", 4, 5, deal=seated(f"{wolf} seer"), options={"self_destruct": True})
    assert game.kinds == {"speak", "withdraw"}


@BOTH
def test_any_wolf_may_during_the_campaign_speeches_and_needs_no_other_rule(rule):
    game = Village(DEAL, sheriff=True, campaign_self_destruct=rule)
    game.night()
    assert game.kinds == {"stand"}
    game.stand(1, 4)
    assert (game.kinds, game.asked("explode")) == ({"speak", "withdraw", "explode"}, [1, 2, 3])
    game.speeches()
    assert game.kinds == {"vote"}
    game.vote({4: [9]})
    game.expire()
    assert game.kinds == {"speak", "duel"}


def test_wolves_who_can_never_self_destruct_cannot_then():
    deal = seated("werewolf wolf_beauty ghost_rider gargoyle seer")
    assert campaign("one", 5, 6, deal=deal).asked("explode") == [1]


def test_after_one_blast_there_is_no_sheriff_the_deaths_are_told_and_night_follows():
    game = campaign("one", 4, 5, kill=9)
    game.answer(2, "explode", "yes")
    assert (no_sheriff(game), game.scene.badges) == (["self-destruct"], {})
    assert (game.dawn, game.scene.revealed) == ((9,), {2: "wolf_king"})
    assert game.last_words() == [9]
    assert game.kinds == {"kill", "check"}
    game.night()
    assert game.kinds == {"speak", "duel"}


@BOTH
def test_a_shooter_who_was_the_nights_victim_has_his_last_words_and_his_shot(rule):
    game = campaign(rule, 4, 6, 9, kill=6)
    game.answer(1, "explode", "yes")
    assert game.last_words() == [6]
    game.answer(6, "shoot", 2)
    game.answer(2, "shoot", 10)
    assert game.scene.dead == (1, 6, 2, 10)
    assert game.kinds == {"kill", "check"}
    assert game.told("speeches_opened") == []


@BOTH
def test_a_wolf_who_was_dying_anyway_dies_once_and_has_no_shot(rule):
    game = campaign(rule, 4, 5, kill=2)
    game.answer(2, "explode", "yes")
    assert (game.dawn, game.scene.dead) == ((), (2,))
    assert game.kinds == {"kill", "check"}
    assert game.causes()[2] == "self-destruct"


def test_the_last_wolf_who_does_it_loses():
    game = campaign("two", 4, 5, deal=seated("werewolf seer"), kill=9)
    game.answer(1, "explode", "yes")
    assert game.result.winners == set(range(2, 13))


def test_the_good_win_at_that_dawn_if_the_other_wolf_was_poisoned():
    game = campaign("two", 4, 5, deal=seated("werewolf werewolf witch"), potion=2)
    game.answer(1, "explode", "yes")
    assert game.result.winners == set(range(3, 13))


def test_the_white_wolf_king_takes_a_candidate_who_shoots():
    game = campaign("two", 3, 4, 5, deal=seated("white_wolf_king werewolf hunter seer"), kill=9)
    game.answer(1, "explode", 3)
    for _ in range(2):
        game.last_words()
        game.all_answer("shoot", 10)
    assert sorted(game.scene.dead) == [1, 3, 9, 10]
    game.night()
    assert game.asked("withdraw") == [4, 5]


def test_a_poisoned_hunter_gains_no_shot_by_being_taken_before_the_dawn():
    deal = seated("white_wolf_king werewolf hunter witch")
    game = campaign("one", 4, 5, deal=deal, potion=3)
    game.answer(1, "explode", 3)
    game.last_words()
    assert game.kinds == {"kill"}


def test_the_blood_moons_blast_in_the_campaign_seals_the_night_that_follows():
    game = campaign("two", 3, 4, deal=seated("blood_moon werewolf seer witch"))
    game.answer(1, "explode", "yes")
    assert (game.kinds, game.knowers("sealed")) == ({"kill"}, [3, 4])


@pytest.mark.parametrize(("rule", "reasons"), [("one", ["self-destruct"]), ("two", [])])
def test_a_wolf_may_do_it_in_the_speeches_of_a_run_off(rule, reasons):
    game = campaign(rule, 4, 5, 6)
    game.speeches()
    game.vote({4: [9], 5: [10]})
    game.answer(1, "explode", "yes")
    assert no_sheriff(game) == reasons
    game.night()
    assert game.asked("withdraw") == ([] if reasons else [4, 5])


def test_the_next_morning_the_living_candidates_may_withdraw_and_are_voted_on():
    game = second_morning(1, 4, 5, 9, 10, first=9)
    assert [event.seats for event in game.told("election_resumed")] == [(4, 5, 10)]
    assert (game.kinds, game.asked("withdraw")) == ({"withdraw", "explode"}, [4, 5, 10])
    assert game.choices(4, "withdraw") == "yes pass"
    game.answer(10, "withdraw", "yes")
    game.expire()
    assert game.asked("vote") == [2, 3, 6, 7, 8, 11, 12]
    assert game.choices(2, "vote") == "4 5 pass"
    game.vote({5: [2]})
    assert game.scene.badges == {"sheriff": (5,)}
    assert game.asked("direction") == [5]


def test_one_who_withdrew_on_the_first_day_neither_stands_nor_votes_on_the_second():
    game = campaign("two", 4, 5, 6)
    game.answer(6, "withdraw", "yes")
    game.answer(1, "explode", "yes")
    game.night()
    assert game.asked("withdraw") == [4, 5]
    game.all_answer("withdraw", "pass")
    assert game.asked("vote") == [2, 3, 7, 8, 9, 10, 11, 12]


def test_the_second_nights_victim_takes_part_and_then_dies_with_no_last_words():
    game = second_morning(4, 5, second=4)
    assert 4 in game.alive
    game.expire()
    game.vote({4: [9]})
    assert (game.dawn, game.kinds) == ((4,), {"badge"})


def test_a_tie_on_the_second_morning_has_its_run_off():
    game = second_morning(4, 5, 6)
    game.expire()
    game.vote({4: [9], 5: [10]})
    assert game.speeches() == [4, 5]
    game.vote({5: [9]})
    assert game.scene.badges == {"sheriff": (5,)}


def test_a_second_blast_leaves_no_sheriff_and_ends_that_day_too():
    game = second_morning(4, 5, second=6)
    game.answer(3, "explode", "yes")
    assert (no_sheriff(game), game.scene.badges) == (["self-destruct"], {})
    assert (game.dawn, game.kinds) == ((6,), {"shoot"})
    game.expire()
    game.night()
    assert game.kinds == {"speak", "duel"}


def test_the_last_candidate_left_wins_unopposed():
    game = second_morning(4, 5)
    game.answer(5, "withdraw", "yes")
    game.all_answer("withdraw", "pass")
    assert game.scene.badges == {"sheriff": (4,)}


def test_the_only_living_candidate_may_withdraw_and_a_second_wolf_may_still_stop_him():
    game = second_morning(1, 4)
    assert (game.asked("withdraw"), game.asked("explode")) == ([4], [2, 3])
    game.expire()
    assert game.scene.badges == {"sheriff": (4,)}


def test_with_no_candidate_alive_there_is_no_sheriff_and_the_day_goes_on():
    game = second_morning(1, 9, first=9)
    assert (no_sheriff(game), game.scene.badges) == (["none-left"], {})
    assert game.kinds == {"speak", "duel"}


def test_there_is_no_second_morning_if_the_night_has_decided_the_game():
    game = campaign("two", 4, 5, deal=seated("werewolf werewolf seer"))
    game.answer(1, "explode", "yes")
    game.night(3)
    assert (game.result.winners, game.told("election_resumed")) == ({1, 2}, [])


def test_a_blast_ends_a_day_of_free_talk_too():
    game = campaign("one", 4, 5, options={"day_talk": "free"})
    game.answer(1, "explode", "yes")
    assert (game.kinds, game.told("free_talk_opened")) == ({"kill", "check"}, [])


def test_candidates_who_stay_at_once_do_not_take_away_a_persons_time_to_self_destruct():
    game = Clocked(DEAL, people=(9,), tournament=True)
    game.night()
    for seat in (4, 5):
        game.answer(seat, "stand", "yes")
    game.wait_for("explode")
    game.answer(1, "explode", "yes")
    game.night()
    game.all_answer("withdraw", "pass")
    assert game.wait_for("vote") == 20
