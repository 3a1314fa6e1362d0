"""Awkward names: a doubt is a miss."""

import pytest

from benchmarks.talk import heard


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
