"""The reasons that a sharp player gives in Classic are true, fair, and its own at the time."""

import re

import pytest

from tests.players.tables import Scripted, heard, spoken, topics_of
from tests.rules.classic.village import NINE
from wolfmoot.languages import LANGUAGES
from wolfmoot.players import Situation
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reasons import facts_against

REPORT = (4, "I'm the seer. #1 is a wolf.")
PUSH = [REPORT, *((seat, "I suspect #1") for seat in (5, 6, 9))]
ASIDE = (2, "I suspect #8")


def after(*said, **options):
    game = Scripted(NINE, **options)
    game.night()
    for seat, text in said:
        game.say(seat, text)
    return game


def facts(game, seat, suspect):
    mind = Mind(Situation(game.view(seat), frozenset(), "seed"))
    return {(fact.topic, *map(int, fact.places)) for fact in facts_against(mind, suspect)}


def next_day(said, ballots):
    """Wolf 1 is exiled, by the votes of all who are not in `ballots`."""
    game = after(*said, reveal_on_death=True)
    game.speeches()
    others = {seat for voters in ballots.values() for seat in voters}
    game.vote({1: sorted({*range(2, 10)} - others)} | ballots)
    game.last_words()
    game.night()
    return game


def test_it_points_out_who_steered_the_talk_away_from_a_likely_wolf():
    assert ("steered-away", 2, 8, 1) in facts(next_day([*PUSH, ASIDE], {8: [2]}), 7, 2)


@pytest.mark.parametrize(
    ("said", "ballots"),
    [
        pytest.param([*PUSH[:3], ASIDE], {8: [2]}, id="only two had named the leader"),
        pytest.param([(3, "I suspect #8"), *PUSH, ASIDE], {8: [2]}, id="the name was not new"),
        pytest.param([*PUSH, ASIDE], {}, id="it voted for the leader after all"),
        pytest.param([*PUSH, ASIDE, (2, "vote #1")], {8: [2]}, id="it came round"),
        pytest.param([*PUSH, ASIDE, (7, "I suspect #8")], {8: [2]}, id="the speaker named it too"),
        pytest.param([*PUSH, ASIDE], {8: [2, 7]}, id="the speaker voted so too"),
        pytest.param([*PUSH, ASIDE], {8: [2], 3: [7]}, id="the speaker also spared the leader"),
        pytest.param([*PUSH, (2, "I checked #8: wolf. Vote #8.")], {8: [2]}, id="its own check"),
        pytest.param([*PUSH, (2, "I'm the seer. Vote #4.")], {4: [2]}, id="its rival"),
    ],
)
def test_it_says_so_only_where_that_is_true_and_fair(said, ballots):
    assert "steered-away" not in {topic for topic, *_ in facts(next_day(said, ballots), 7, 2)}


@pytest.mark.parametrize(
    ("seer", "suspect", "blamed"),
    [
        ("I'm the seer. #7 is good.", "I suspect #4", True),
        ("I'm the seer. #7 is good.", "I'm the seer. #7 is a wolf. I suspect #4", False),
        ("I'm the seer. #2 is a wolf.", "I suspect #4", False),
    ],
)
def test_nobody_is_blamed_for_turning_on_a_rival_or_on_who_reported_them(seer, suspect, blamed):
    game = after((4, seer), (2, suspect))
    assert (("accused-good", 2, 4) in facts(game, 7, 2)) == blamed


def why(game, seat, asker=9, question="why?"):
    game.say(asker, f"#{seat}, {question}")
    return game.turn("sharp", seat).speech


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        ([(7, "I suspect #9")], "reply-then-guessed"),
        ([(7, "I suspect #9"), (8, "I suspect #9")], "reply-then-guessed"),
        ([(8, "I suspect #9"), (7, "I suspect #9")], "reply-then-followed"),
        ([(8, "I suspect #9")], "reply-then-followed"),
    ],
)
def test_it_does_not_explain_its_choice_by_a_ballot_that_was_cast_later(said, topic):
    game = after(*said)
    game.speeches()
    game.vote({9: range(1, 9), 2: [9]})
    assert ("voted-alone", 9, 2) in facts(game, 7, 9)
    assert topics_of(why(game, 7, question="why did you vote for #9?")) == [topic]


def at_last_speech(*said):
    game = after()
    game.speeches_until(game.told("speeches_opened")[-1].order[-1])
    seat = next(seat for seat in (7, 8) if seat != game.speaker)
    for who, text in said:
        game.say(who or seat, text)
    return game, seat


def test_it_gives_a_reason_that_it_had_and_still_has():
    game, seat = at_last_speech(REPORT, (None, "I suspect #1"))
    assert topics_of(why(game, seat)) == ["only-seer"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_marks_a_newer_reason_as_new_in_the_same_sentence(language):
    game, seat = at_last_speech((None, "I suspect #1"), REPORT)
    speech = why(game, seat)
    text = spoken(speech, language)
    assert topics_of(speech) == ["reply-as-of-now", "only-seer"]
    assert (len(re.findall("[.?!。？]", text)), heard(text, seat)) == (1, ())
