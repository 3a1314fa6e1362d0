"""Seeded nonsense: nothing crashes, and whatever is heard is a lawful statement."""

import random
from pathlib import Path

import pytest

from benchmarks.talk import FLOODS, NAMES, sentences
from wolfmoot.rules.core.types import CENTRE, places
from wolfmoot.talk import hear
from wolfmoot.talk.marks import roles

TEXTS = [text for _, text, _ in sentences(Path(__file__).with_name("sentences.tsv"))]
ODD = (
    *("", " ", "\0", "\ud800", "\udfff", "\ue001", "\ue600", "\u202e", "\n", "ﷺ", "İ", "e\u0301"),
    *("\\", "(", "[a-", ".*", "(?P<", "\\1", "<seat>", "$", "{0}", "%s", "@", "🤖", '"', "?", ":"),
    *("0", "3", "٣", "²", "#1", "#99", "999號", "9" * 30, "십이번", "十二", "Sam", "sam"),
    *("wolf", "seer", "狼", "預言家", "늑대", "good", "middle", "I", "not", "我", "나"),
)


def spliced(draw):
    """Ends of real sentences joined up, which get further into the parser than noise does."""
    parts = []
    for text in draw.choices(TEXTS, k=draw.randint(1, 3)):
        cut = draw.randrange(len(text))
        parts += [draw.choice([text, text[:cut], text[cut:]]), draw.choice([*ODD, *",. " * 15])]
    return "".join(parts)


def is_lawful(said, speaker, size):
    others = set(range(1, size + 1)) - {speaker}
    known = roles().values()
    match said.kind:
        case "claim":
            return said.subject in known
        case "wolf" | "good" | "suspect":
            return said.subject in others
        case "saw":
            return said.place in (*places(range(1, size + 1)), *CENTRE) and said.role in known
        case "robbed":
            return said.seat in others and said.role in (None, *known)
        case "swapped":
            return set(said.seats) <= others and said.seats[0] < said.seats[1]
        case "drank":
            return said.place in CENTRE
    return said.seat in others


def test_nonsense_among_awkward_names_is_heard_only_as_lawful_statements():
    draw, kinds = random.Random(1), set()
    for _ in range(700):
        names = [draw.choice(ODD) if draw.random() < 0.3 else name for name in NAMES]
        names = names[: draw.choice([3, 6, 6])]
        speaker, text = draw.randint(1, len(names)), spliced(draw)
        for said in hear(text, speaker=speaker, names=names):
            assert is_lawful(said, speaker, len(names)), (text, speaker, names)
            kinds.add(said.kind)
    assert len(kinds) == 10


def test_random_characters_say_nothing():
    draw = random.Random(2)
    for _ in range(200):
        text = "".join(chr(draw.randrange(draw.choice([0x80, 0x110000]))) for _ in range(40))
        assert hear(text, speaker=1, names=NAMES) == ()


def test_a_sentence_is_heard_after_a_flood():
    for flood in FLOODS:
        said = hear(flood * 20 + ". I'm the witch.", speaker=1, names=NAMES)
        assert ("claim", "witch") in [(s.kind, getattr(s, "subject", None)) for s in said], flood


@pytest.mark.parametrize("names", [[], [""], ["Sam"] * 300])
def test_nobody_is_named_at_a_table_without_distinct_names(names):
    assert hear("Sam is a wolf", speaker=1, names=names) == ()
