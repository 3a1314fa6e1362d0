"""Finds what someone means by a name, in any of the languages."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from wolfmoot.languages import LANGUAGES, catalogue, language_of
from wolfmoot.model.person import folded
from wolfmoot.model.request import MENTION
from wolfmoot.model.table import Table
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.types import Refused, RoleId, Seat
from wolfmoot.rules.games import GAMES

LONGEST_NAME = 6
"""In words."""
CODES = ", ".join(LANGUAGES)
_TOKEN = re.compile("[0-9a-f]{12}")
_SHORT_NAME = 3
"""In letters."""
_ENGLISH = "en"


def _key(name: str) -> str:
    """A name as it is compared. Korean goes letter by letter, so a wrong vowel is a near miss."""
    letters = unicodedata.normalize("NFD", folded(name))
    return "".join(char for char in letters if char not in " _-")


@cache
def _names(prefix: str, ids: tuple[str, ...]) -> Mapping[str, tuple[str, str]]:
    """Each spelling of each id, with the id and the spelling as the catalogue has it."""
    spelt = [(id, id) for id in ids] + [
        (id, word)
        for language in LANGUAGES
        for id in ids
        if f"{prefix}-{id}" in catalogue(language)
        for word in catalogue(language).words(f"{prefix}-{id}")
    ]
    return {_key(word): (id, word) for id, word in reversed(spelt)}


def find(prefix: str, ids: Iterable[str], name: str) -> str | None:
    """The id that is, or whose catalogue entry `<prefix>-<id>` is, this name."""
    ids = tuple(ids)
    if name in ids:
        return name
    return _names(prefix, ids).get(_key(name), (None,))[0]


def need(prefix: str, ids: Iterable[str], name: str, *, risky: Collection[str] = ()) -> str:
    """As `find`, but a miss is refused as `unknown-<prefix>`, with a guess if one is near.

    A `risky` id is guessed only for a slip in typing it, never for another word that looks alike.
    """
    ids = tuple(ids)
    if found := find(prefix, ids, name):
        return found
    names = _names(prefix, ids)
    typed = _key(name[:40])
    guessable = [key for key, (id, _) in names.items() if id not in risky or _is_slip(typed, key)]
    if near := get_close_matches(typed, guessable, cutoff=0.6):
        # Among the nearest, the same letters in another order is the likeliest slip.
        guess = next((key for key in near if sorted(key) == sorted(typed)), near[0])
        raise Refused("near-miss", name=name, guess=names[guess][1])
    raise Refused(f"unknown-{prefix}", name=name)


def _is_slip(typed: str, name: str) -> bool:
    """Whether neighbouring letters are swapped or one is doubled, or one is wrong or missing.

    The last two count only in a long name: in a short one they make another word.
    """
    for at, letter in enumerate(name):
        before, after = name[:at], name[at + 1 :]
        if typed in (before + after[:1] + letter + after[1:], before + letter * 2 + after):
            return True
        if len(name) > _SHORT_NAME and typed in (
            before + after,
            before + typed[at : at + 1] + after,
        ):
            return True
    return False


def spelt(prefix: str, id: str, language: str) -> str:
    """What a reader of this language types for an id. The ids themselves are the English."""
    return id if language == _ENGLISH else catalogue(language).text(f"{prefix}-{id}")


def languages_of_name(prefix: str, id: str, name: str) -> list[str]:
    """The languages in which this is a name for the id, unless English is one."""
    key = _key(name)
    found = [code for code in LANGUAGES if key in _spellings(code, f"{prefix}-{id}")]
    return [] if _ENGLISH in found else found


@cache
def _spellings(language: str, entry: str) -> frozenset[str]:
    words = catalogue(language)
    return frozenset(map(_key, words.words(entry)) if entry in words else ())


def leading(prefix: str, ids: Iterable[str], words: Sequence[str]) -> tuple[str, str]:
    """As `need`, for the longest name with which the words begin, and then the words after it."""
    ids = tuple(ids)
    for cut in range(min(len(words), LONGEST_NAME), 0, -1):
        if found := find(prefix, ids, " ".join(words[:cut])):
            return found, " ".join(words[cut:])
    return need(prefix, ids, " ".join(words[:-1] or words)), ""


def suggest(prefix: str, ids: Iterable[str], typed: str) -> Iterator[str]:
    """The ids with a name that holds what has been typed so far."""
    ids = tuple(ids)
    matching = {id for key, (id, _) in _names(prefix, ids).items() if _key(typed) in key}
    return (id for id in ids if id in matching)


def all_roles() -> list[RoleId]:
    return list(dict.fromkeys(id for rules in GAMES.values() for id in rules.roles))


def game(name: str) -> Rules:
    return GAMES[need("game", GAMES, name)]


def switch(text: str, name: str) -> bool:
    """Whether the text says on or off. Raises `Refused`, naming the switch, if it says neither."""
    if (said := find("value", ("on", "off"), text)) is None:
        raise Refused("not-a-switch", name=name)
    return said == "on"


def language(name: str) -> str:
    for code in LANGUAGES:
        if language_of(name) == code or _key(name) in map(_key, catalogue(code).words("language")):
            return code
    raise Refused("unknown-language", name=name, codes=CODES)


def account(text: str) -> str | None:
    found = MENTION.fullmatch(text.strip())
    return found[1] if found else None


def player(table: Table, text: str) -> Seat:
    """A seat by a button's token, or as `seat` finds it."""
    if _TOKEN.fullmatch(text):
        if found := table.seat_with(text):
            return found
        raise Refused("player-gone")
    return seat(table, text)


def seat(table: Table, text: str) -> Seat:
    """A seat by mention, by number or by name."""
    wanted, mentioned = folded(text).lstrip("@#🤖"), account(text)
    matches = [
        number
        for number, player in enumerate(table.players, 1)
        if wanted == str(number) or (player.person and player.person.account == mentioned)
    ] or [
        n for n, player in enumerate(table.players, 1) if wanted and folded(player.name) == wanted
    ]
    if len(matches) != 1:
        raise Refused("no-such-player")
    return matches[0]
