"""The talk of the tournament boards: their roles' names, slang, reports and powers."""

from pathlib import Path

import pytest

from benchmarks.talk import NAMES, heard, sentences, understood, written
from wolfmoot.host.commands import names
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.rules.classic.roles import ROLES
from wolfmoot.talk import listen_in_den

ACCUSATIONS = {
    "en": "#3 is the {}.",
    "zh-TW": "3號是{}。",
    "zh-CN": "3号是{}。",
    "ko": "3번은 {}입니다.",
}
REPORTS = {
    "en": "I'm the psychic. I inspected #3: {}.",
    "zh-TW": "3號通出來是{}。",
    "zh-CN": "我是通灵师，昨晚验的3是{}。",
    "ko": "저는 심령술사입니다. 3번을 조사했는데 {}입니다.",
}


def words(language, roles=ROLES):
    return [(role, word) for role in roles for word in catalogue(language).words(f"role-{role}")]


@pytest.mark.parametrize("language", ["en", "zh", "ko"])
def test_sentences_are_heard_as_meant(language):
    lines = sentences(Path(__file__).with_name("tournament.tsv"))
    meant = {text: said for said_in, text, said in lines if said_in == language}
    assert len(meant) >= 50
    assert {text: heard(text) for text in meant} == meant


@pytest.mark.parametrize("language", ACCUSATIONS)
def test_to_name_a_role_accuses_just_when_its_side_is_the_wolves(language):
    for role, word in words(language):
        accused = "wolf:3" in heard(ACCUSATIONS[language].format(word))
        assert accused == (ROLES[role].side == "wolf"), word


@pytest.mark.parametrize("language", REPORTS)
def test_a_psychic_can_report_every_role_by_each_of_its_words(language):
    for role, word in words(language):
        assert heard(REPORTS[language].format(word))[-1:] == [f"saw:3:{role}"], word


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_command_finds_each_role_by_each_of_its_words(language):
    roles = names.all_roles()
    for role, word in words(language, roles):
        assert names.find("role", roles, word) == role, word


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_of_a_board_of_several_roles_says_nothing(language):
    boards = catalogue(language)
    for entry in boards.names("value-board-"):
        for word in boards.words(entry):
            assert names.find("role", ROLES, word) or heard(word) == [], word


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("Crow", "Crow is a wolf", ["wolf:2"]),
        ("Crow", "I'm the crow, vote Crow", ["claim:crow", "suspect:2"]),
        ("Raven", "I checked Raven: good", ["good:2"]),
        ("Nightmare", "Nightmare is good", ["good:2"]),
        ("Nightmare", "Bo is the nightmare", ["wolf:3"]),
        ("烏鴉", "我投烏鴉", ["suspect:2"]),
        ("烏鴉", "我是烏鴉", ["claim:crow"]),
        ("까마귀", "까마귀 수상해", ["suspect:2"]),
    ],
)
def test_a_player_called_as_an_extra_role_needs_no_sign(name, text, meant):
    assert heard(text, 1, ["Me", name, "Bo"]) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("我通了3號是好人，警徽流先2後5", "good:3 check:3 badge_plan:2:5"),
        ("我是通靈師，3號是女巫，先驗2再驗5", "claim:psychic saw:3:witch badge_plan:2:5"),
        ("我是守墓人，昨天出的5號是狼", "claim:gravekeeper wolf:5"),
        ("3號你昨晚通了誰", "asked:3:role"),
        ("Sam, who did you curse?", "asked:2:role"),
    ],
)
def test_cues_are_heard_as_meant(text, meant):
    assert understood(text) == meant.split()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I'll charm Sam", ""),
        ("I frightened Sam and we kill Carmen", "attack:6"),
        ("I fear Sam is the seer", "attack:2"),
        ("我連2號", ""),
        ("我恐惧了2号刀5号", "attack:5"),
        ("2번 유혹할게요", ""),
        ("2번 유혹하고 5번 죽이자", "attack:5"),
    ],
)
def test_the_target_of_a_wolfs_own_power_is_not_put_forward_for_the_kill(text, meant):
    assert [*map(written, listen_in_den(text, 1, NAMES))] == meant.split()
