"""One private-use character for each thing referred to, so that a pattern need not spell it."""

import re
from functools import cache

from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.facts import WOLVES

# Where each block of 256 marks begins.
_NAMED, _NUMBER, _CARD, _WOLF, _ROLE = range(0xE000, 0xE500, 0x100)

NOBODY = chr(_NAMED)
"""The mark of a player who cannot be identified: a shared name, or a seat that the table lacks."""
CENTRE = chr(_CARD)
"""The centre, with no card singled out."""
GOOD, SHADY, EVIL, CLEARED, CAUGHT = VERDICTS = "\ue500\ue501\ue502\ue503\ue504"
"""The marks of verdicts. The last two are a seer's jargon for a check's result: 金水 and 查殺."""
MUTED = "\ue600"
"""The mark that replaces words which the speaker did not assert."""

CLASSES = {
    "named": "[\ue000-\ue0ff]",
    "number": "[\ue100-\ue1ff]",  # A bare number, which may be a count and not a seat.
    "seat": "[\ue000-\ue1ff]",
    "centre": CENTRE,
    "card": "[\ue200-\ue2ff]",
    "wolf": "[\ue300-\ue3ff]",
    "role": "[\ue300-\ue4ff]",
    "good": GOOD,
    "shady": SHADY,
    "report": f"[{EVIL}{CLEARED}{CAUGHT}]",
    "jargon": f"[{CLEARED}{CAUGHT}]",
    "side": f"[\ue300-\ue3ff{VERDICTS}]",  # What one player calls another.
    "label": "[\ue300-\ue504]",  # Any role or verdict.
    "mark": "[\ue000-\ue504]",
    "plain": "[^\ue000-\ue600,.?]",  # Any other character of a clause.
}


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern in which `<name>` is one of the `CLASSES`."""
    return re.compile(re.sub(r"<([a-z]+)>", lambda match: CLASSES[match[1]], source))


_MARK, _SEAT, _LABEL = map(pattern, ("<mark>", "<seat>", "<label>"))


def any_in(text: str) -> bool:
    return bool(_MARK.search(text))


def only(text: str) -> bool:
    """Whether the text is marks and spaces, without a word."""
    return all(c == " " or NOBODY <= c < MUTED for c in text)


def named(seat: Seat) -> str:
    return chr(_NAMED + seat) if seat < 0x100 else NOBODY


def number(value: int) -> str:
    return chr(_NUMBER + value)


def card(position: int) -> str:
    return chr(_CARD + position)


@cache
def roles() -> dict[str, RoleId]:
    """Every role in the catalogue, by its mark."""
    ids = [name.removeprefix("role-") for name in catalogue(LANGUAGES[0]).names("role-")]
    return {
        chr((_WOLF if role in WOLVES else _ROLE) + index): role
        for index, role in enumerate(ids)
        if role != "count"
    }


def of_role(role: RoleId) -> str:
    return {known: mark for mark, known in roles().items()}[role]


def is_wolf(mark: str) -> bool:
    return _WOLF <= ord(mark) < _ROLE


def seats_in(text: str) -> list[Seat]:
    """The seats marked in the text, in order and without repeats. `NOBODY` is seat 0."""
    return list(dict.fromkeys([ord(mark) % 0x100 for mark in _SEAT.findall(text)]))


def cards_in(text: str) -> list[int]:
    """The centre cards marked in the text, in order and without repeats. `CENTRE` is card 0."""
    return list(dict.fromkeys(ord(c) % 0x100 for c in text if _CARD <= ord(c) < _WOLF))


def labels_in(text: str) -> list[str]:
    return _LABEL.findall(text)
