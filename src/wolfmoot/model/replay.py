"""A finished game: as its page steps through it, and as it is downloaded."""

from typing import Final

from msgspec import Raw, Struct

from wolfmoot.model.protocol import Arrow, Card, Item, Shown, TableView
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.statements import Statement

FORMAT = 1
"""Of the download, which docs/replays.md describes. Within a format, fields are only ever added."""

ALL_SEEING: Final = 0
"""Stands among a step's viewers for whoever is shown every secret."""


class Reading(Struct, frozen=True):
    """Once the journal's entry `at` was told: for each living seat, every seat's odds of being a
    wolf, as a sharp player sitting there works them out."""

    at: int
    day: int
    odds: dict[int, dict[int, float]]


class Suspicions(Struct, frozen=True):
    readings: tuple[Reading, ...] = ()
    judges: tuple[int, ...] = ()
    """The seats whose average the chart shows."""
    sharp: bool = False
    """Whether sharp players really sat in those seats."""


class ReplayStep(Struct, frozen=True, omit_defaults=True):
    at: int
    """Its place in the journal."""
    chapter: str
    board: int
    """Which of the replay's boards lies on the table."""
    item: Item
    viewers: tuple[int, ...] = ()
    """Empty if all see it."""
    arrows: tuple[Arrow, ...] = ()
    shown: dict[int, tuple[Shown, ...]] = {}
    """What each seat is newly shown."""
    cards: tuple[Card, ...] = ()
    """Where the cards lie from now on. `origin` is where each lay before this step."""


class Replay(Struct, frozen=True):
    title: str
    date: str
    roles: Raw
    boards: tuple[TableView, ...]
    steps: tuple[ReplayStep, ...]
    suspicions: Suspicions
    wolves: tuple[int, ...]
    """The seats that ended on the wolves' team."""


class _Line(Struct, frozen=True, tag_field="type"):
    where: str
    seats: tuple[int, ...]


class EventLine(_Line, frozen=True, tag="event"):
    event: Event


class NoticeLine(_Line, frozen=True, tag="notice"):
    topic: str
    text: str


class TalkLine(_Line, frozen=True, tag="talk"):
    seat: int
    text: str | None
    statements: tuple[Statement, ...]


class DownloadSeat(Struct, frozen=True):
    seat: int
    name: str | None
    computer: bool


class Download(Struct, frozen=True):
    format: int
    game: str
    ended: float
    seats: tuple[DownloadSeat, ...]
    journal: tuple[EventLine | NoticeLine | TalkLine, ...]
    suspicions: Suspicions
