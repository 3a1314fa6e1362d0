"""Turns the names that Slack sends for emoji, such as `:wolf:`, back into the emoji."""

import re
from functools import cache

import emoji

_NAME = re.compile(r":([a-z\d_+-]{1,64}):(?::skin-tone-([2-6]):)?")
_FLAG = re.compile(r"flag-([a-z]{2})")
# How Slack's names start, where the library's start otherwise.
_STARTS = (("", ""), ("male_", "man_"), ("female_", "woman_"), ("large_", ""))
_SKIN_TONES = dict(zip("23456", "🏻🏼🏽🏾🏿", strict=True))
_AS_PICTURE = "\ufe0f"


def with_emoji(text: str) -> str:
    """A name that is not known, such as that of a workspace's own emoji, stays as it is."""
    parts, taken, start = [], 0, 0
    while found := _NAME.search(text, start):
        start = found.start() + 1
        if shown := _emoji(found[1]):
            if found[2]:
                shown = shown[0] + _SKIN_TONES[found[2]] + shown[1:].removeprefix(_AS_PICTURE)
            parts += [text[taken : found.start()], shown]
            taken = start = found.end()
    return "".join([*parts, text[taken:]])


def _emoji(name: str) -> str:
    if flag := _FLAG.fullmatch(name):
        return "".join(chr(ord("🇦") + ord(letter) - ord("a")) for letter in flag[1])
    name = name.replace("-", "_")
    spellings = (ours + name[len(slacks) :] for slacks, ours in _STARTS if name.startswith(slacks))
    return next(filter(None, map(_by_name().get, spellings)), "")


@cache
def _by_name() -> dict[str, str]:
    """The library's own search reads its whole list for each name."""
    whole = emoji.STATUS["fully_qualified"]
    known = {char: facts for char, facts in emoji.EMOJI_DATA.items() if facts["status"] <= whole}
    names = [(facts["en"], char) for char, facts in known.items()]
    names += [(alias, char) for char, facts in known.items() for alias in facts.get("alias", ())]
    return {name.strip(":").replace("-", "_"): char for name, char in names}
