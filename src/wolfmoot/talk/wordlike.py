"""Tells where a name that is made of the game's words, such as Will or "is a wolf", is only words.

They are words wherever the sentence would mean something else with nonsense in their place. So no
name can make other sentences unheard.
"""

import re
from collections.abc import Callable, Set
from functools import cache, lru_cache

from wolfmoot.talk import marks
from wolfmoot.talk.references import GRAMMARS, mark_references, mentions

_Meaning = Callable[[str, tuple[str, ...]], Set[object]]
"""All that a text is heard to say, at a table of these names."""

_AROUND = 50
"""How many characters on each side of a name are read with it."""
_MOST_TRIED = 6
"""In one message, since each try is a parse. After that, such a name needs its `@`."""
_WORD = re.compile(r"[a-z]+|[\u4e00-\u9fff]+|[가-힣]+")
_LETTERS = re.compile(r"\[[^\]]*\]")
_LONGEST_WORD = 8
"""Of Chinese and Korean, which run their words together."""


def used_as_words(text: str, table: tuple[str, ...], meaning: _Meaning) -> set[tuple[int, str]]:
    """Where a name stands in the text but names nobody: each start, with the name."""
    wordlike = {name for name in table if name and name in text and _is_wordlike(name, table)}
    found = sorted(
        (start, name)
        for name in wordlike
        for start in mentions(text, name)
        if not text[max(start - 2, 0) : start].rstrip().endswith("@")
        or any(name.startswith(other) for other in table if other not in ("", name))
    )
    words = set(found[_MOST_TRIED:])
    for start, name in found[:_MOST_TRIED]:
        before, after = text[max(start - _AROUND, 0) : start], text[start + len(name) :][:_AROUND]
        nonsense = "zzz" if name.isascii() else "ゑゑ"
        for others in {_without(table, {name}), _without(table, wordlike)}:
            if meaning(before + name + after, others) != meaning(before + nonsense + after, others):
                words.add((start, name))
    return words


def _without(table: tuple[str, ...], names: set[str]) -> tuple[str, ...]:
    return tuple("" if name in names else name for name in table)


@lru_cache(maxsize=4096)
def _is_wordlike(name: str, table: tuple[str, ...]) -> bool:
    """Whether the name holds a role, a verdict or a player, or is all words that a grammar uses."""
    marked = mark_references(name, _without(table, {name}), set())
    if marks.any_in(marked):
        # A name that is just a seat's number is a doubt about who is meant, and no sentence.
        return len(marked) > 1 or not marks.seats_in(marked)
    words = _WORD.findall(name.replace("'", ""))
    return bool(words) and all(map(_is_known, words))


def _is_known(word: str) -> bool:
    known = _vocabulary()
    if word.isascii():
        return word in known or f"{word}s" in known
    if any(word in longer for longer in known):
        return True
    ends = {0}
    for end in range(1, len(word) + 1):
        if any(word[start:end] in known for start in ends if end - start <= _LONGEST_WORD):
            ends.add(end)
    return len(word) in ends


@cache
def _vocabulary() -> frozenset[str]:
    """Every word in the grammars' patterns."""
    source = " ".join(pattern for grammar in GRAMMARS for pattern in grammar.sources())
    source = re.sub(r"\\[a-z]|<[a-z_]+>", " ", source)
    letters = (c for found in _LETTERS.findall(source) for c in found if not c.isascii())
    words = _WORD.findall(_LETTERS.sub(" ", source))
    # A word's last letter is often optional.
    return frozenset((*letters, *words, *re.findall(r"(\w+)\w\?", source)))
