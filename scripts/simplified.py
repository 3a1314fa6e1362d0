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


def texts(folder):
    """The text of each file in a language's folder, by its path there."""
    return {
        path.relative_to(folder): path.read_text(encoding="utf-8") for path in folder.rglob("*.ftl")
    }


def converted():
    """Each file's text, with its characters converted but its words not yet."""
    convert = OpenCC("tw2s").convert
    return {path: convert(_COMMENT.sub("", text)) for path, text in texts(SOURCE).items()}


def _without_repeats(found):
    """Two spellings of a name can become one."""
    entry, name, words = found.groups()
    others = [word for word in dict.fromkeys(words.split(", ")) if word != name]
    return f"{entry}    .words = {', '.join(others)}\n" if others else entry


def catalogue():
    """The text of each file, by its path."""
    words = overrides()
    pattern = re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))
    return {
        path: HEADER + _WORDS.sub(_without_repeats, pattern.sub(lambda old: words[old[0]], text))
        for path, text in converted().items()
    }


if __name__ == "__main__":
    for path in texts(TARGET):
        (TARGET / path).unlink()
    for path, text in catalogue().items():
        (TARGET / path).parent.mkdir(parents=True, exist_ok=True)
        (TARGET / path).write_text(text, encoding="utf-8", newline="\n")
