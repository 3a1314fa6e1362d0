"""What a sharp player believes, does and says in Classic, scene by scene."""

import pytest

from tests.players.tables import Scripted, meant, spoken, topics_of
from tests.rules.classic.village import HUNTER, NINE, SIX, TEN
from wolfmoot.players.sharp import suspicions

SEEDS = [str(seed) for seed in range(8)]
WHITE = "white_wolf_king werewolf werewolf seer witch knight villager villager villager"


def morning(deal=NINE, options=None, **night):
    game = Scripted(deal, **(options or {}))
    game.night(**night)
    return game


def odds(game, seat):
    return suspicions(game.view(seat))


def choices(game, seat, kind):
    return {game.choice("sharp", seat, kind, seed=seed) for seed in SEEDS}


def speech(game, seat):
    game.speeches_until(seat)
    return game.turn("sharp", seat)


def last_speech(game):
    game.speeches_until(game.told("speeches_opened")[-1].order[-1])


# Belief


def test_the_odds_start_even_and_count_what_the_seat_knows():
    game = morning(check=1)
    assert odds(game, 7) == pytest.approx({s: 0 if s == 7 else 3 / 8 for s in range(1, 10)})
    assert odds(game, 4)[1] == 1
    assert odds(game, 2) == {seat: seat <= 3 for seat in range(1, 10)}


def test_an_unchallenged_report_grows_more_credible_as_the_others_speak():
    game = morning()
    game.say(4, "I'm the seer. #1 is a wolf.")
    early = odds(game, 7)[1]
    game.speeches()
    assert 3 / 8 < early < 0.8 < odds(game, 7)[1] < 1


def test_a_duel_exposes_the_seer_who_cleared_its_loser():
    game = morning()
    game.say(1, "I'm the seer. #2 is good.")
    game.say(4, "I'm the seer. #8 is good.")
    game.answer(6, "duel", "2")
    assert odds(game, 7)[1] > 0.9
    game.night()
    said = speech(game, 7)
    assert (said.speech[0].topic, said.speech[0].places) == ("cleared-wolf", ("1", "2"))
    assert meant(said) == "suspect 1"


def test_ballots_that_shield_a_wolf_tell_against_the_voter():
    game = morning(options={"reveal_on_death": True})
    game.talk({4: "I'm the seer. #1 is a wolf."})
    game.vote({1: [3, 4, 5, 6, 7, 8, 9], 4: [1, 2]})
    game.last_words()
    game.night()
    said = speech(game, 7)
    assert (topics_of(said.speech)[0], meant(said)) == ("spared-wolf", "suspect 2")


def test_naming_a_suspect_against_the_evidence_tells_against_the_speaker():
    def after(words):
        game = morning()
        game.say(4, "I'm the seer. #1 is a wolf.")
        for seat, text in {5: "I suspect #1", 6: "I suspect #1", 9: words}.items():
            game.say(seat, text)
        return odds(game, 7)[9]

    assert after("I suspect #1") < after("Hello") < after("I suspect #8") - 0.08


def test_reasoning_well_day_after_day_earns_trust():
    game, trend = morning(), []
    for _ in range(3):
        for seat in (4, 5, 9):
            game.say(seat, "I suspect #1")
        game.day()
        game.night()
        trend.append(odds(game, 7)[9])
    assert trend == sorted(trend, reverse=True)
    assert trend[-1] < 3 / 8 - 0.05


def test_talk_that_cannot_all_be_true_leaves_sound_odds():
    game = morning(SIX)
    for role in ("seer", "witch", "werewolf", "robber"):
        for seat in game.alive:
            for other in game.alive:
                game.say(seat, f"I'm the {role}. #{other} is a wolf. #{other % 6 + 1} is good.")
    believed = odds(game, 5)
    assert sum(believed.values()) == pytest.approx(2, abs=1e-4)
    assert all(0 < chance < 1 for seat, chance in believed.items() if seat != 5)


def test_saying_a_thing_again_adds_no_weight():
    game = morning()
    game.say(1, "I suspect #8")
    once = odds(game, 7)
    for _ in range(5):
        game.say(1, "I suspect #8")
    assert odds(game, 7) == once


# Powers


def test_the_seer_checks_nobody_twice():
    game = morning(SIX, check=5)
    game.day()
    assert choices(game, 3, "check") <= set("1246")


def test_the_witch_saves_and_keeps_her_poison_for_a_likely_wolf():
    game = Scripted(NINE)
    game.all_answer("kill", 7)
    assert choices(game, 5, "potion") == {"save"}
    game.all_answer("check", 1)
    game.answer(5, "potion", "save")
    game.day()
    game.all_answer("kill", 8)
    assert choices(game, 5, "potion") == {"pass"}
    game.all_answer("check", 2)
    game.answer(5, "potion", "pass")
    game.say(4, "I'm the seer. #1 is a wolf.")
    game.day()
    game.all_answer("kill", 4)
    assert choices(game, 5, "potion") == {"1"}


def test_the_guard_leaves_the_first_night_to_the_witch_and_then_keeps_the_seer():
    game = Scripted(HUNTER)
    assert choices(game, 7, "protect") == {"pass"}
    game.night()
    game.say(4, "I'm the seer. #9 is good.")
    game.day()
    assert choices(game, 7, "protect") == {"4"}


def test_the_knight_holds_back_until_he_knows_better_than_the_table():
    game = morning()
    last_speech(game)
    assert choices(game, 6, "duel") == {None}
    liar = game.speaker
    game.say(liar, "I'm the seer. #6 is a wolf.")
    assert choices(game, 6, "duel") == {str(liar)}


@pytest.mark.parametrize(
    ("words", "shot"), [("Hello", "pass"), ("I'm the seer. #2 is a wolf.", "2")]
)
def test_the_hunter_fires_only_at_a_likely_wolf(words, shot):
    game = morning(HUNTER)
    game.say(4, words)
    game.day()
    game.night(kill=6)
    assert choices(game, 6, "shoot") == {shot}


def test_the_hunter_does_not_wait_to_be_certain():
    game = morning(HUNTER)
    game.say(4, "I'm the seer. #2 is a wolf.")
    game.say(1, "I'm the seer. #9 is a wolf.")
    game.day()
    game.night(kill=6)
    assert max(odds(game, 6).values()) == odds(game, 6)[2] < 0.6
    # At these odds a bold hunter fires, and a careful one does not.
    assert choices(game, 6, "shoot") == {"2", "pass"}


def test_the_seer_stands_for_sheriff_wins_the_vote_and_leaves_the_badge_to_one_it_cleared():
    game = morning(options={"sheriff": True}, check=8)
    assert choices(game, 4, "stand") == {"yes"}
    game.stand(4, 9)
    assert meant(game.turn("sharp", 4)) == "claim seer, good 8"
    game.autoplay(4, "sharp")
    assert choices(game, 9, "withdraw") == {"yes"}
    game.speeches()
    assert choices(game, 7, "vote") == {"4"}
    game.vote({4: [7]})
    game.day()
    game.night(kill=4)
    assert choices(game, 4, "badge") == {"8"}


def test_a_pardoned_idiot_names_a_suspect_but_promises_no_vote():
    game = morning(HUNTER)
    game.day(exile=8)
    game.night()
    assert topics_of(speech(game, 8).speech)[-1] == "blame"


# Claiming and explaining


def test_the_seer_hides_on_the_first_day_unless_it_has_a_wolf_or_a_rival():
    assert "claim" not in meant(speech(morning(check=8), 4))
    assert meant(speech(morning(check=2), 4)) == "claim seer, wolf 2, suspect 2"
    game = morning(check=8)
    game.say(1, "I'm the seer. #9 is good.")
    said = speech(game, 4)
    assert (said.speech[0].topic, meant(said)) == ("contest", "claim seer, good 8, suspect 1")


def test_the_witch_hides_until_the_table_turns_on_her():
    game = morning(kill=8, potion="save")
    assert "claim" not in meant(speech(game, 5))
    for seat in (1, 2, 7, 9):
        game.say(seat, "I suspect #5")
    said = game.turn("sharp", 5)
    assert meant(said).startswith("claim witch, good 8")


def test_it_answers_an_accuser_with_the_check_in_its_favour():
    game = morning()
    game.say(4, "I'm the seer. #7 is good.")
    game.day()
    game.night()
    game.say(2, "I suspect #7")
    answer = speech(game, 7).speech[0]
    assert (answer.topic, answer.places) == ("answer-cleared", ("2", "4"))


@pytest.mark.parametrize(("seat", "accusers"), [(7, (1, 2, 3)), (5, (1, 2, 7, 9))])
def test_it_answers_a_crowd_and_takes_no_mere_accuser_for_a_wolf(seat, accusers):
    game = morning(kill=8, potion="save")
    game.speeches_until(seat)
    for accuser in accusers:
        game.say(accuser, f"I suspect #{seat}")
    topics = topics_of(game.turn("sharp", seat).speech)
    assert {"answer-crowd", "accused-me"}.intersection(topics) == {"answer-crowd"}


def test_those_who_share_a_suspect_do_not_share_a_sentence():
    game = morning()
    game.say(4, "I'm the seer. #1 is a wolf.")
    reasons = []
    for seat in game.told("speeches_opened")[0].order:
        if seat > 4:
            said = speech(game, seat)
            if meant(said) == "suspect 1":
                reasons.append(spoken(said.speech[:1], "en"))
            game.autoplay(seat, "sharp")
    assert len(set(reasons)) == len(reasons) > 3


@pytest.mark.parametrize(
    ("since", "account"),
    [
        ({8: "I'm the witch."}, ("changed-off-claimant", ("1", "8"))),
        ({4: "I'm the seer. #1 is a wolf."}, ("changed-for-report", ("1", "4"))),
        ({5: "vote #1", 6: "vote #1"}, ("changed-for-table", ("1", "8"))),
        ({}, ("changed-mind", ("1", "8"))),
    ],
)
def test_it_says_next_day_why_its_ballot_left_the_suspect_it_named(since, account):
    game = morning()
    game.talk({7: "I suspect #8", 9: "I suspect #2"} | since)
    game.vote({1: [4, 5, 6, 7], 2: [9]})
    game.last_words()
    game.night()
    order = game.told("speeches_opened")[-1].order
    said = {seat: speech(game, seat).speech for seat in order if seat in (7, 9)}
    assert (said[7][0].topic, said[7][0].places) == account
    assert not any(topic.startswith("changed") for topic in topics_of(said[9]))


def test_a_hidden_witch_gives_no_reason_that_rests_on_what_she_saw():
    games = [morning(TEN, kill=victim, potion="save") for victim in (7, 8)]
    for game in games:
        game.say(4, "I'm the seer. #2 is a wolf.")
    first, second = (speech(game, 5).speech for game in games)
    assert first == second


# The pack


def test_the_pack_hunts_the_seer_first_and_says_why():
    game = morning()
    game.say(4, "I'm the seer. #8 is good.")
    game.say(5, "I'm the witch.")
    game.day()
    assert {game.choice("sharp", wolf, "kill") for wolf in (1, 2, 3)} == {"4"}
    assert [topics_of(game.turn("sharp", w).den) for w in (1, 2, 3)] == [["den-seer"], [], []]


def test_one_wolf_counter_claims_and_keeps_to_its_story():
    game = morning(check=8)
    game.say(4, "I'm the seer. #8 is good.")
    first, second, _ = (seat for seat in game.told("speeches_opened")[0].order if seat <= 3)
    claim, check, *_ = said = speech(game, first).speech
    assert (claim.topic, check.number) == ("contest", 1)
    game.say(first, spoken(said, "en"))
    assert "claim" not in meant(speech(game, second))
    game.day()
    game.night()
    again = speech(game, first).speech
    checks = {said.number: said for said in again if said.topic.startswith("check")}
    assert again[0].topic == "still-claim"
    assert checks[2].places != check.places
    assert list(checks) == [2]


def test_a_wolf_votes_against_a_doomed_mate():
    game = morning()
    game.talk({4: "I'm the seer. #1 is a wolf."} | dict.fromkeys(range(5, 10), "vote #1"))
    assert choices(game, 2, "vote") == {"1"}


def test_a_wolf_does_not_spare_a_mate_where_a_villager_would_not():
    game = morning()
    game.talk({4: "I suspect #1", 9: "I suspect #4"})
    assert choices(game, 2, "vote") == choices(game, 7, "vote") == {"1"}


def test_the_pack_votes_as_one_when_that_wins():
    game = morning(SIX, kill=6)
    game.talk({3: "vote #1", 4: "vote #5", 5: "vote #2"})
    (target,) = {game.choice("sharp", wolf, "vote") for wolf in (1, 2)}
    assert target in "345"


def test_the_white_wolf_king_takes_the_seer_only_once_he_is_lost():
    game = morning(WHITE)
    last_speech(game)
    assert choices(game, 1, "explode") == {None}
    game.say(4, "I'm the seer. #1 is a wolf.")
    assert choices(game, 1, "explode") == {"4"}


def test_a_lost_wolf_self_destructs_to_silence_the_seer():
    game = morning(options={"self_destruct": True})
    game.say(4, "I'm the seer. #1 is a wolf.")
    assert choices(game, 2, "explode") == {None}
    game.day()
    game.night()
    assert game.speaker != 4
    assert choices(game, 1, "explode") == {"yes"}


def test_a_wolf_whose_card_is_shown_stops_pretending():
    game = morning(options={"reveal_on_death": True})
    game.day(exile=1)
    assert topics_of(game.turn("sharp", 1).speech) == ["caught"]


def test_a_wolf_waits_for_a_person_and_picks_for_itself_only_near_the_deadline():
    game = Scripted(SIX)
    waiting = game.turn("sharp", 2, bots={2}, now=0)
    assert (topics_of(waiting.den), waiting.answers) == (["den-blind", "den-your-call"], ())
    assert 50 < waiting.again_at < game.prompt(2, "kill").deadline
    late = game.choice("sharp", 2, "kill", bots={2}, now=waiting.again_at)
    assert (late,) == waiting.den[0].places


@pytest.mark.parametrize("pick", ["5", "2", "pass"])
def test_a_wolf_follows_a_persons_pick_and_any_change_of_it(pick):
    game = Scripted(NINE)
    game.answer(1, "kill", "9")
    game.answer(2, "kill", game.choice("sharp", 2, "kill", bots={2, 3}, now=1))
    assert game.prompt(2, "kill").answer == ("9",)
    assert not game.turn("sharp", 2, bots={2, 3}, now=2).den
    game.answer(1, "kill", pick)
    assert game.choice("sharp", 2, "kill", bots={2, 3}, now=3) == pick


def test_a_wolf_does_not_wait_for_a_dead_person():
    game = morning()
    game.day(exile=1)
    game.last_words()
    assert game.choice("sharp", 2, "kill", bots={2, 3}, now=0)
