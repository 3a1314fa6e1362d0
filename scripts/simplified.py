"""Writes the Simplified Chinese catalogue from the Traditional one.

OpenCC converts the characters, and then simplified.tsv the words that differ among players.
Run it from the repository's root: python -m scripts.simplified
"""

import re
from pathlib import Path

from opencc import OpenCC

LANGUAGES = Path(__file__).parents[1] / "src" / "wolfmoot" / "languages"
SOURCE, TARGET = LANGUAGES / "zh-TW", LANGUAGES / "zh-CN"
HEADER = "### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.\n\n"

_COMMENT = re.compile(r"^#.*\n+", re.MULTILINE)
_WORDS = re.compile(r"^(\S+ = (.+)\n(?:    .*\n)*?)    \.words = (.*)\n", re.MULTILINE)


def overrides():
    lines = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines if line and not line.startswith("#"))


def converted():
    """Each file's text, with its characters converted but its words not yet."""
    convert = OpenCC("tw2s").convert
    return {
        path.name: convert(_COMMENT.sub("", path.read_text(encoding="utf-8")))
        for path in SOURCE.glob("*.ftl")
    }


def _without_repeats(found):
    """Two spellings of a name can become one."""
    entry, name, words = found.groups()
    others = [word for word in dict.fromkeys(words.split(", ")) if word != name]
    return f"{entry}    .words = {', '.join(others)}\n" if others else entry


def catalogue():
    """The text of each file, by its name."""
    words = overrides()
    pattern = re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))
    return {
        name: HEADER + _WORDS.sub(_without_repeats, pattern.sub(lambda old: words[old[0]], text))
        for name, text in converted().items()
    }


if __name__ == "__main__":
    TARGET.mkdir(exist_ok=True)
    for path in TARGET.glob("*.ftl"):
        path.unlink()
    for name, text in catalogue().items():
        (TARGET / name).write_text(text, encoding="utf-8", newline="\n")
