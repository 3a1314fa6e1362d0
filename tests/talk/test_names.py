"""Awkward names and nonsense: nothing crashes, and a doubt is a miss."""

import random

import pytest
from benchmarks.talk import heard

from wolfmoot.talk import hear


@pytest.mark.parametrize(
    ("names", "text", "meant"),
    [
        (["(.*)+[", "Bo"], "(.*)+[ is a wolf", ["wolf:2"]),
        (["wolf", "Bo"], "Bo is a wolf", ["wolf:3"]),
        (["wolf", "Bo"], "vote @wolf", ["suspect:2"]),
        (["wolf", "Bo"], "#2 wolf is good", ["good:2"]),
        (["I", "Bo"], "I am the seer", ["claim:seer"]),
        (["I", "Bo"], "I was a wolf", ["claim:werewolf"]),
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
        (["민수", "민수정"], "민수정 늑대야", ["wolf:3"]),
    ],
)
def test_awkward_names(names, text, meant):
    assert heard(text, 1, ["Me", *names]) == meant


def test_a_player_cannot_type_a_mark():
    assert heard("\ue002 is a wolf") == []


def test_nonsense_names_only_other_seats_at_the_table():
    pieces = (
        "Sam|#1|#2|#99|0|3|٣|十二|二|號|번|wolf|seer|is|not|I|I'm|robbed|swapped|saw|checked|and|vote"
        "|centre card 1|middle|my card|got|我|是|狼|查殺|搶了|換了|看了|中間|나|늑대야|봤는데|바꿨어|가운데"
        '|mason|,|.|?|:|"|@|🤖|\ue001|\ud800|ﷺ|\n|\\|('
    ).split("|")
    chance, count = random.Random(1), 0
    for _ in range(3000):
        names = ["Mina", "Sam", *chance.choices(pieces, k=2)]
        text = chance.choice(["", " ", " "]).join(chance.choices(pieces, k=chance.randint(1, 14)))
        for statement in hear(text, speaker=1, names=names):
            count += 1
            if statement.kind in ("wolf", "good", "suspect"):
                assert statement.subject in (2, 3, 4), text
    assert count > 50
