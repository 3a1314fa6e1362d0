import pytest

from tests.rules.classic.village import NINE, Clocked, Village
from wolfmoot import Refused
from wolfmoot.rules.core.engine import CallVote, SkipSpeech, TakeBack


def morning(kill="pass", **options):
    game = Village(NINE, day_talk="free", **options)
    game.night(kill)
    return game


def clocked(**options):
    game = Clocked(NINE, day_talk="free", **options)
    game.wait_for("discuss")
    return game


def with_the_knight_as_sheriff():
    game = morning(sheriff=True)
    game.stand(6)
    return game


def test_the_living_share_one_discussion_which_ends_when_all_are_ready():
    game = morning(kill=9)
    assert game.last_words() == [9]
    assert (game.kinds, game.scene.phase) == ({"discuss", "duel"}, "discussion")
    assert game.asked("discuss") == list(range(1, 9))

    game.all_answer("discuss", "done")
    assert game.kinds == {"vote"}
    assert game.told("speeches_opened") == []


def test_it_lasts_the_discussion_time_or_until_the_host_calls_the_vote():
    assert clocked().wait_for("vote") == 300
    assert clocked(discussion_time=45).wait_for("vote") == 45
    game = clocked()
    with pytest.raises(Refused, match="nobody-speaking"):
        game.do(SkipSpeech())
    game.do(CallVote())
    assert [question.kind for question in game.state.questions] == ["vote"]


@pytest.mark.parametrize(("seat", "kind", "choice"), [(6, "duel", "1"), (1, "explode", "yes")])
def test_a_won_duel_or_a_self_destruction_ends_the_day_even_from_one_who_is_ready(
    seat, kind, choice
):
    game = morning(self_destruct=True)
    game.answer(seat, "discuss", "done")
    game.answer(seat, kind, choice)
    assert 1 not in game.alive
    assert "kill" in game.kinds and game.told("vote_opened") == []


def test_a_knight_who_loses_leaves_the_discussion_which_goes_on():
    game = morning()
    game.answer(6, "duel", "7")
    assert game.asked("discuss") == [1, 2, 3, 4, 5, 7, 8, 9]


def test_the_vote_opens_if_only_the_fallen_knight_was_not_ready():
    game = morning(self_destruct=True)
    for seat in set(game.alive) - {6}:
        game.answer(seat, "discuss", "done")
    game.answer(6, "duel", "7")
    assert game.kinds == {"vote"}


def test_a_sheriff_has_no_direction_to_choose_and_hands_on_the_badge_while_the_talk_goes_on():
    game = with_the_knight_as_sheriff()
    assert game.kinds == {"discuss", "duel"}
    game.answer(6, "duel", "7")
    assert game.kinds == {"discuss", "badge"}
    game.all_answer("discuss", "done")
    assert game.kinds == {"badge"}
    game.answer(6, "badge", "4")
    assert (game.kinds, game.scene.badges["sheriff"]) == ({"vote"}, (4,))


def test_a_run_off_still_has_its_speeches():
    game = morning()
    game.expire()
    game.vote({1: [4], 4: [1]})
    assert game.speeches() == [1, 4]


def test_a_script_cannot_change_its_readiness():
    game = morning()
    game.answer(1, "discuss", "done")
    assert 1 not in game.asked("discuss")


def test_readiness_can_be_taken_back_and_a_ballot_cannot():
    game = clocked()
    talk = game.question("discuss").id
    with pytest.raises(Refused, match="nothing-to-take-back"):
        game.do(TakeBack(1, talk))
    game.answer(1, "discuss", "done")
    game.do(TakeBack(1, talk))
    for seat in range(2, 10):
        game.answer(seat, "discuss", "done")
    assert game.question("discuss").waiting == (1,)

    game.answer(1, "discuss", "done")
    game.answer(1, "vote", 2)
    with pytest.raises(Refused, match="too-late"):
        game.do(TakeBack(1, talk))
    with pytest.raises(Refused, match="already-answered"):
        game.do(TakeBack(1, game.question("vote").id))
