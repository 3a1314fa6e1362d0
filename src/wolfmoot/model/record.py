"""What is remembered of people between games."""

from msgspec import Struct

from wolfmoot.rules.core.types import RoleId


class Tally(Struct, frozen=True):
    game: str
    team: str
    role: RoleId
    games: int
    wins: int


class Played(Struct, frozen=True):
    """One person's part in one finished game."""

    table: str
    game: str
    team: str
    role: RoleId
    won: bool
    ended: float
    kept: bool = True
    """Whether the game still has its replay."""


class Profile(Struct, frozen=True):
    name: str
    tallies: tuple[Tally, ...]
    recent: tuple[Played, ...]
    """The latest games, newest first."""


class Standing(Struct, frozen=True):
    name: str
    games: int
    wins: int


class Setup(Struct, frozen=True):
    """A deck and settings, kept to be used again."""

    deck: tuple[RoleId, ...] | None
    options: dict[str, bool | int | str]
