"""Limits the combining marks on a letter, since a tall pile is drawn over other people's lines."""

import re
import unicodedata

MOST_MARKS = 4
_MOST_BY_SCRIPT = {"COMBINING": 3, "MYANMAR": 6, "HEBREW": 7, "TIBETAN": 8}
"""By the first word of a mark's name. The accents that any script can use are `COMBINING`."""
MOST_ALIKE = 2

# `re` has no class for marks, but they are neither letters, spaces nor ASCII.
_MAYBE_PILE = re.compile(r"[^\w\s!-~]{3,}")


def without_piles(text: str) -> str:
    """The text, less the marks beyond what any language puts on one letter."""
    return text if text.isascii() else _MAYBE_PILE.sub(_trim, text)


def _trim(run: re.Match[str]) -> str:
    kept: list[str] = []
    pile: list[str] = []
    for char in run[0]:
        category = unicodedata.category(char)
        if category in ("Mn", "Me"):
            most = _MOST_BY_SCRIPT.get(unicodedata.name(char).partition(" ")[0], MOST_MARKS)
            if len(pile) >= most or pile.count(char) >= MOST_ALIKE:
                continue
            pile.append(char)
        elif category[0] not in "CM":
            # Only a character that is drawn starts a new pile. A joiner, for one, does not.
            pile.clear()
        kept.append(char)
    return "".join(kept)
