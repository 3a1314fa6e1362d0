"""Quoted and struck-out text is not the writer's own, as each chat passes it on."""

import pytest

from benchmarks.talk import heard, understood
from wolfmoot.surfaces.slack.markup import as_typed


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("&gt; I'm the seer and Sam is a wolf", ""),
        ("&gt;I'm the seer\n&gt; Sam, who did you check?\nCarmen is sus", "suspect:6"),
        ("&gt;&gt;&gt; I'm the seer\nSam is a wolf", ""),
        ("~I'm the seer~ I'm a villager", "claim:villager"),
        ("_~Sam is a wolf~_ I'm a villager", "claim:villager"),
        ("~我是預言家~ 我是平民", "claim:villager"),
        ("~나 예언자야~ 나 시민이야", "claim:villager"),
        ("Sam is a :wolf:", "wolf:2"),
        ("Sam is good :+1::skin-tone-3:", "good:2"),
        ("I'm the seer :crystal_ball: Sam is sus :thinking_face:", "claim:seer suspect:2"),
        ("Sam is a wolf :question:", "asked:suspect:2"),
        ("*Sam* is a _wolf_", "wolf:2"),
    ],
)
def test_slack(sent, meant):
    assert understood(as_typed(sent)) == meant.split()


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("> I'm the seer\nno, I'm the seer", "claim:seer"),
        ("Sam is sus\n>>> I'm the seer\nCarmen is a wolf", "suspect:2"),
        ("~~Sam is a wolf.\nCarmen too~~ Sam is good", "good:2"),
        ("~~" + "so " * 100 + ". I'm the seer~~", ""),
        ("Sam is a <:wolf:123456789012345678>", "wolf:2"),
        ("Sam is good <a:seer_dance:123456789012345678>", "good:2"),
        ("Sam is a 🐺", "wolf:2"),
        ("I'm the ||seer||", "claim:seer"),
    ],
)
def test_discord(sent, meant):
    assert understood(sent) == meant.split()


@pytest.mark.parametrize(
    "text",
    [
        '"I\'m the seer"',
        "'I'm the seer' lol",
        "「我是預言家」",
        "'나 예언자야'",
        f'"{"a " * 150}. vote Sam"',
    ],
)
def test_words_in_quotation_marks_say_nothing(text):
    assert understood(text) == []


@pytest.mark.parametrize(
    "text",
    [
        ">_< I'm the seer",
        "Sam > Carmen. I'm the seer",
        "大家好~我是預言家~",
        "안녕~~ 나 예언자야~~",
        "~5 minutes left. I'm the seer ~ really",
        "'Sup. I'm the seer, and Sam's friends don't know",
    ],
)
def test_faces_and_flourishes_hide_nothing(text):
    assert heard(text) == ["claim:seer"]


def test_a_name_may_look_like_markup():
    assert heard("~Luna~ is sus", 1, ["Me", "~Luna~"]) == ["suspect:2"]
