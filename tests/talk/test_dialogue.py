"""What "you" and a bare answer mean depends on who spoke last and what was asked."""

import pytest

from benchmarks.talk import understood
from wolfmoot import Game
from wolfmoot.rules.core.cues import Asked, Conversation

ROLE, VOTE, SUSPECT = Asked(1, "role"), Asked(1, "vote"), Asked(None, "suspect")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("You're a wolf.", "wolf:6"),
        ("I think you are lying", "suspect:6"),
        ("I checked you, and you're good", "good:6 check:6"),
        ("I robbed you", "robbed:6"),
        ("I believe you", "good:6"),
        ("I'm voting for you", "suspect:6"),
        ("Sam, hold on. You're lying.", "suspect:2"),
        ("Sam has been quiet. You're lying.", ""),
        ("If you're a wolf we lose", ""),
        ("You're good at this", ""),
        ("You're all wolves", ""),
        ("Are you a wolf?", "asked:6:role"),
        ("Why Sam?", "asked:6:reason:2"),
        ("why me", "asked:6:reason:1"),
        ("Who do you guys suspect?", "asked:suspect"),
        ("你是狼", "wolf:6"),
        ("我懷疑你", "suspect:6"),
        ("你們是狼", ""),
        ("你投誰？", "asked:6:vote"),
        ("너 늑대잖아", "wolf:6"),
        ("너 수상해", "suspect:6"),
        ("너무 수상해", ""),
        ("직업이 뭐세요?", "asked:6:role"),
    ],
)
def test_you_is_whoever_is_called_or_else_spoke_last(text, meant):
    assert understood(text, conversation=Conversation(speakers=(6, 1))) == meant.split()


@pytest.mark.parametrize("text", ["You're a wolf", "我懷疑你", "너 늑대잖아", "Why?"])
def test_you_is_nobody_before_anyone_has_spoken(text):
    assert understood(text) == []


@pytest.mark.parametrize(
    ("asked", "text", "meant"),
    [
        (ROLE, "the seer", "claim:seer"),
        (ROLE, "uh, a villager, why?", "claim:villager"),
        (ROLE, "werewolf", "claim:werewolf"),
        (ROLE, "wolf lol jk", "retracted:werewolf"),
        (ROLE, "就平民啊", "claim:villager"),
        (ROLE, "그냥 시민이요", "claim:villager"),
        (VOTE, "Sam", "suspect:2"),
        (VOTE, "probably #3, he's been quiet", "suspect:3"),
        (SUSPECT, "Sam and Carmen", "suspect:2 suspect:6"),
        (SUSPECT, "應該是3號吧", "suspect:3"),
        (VOTE, "민수요", "suspect:5"),
    ],
)
def test_a_bare_answer_is_understood_by_its_question(asked, text, meant):
    assert understood(text, conversation=Conversation(questions=(asked,))) == meant.split()
    assert understood(text) != meant.split()


@pytest.mark.parametrize(
    ("asked", "text"),
    [
        (ROLE, "Sam"),
        (VOTE, "the seer"),
        (VOTE, "Sam, be quiet"),
        (Asked(2, "vote"), "Carmen"),
        (Asked(1, "suspect", 2), "Sam"),
    ],
)
def test_words_that_do_not_answer_the_question_say_nothing(asked, text):
    assert understood(text, conversation=Conversation(questions=(asked,))) == []


@pytest.mark.parametrize("text", ["And you, Sam?", "what about you Sam", "2號你呢", "Sam님은요?"])
def test_a_question_can_be_passed_on(text):
    going_round = Conversation(questions=(Asked(None, "vote"),))
    assert understood(text, conversation=going_round) == ["asked:2:vote"]


def test_a_game_remembers_who_spoke_last_and_a_question_is_no_statement():
    game = Game("one-night", players=3, seed=1)
    while game.view(1).scene.dark:
        game.expire()
    game.say(3, "Good morning")
    game.say(1, "What is your role?")

    assert game.view(2).events[-1].cues == (Asked(3, "role"),)
    assert game.view(2).heard == ()
