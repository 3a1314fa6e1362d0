"""Who someone is, where they talk, and what they may be called."""

import unicodedata

from msgspec import Struct

from wolfmoot.model.address import Address
from wolfmoot.model.combining import without_piles
from wolfmoot.model.invisible import BLANKS
from wolfmoot.rules.core.types import Refused

WEB = "web"
LONGEST_NAME = 32
BOT_MARK = "🤖"
_JOINER = "\u200d"


class Person(Struct, frozen=True):
    surface: str
    space: str
    """The workspace or server. Empty in the browser, and in a DM that belongs to none."""
    account: str

    @classmethod
    def of_key(cls, key: str) -> "Person":
        return cls(*key.split(":", 2))

    @property
    def key(self) -> str:
        return f"{self.surface}:{self.space}:{self.account}"

    @property
    def dm(self) -> Address | None:
        """Where they are written to in private. A browser has no such place: it reads the table."""
        if self.surface == WEB:
            return None
        return Address(self.surface, self.space, accounts=(self.account,))


class Channel(Struct, frozen=True):
    surface: str
    space: str
    id: str

    @property
    def key(self) -> str:
        return f"{self.surface}:{self.space}:{self.id}"


def folded(text: str) -> str:
    """A name or command without the differences that never matter: case, spacing and width."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def clean_name(name: str) -> str:
    """A platform's name for someone, cut to fit. Empty if nothing of it can be seen."""
    return _visible(_visible(name)[:LONGEST_NAME])


def nickname(name: str) -> str:
    """A name that someone chose. Raises `Refused` if it is invisible or too long."""
    cleaned = _visible(name)
    if not 0 < len(cleaned) <= LONGEST_NAME:
        raise Refused("bad-nickname", most=LONGEST_NAME)
    return cleaned


def _visible(name: str) -> str:
    """A name on one line, less whatever hides or reorders text or mimics a computer player."""
    spaced = " ".join(unicodedata.normalize("NFC", name[: LONGEST_NAME * 20]).split())
    kept = "".join(
        char
        for char in spaced
        if char == _JOINER
        or (unicodedata.category(char)[0] != "C" and char not in BLANKS and char != BOT_MARK)
    )
    kept = " ".join(without_piles(kept).split()).strip(_JOINER + " ")
    return kept if any(unicodedata.category(char)[0] in "LNPS" for char in kept) else ""
