"""Model-written sentences in each language, and what each should be heard to say."""

import doctest
from pathlib import Path

import pytest

from benchmarks.talk import heard, score, sentences
from wolfmoot.languages import catalogue
from wolfmoot.talk.marks import roles

SENTENCES = list(sentences(Path(__file__).with_name("sentences.tsv")))
CLAIMS = {"en": "I am the {}.", "zh-TW": "我是{}。", "zh-CN": "我是{}。", "ko": "저는 {}입니다."}


@pytest.mark.parametrize("language", ["en", "zh", "ko"])
def test_sentences_are_heard_as_meant(language):
    meant = {text: statements for said_in, text, statements in SENTENCES if said_in == language}
    assert len(meant) > 100
    assert {text: heard(text) for text in meant} == meant


@pytest.mark.parametrize("language", CLAIMS)
def test_every_role_can_be_claimed_by_each_of_its_words(language):
    meant = {
        CLAIMS[language].format(word): [f"claim:{role}"]
        for role in roles().values()
        for word in catalogue(language).words(f"role-{role}")
    }
    assert {text: heard(text) for text in meant} == meant


def test_statements_come_in_the_order_said_and_once_each():
    assert heard("vote Carmen. Sam is good. Carmen is sus.") == ["suspect:6", "good:2"]


def test_only_the_first_four_thousand_characters_are_heard():
    assert heard("vote Sam".rjust(4000) + ". vote Carmen") == ["suspect:2"]


def test_the_benchmark_tells_a_miss_from_a_mishearing(tmp_path):
    lines = ["en\tvote Sam\tsuspect:2", "en\thello\tgood:2", "en\tvote Sam\t-", "en\thello\t-"]
    path = tmp_path / "cases.tsv"
    path.write_text("\n".join(lines))
    assert score(path, show=False) == {"en": {"sentences": 4, "exact": 0.5, "misheard": 0.25}}


def test_the_benchmark_lets_centre_stand_for_any_centre_card(tmp_path):
    said = "en\tI saw a wolf in the middle\tsaw:"
    path = tmp_path / "cases.tsv"
    path.write_text(f"{said}centre:werewolf\n{said}c3:werewolf\n")
    assert score(path, show=False) == {"en": {"sentences": 2, "exact": 0.5, "misheard": 0.5}}


def test_the_example_in_the_manual_runs():
    manual = Path(__file__).parents[2] / "docs/table-talk.md"
    outcome = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
