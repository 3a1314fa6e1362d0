"""Awkward names: a doubt is a miss."""

import re

import pytest

from benchmarks.talk import heard, understood


@pytest.mark.parametrize(
    ("names", "text", "meant"),
    [
        (["(.*)+[", "Bo"], "(.*)+[ is a wolf", ["wolf:2"]),
        (["wolf", "Bo"], "Bo is a wolf", ["wolf:3"]),
        (["wolf", "Bo"], "vote @wolf", ["suspect:2"]),
        (["wolf", "Bo"], "#2 wolf is good", ["good:2"]),
        (["I", "Bo"], "I am the seer", ["claim:seer"]),
        (["I", "Bo"], "I was a wolf", ["claim:werewolf"]),
        (["Bo is a wolf", "Bo"], "@Bo is a wolf", ["wolf:3"]),
        (["Bo is", "Bo"], "@Bo is a wolf", ["wolf:3"]),
        (["3", "Bo"], "3 is a wolf", []),
        (["3", "Bo"], "#3 is a wolf", ["wolf:3"]),
        (["#3", "Bo"], "vote #3", ["suspect:3"]),
        (["Bo", "bo"], "Bo is a wolf", []),
        (["Bo", "Bo"], "#3 Bo is a wolf", ["wolf:3"]),
        (["Bo", "Bo Peep"], "Bo Peep is sus", ["suspect:3"]),
        (["not", "Bo"], "Bo is not a wolf", ["good:3"]),
        (["if", "Bo"], "if Bo is a wolf", []),
        (["?", "Bo"], "Bo is a wolf?", []),
        (["不", "Bo"], "Bo不是狼", ["good:3"]),
        (["A", "B"], "A is a wolf", ["wolf:2"]),
        (["Will", "Don"], "Will is sus, don't vote Don", ["suspect:2"]),
        (["", "Bo"], "vote Bo", ["suspect:3"]),
        (["seer", "Bo"], "I'm the seer", ["claim:seer"]),
        (["늑대", "Bo"], "Bo 늑대야", ["wolf:3"]),
        (["\ud800", "\0"], "vote \ud800", ["suspect:2"]),
        (["민수", "민수정"], "민수정 늑대야", ["wolf:3"]),
    ],
)
def test_awkward_names(names, text, meant):
    assert heard(text, 1, ["Me", *names]) == meant


def test_a_player_cannot_type_a_mark():
    assert heard("\ue002 is a wolf") == []


SENTENCES = [
    "Bo is a wolf",
    "I'm the seer and last night I checked Bo, he is good",
    "I will vote for Bo",
    "Bo, what's your role?",
    "I don't think Bo is a wolf",
    "我是預言家，昨晚驗了Bo，是好人",
    "今天大家先投Bo",
    "저는 예언자입니다. Bo 늑대야",
    "Bo한테 투표할게요",
]


@pytest.mark.parametrize("text", SENTENCES)
def test_no_part_of_a_sentence_taken_as_a_name_changes_what_it_says(text):
    cuts = [match.span() for match in re.finditer(r"[A-Za-z']+|\w", text)]
    names = {text[start:end] for start, _ in cuts for _, end in cuts if 0 < end - start <= 14}
    meant = understood(text, 1, ["Me", "Cy", "Bo"])
    got = {name: understood(text, 1, ["Me", name, "Bo"]) for name in names - {"Bo"}}
    assert {name: said for name, said in got.items() if said != meant} == {}


def test_two_such_names_together_change_nothing():
    assert heard("Bo is a wolf", 1, ["Me", "is a wolf", "Bo", "a wolf"]) == ["wolf:3"]


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("is a wolf", "vote @is a wolf", ["suspect:2"]),
        ("is a wolf", "#2 is a wolf", ["wolf:2"]),
        ("Will", "Will is sus. I will vote Bo", ["suspect:2", "suspect:3"]),
        ("Will", "Will said I'm a wolf", []),
        ("Lone Wolf", "Lone Wolf is good", ["good:2"]),
        ("小白", "我懷疑小白", ["suspect:2"]),
        ("늑대소년", "늑대소년 수상해", ["suspect:2"]),
    ],
)
def test_such_a_player_can_still_be_named(name, text, meant):
    assert heard(text, 1, ["Me", name, "Bo"]) == meant
