"""Questions, checks, plans and words taken back, which travel beside the statements."""

import pytest

from wolfmoot import Game
from wolfmoot.rules.core.cues import (
    Asked,
    Attack,
    BadgePlan,
    CheckTold,
    Circle,
    Conversation,
    Retracted,
    Spare,
)
from wolfmoot.talk import listen, listen_in_den

NAMES = ["Mina", "Sam", "小明", "민수", "Ada", "Leon"]


@pytest.mark.parametrize(
    ("text", "cue"),
    [
        ("Sam, what's your role?", Asked(2, "role")),
        ("Who do you suspect, Sam?", Asked(2, "suspect")),
        ("Sam, why do you suspect Ada?", Asked(2, "reason", 5)),
        ("#2 who are you voting for", Asked(2, "vote")),
        ("小明你是什麼身分？", Asked(3, "role")),
        ("3號你懷疑誰", Asked(3, "suspect")),
        ("小明，你為什麼懷疑5號？", Asked(3, "reason", 5)),
        ("3號你要投誰？", Asked(3, "vote")),
        ("민수님 직업이 뭐예요?", Asked(4, "role")),
        ("민수님은 누가 의심돼요?", Asked(4, "suspect")),
        ("4번 왜 그렇게 생각해요?", Asked(4, "reason")),
        ("민수님 누구한테 투표할 거예요?", Asked(4, "vote")),
        ("I checked Sam: wolf", CheckTold(2)),
        ("我驗了3號，是好人", CheckTold(3)),
        ("4번 확인했는데 늑대였어요", CheckTold(4)),
        ("My badge plan: Ada, then Sam", BadgePlan((5, 2))),
        ("警徽流先3後5", BadgePlan((3, 5))),
        ("배지 계획은 3번, 5번 순서예요", BadgePlan((3, 5))),
        ("I'm a wolf lol jk", Retracted("werewolf")),
        ("開玩笑的啦", Retracted()),
        ("농담이에요", Retracted()),
        ("Let's vote in a circle", Circle()),
        ("不要繞一圈投", Circle(joins=False)),
        ("돌아가며 투표해요", Circle()),
    ],
)
def test_a_cue_is_heard_in_each_language(text, cue):
    assert listen(text, 1, NAMES, Conversation()).cues == (cue,)


@pytest.mark.parametrize("text", ["Sam is a wolf", "That is why I suspect Sam", "3號是狼"])
def test_a_bare_statement_carries_no_cue(text):
    assert listen(text, 1, NAMES, Conversation()).cues == ()


@pytest.mark.parametrize("text", ["not Sam, take Ada", "別刀2號，刀5號", "2번 말고, 5번 죽이자"])
def test_the_den_hears_whom_to_attack_and_whom_to_spare(text):
    assert listen_in_den(text, 1, NAMES) == (Spare(2), Attack(5))


def test_you_is_whoever_spoke_last_and_a_question_is_no_statement():
    game = Game("one-night", players=3, seed=1)
    while game.view(1).scene.dark:
        game.expire()
    game.say(3, "Good morning")
    game.say(1, "What is your role?")

    assert game.view(2).events[-1].cues == (Asked(3, "role"),)
    assert game.view(2).heard == ()
