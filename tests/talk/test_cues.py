"""Questions, checks, plans and words taken back, which travel beside the statements."""

from pathlib import Path

import pytest

from benchmarks.talk import NAMES, sentences, understood, written
from wolfmoot.talk import listen_in_den


@pytest.mark.parametrize("language", ["en", "zh", "ko"])
@pytest.mark.parametrize("file", ["cues.tsv", "questions.tsv"])
def test_cues_are_heard_as_meant(file, language):
    lines = sentences(Path(__file__).with_name(file))
    meant = {text: said for said_in, text, said in lines if said_in == language}
    assert len(meant) >= 20
    assert {text: understood(text) for text in meant} == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("not Sam, take Carmen", "spare:2 attack:6"),
        ("kill Carmen not Sam", "attack:6 spare:2"),
        ("Carmen?", "attack:6"),
        ("why not Carmen", "attack:6"),
        ("Sam is on to us, but let's kill Carmen", "attack:6"),
        ("no kill tonight", "attack"),
        ("> kill Sam\nCarmen", "attack:6"),
        ("別刀2號，刀5號", "spare:2 attack:5"),
        ("別刀2號刀5號", "spare:2 attack:5"),
        ("要不要刀5號", "attack:5"),
        ("空刀吧", "attack"),
        ("不要空刀", ""),
        ("2번 말고 5번 죽이자", "spare:2 attack:5"),
        ("2번은 살려 두자", "spare:2"),
        ("아무도 죽이지 말자", "attack"),
    ],
)
def test_the_den_hears_whom_to_attack_and_whom_to_spare(text, meant):
    assert [*map(written, listen_in_den(text, 1, NAMES))] == meant.split()
