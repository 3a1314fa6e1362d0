"""Computer players in Classic's free discussion, and in a hush with no shot to fire."""

import pytest

from tests.rules.classic.village import HUNTER, NINE, Clocked, Village
from wolfmoot.api.simulate import play_out
from wolfmoot.players import Situation, take_turn
from wolfmoot.rules.core.engine import Say, TakeBack
from wolfmoot.rules.core.statements import Claim, Suspect
from wolfmoot.rules.core.view import History

every_level = pytest.mark.parametrize("level", ["simple", "sharp"])
PERSON = 9


def turn_of(game, seat, level="sharp"):
    view = History(game.told).view(seat, game.state.prompts(seat))
    bots = frozenset(game.state.seats) - {PERSON}
    return take_turn(level, Situation(view, bots, "seed", game.now))


def talk_it_over(game):
    """Let the computer players speak until none has more to say. Returns who spoke, in order."""
    spoke = []
    while speaker := next((seat for seat in range(1, PERSON) if turn_of(game, seat).speech), None):
        speech = turn_of(game, speaker).speech
        game.do(Say(speaker, tuple(statement for said in speech for statement in said.means)))
        spoke.append(speaker)
    return spoke


@pytest.fixture
def discussion():
    game = Clocked(NINE, day_talk="free")
    game.wait_for("discuss")
    return game


@every_level
def test_each_speaks_before_it_is_ready(level):
    game = Village(NINE, day_talk="free")
    game.night()
    for seat in game.alive:
        assert game.autoplay(seat, level)
    assert [said.seat for said in game.told("said")] == game.asked("discuss") == list(game.alive)


@every_level
@pytest.mark.parametrize("seed", range(3))
def test_whole_games_end_with_every_day_talked_over(level, seed):
    game = Village(HUNTER, seed, day_talk="free", sheriff=True, self_destruct=True)
    play_out(game, dict.fromkeys(game.alive, level))
    assert game.told("free_talk_opened") and game.told("ready")
    assert "speech" not in {given.sort for given in game.told("floor_given")}


def test_a_sharp_player_answers_a_persons_accusation_once(discussion):
    spoke = talk_it_over(discussion)
    assert list(dict.fromkeys(spoke)) == list(range(1, 9))
    answers = []
    for _ in range(4):
        discussion.do(Say(PERSON, (Suspect(7),)))
        answers.append(talk_it_over(discussion).count(7))
    assert answers == [1, 0, 0, 0]


def test_a_sharp_witch_contests_a_claim_made_after_its_speech(discussion):
    discussion.do(Say(5, (Suspect(1),)))
    discussion.do(Say(PERSON, (Claim("witch"),)))
    said = [(said.topic, said.places, said.roles) for said in turn_of(discussion, 5).speech]
    assert ("contest", (str(PERSON),), ("witch",)) in said


def test_a_sharp_player_is_ready_only_while_every_person_is(discussion):
    talk_it_over(discussion)
    assert turn_of(discussion, 7).answers == ()
    discussion.answer(PERSON, "discuss", "done")
    talk_it_over(discussion)
    assert [answer for _, answer in turn_of(discussion, 7).answers] == [("done",)]
    discussion.do(TakeBack(PERSON, discussion.question("discuss").id))
    assert turn_of(discussion, 7).answers == ()


@every_level
@pytest.mark.parametrize("seat", [2, 4, 10])
def test_one_with_no_shot_holds_fire(level, seat):
    game = Clocked(HUNTER, night="masked")
    game.all_answer("kill", seat)
    game.wait_for("shoot")
    assert [answer for _, answer in turn_of(game, seat, level).answers] == [("pass",)]
