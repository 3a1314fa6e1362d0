"""A finished game's values: `Replay` for its page, and `Download` for its JSON file."""

from typing import Final

from msgspec import Raw, Struct

from wolfmoot.model.protocol import Arrow, Card, Item, Shown, TableView
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.statements import Statement

FORMAT = 1
"""The download's version. Within one, fields are only added. docs/replays.md describes them."""

ALL_SEEING: Final = 0
"""The viewer who is shown every secret. Seats count from 1, so it is no seat's number."""


class Reading(Struct, frozen=True):
    """Who suspects whom just after the journal's entry `at`.

    `odds[judge][seat]` is the chance that `seat` is a wolf, as a sharp computer player would work
    it out from what the living seat `judge` knows.
    """

    at: int
    day: int
    odds: dict[int, dict[int, float]]


class Suspicions(Struct, frozen=True):
    """The data of the replay's chart. With no readings, the page has no chart."""

    readings: tuple[Reading, ...] = ()
    judges: tuple[int, ...] = ()
    """The seats whose average the chart shows."""
    sharp: bool = False
    """Whether sharp players really sat in those seats."""


class ReplayStep(Struct, frozen=True, omit_defaults=True):
    """One entry of the replay's feed, with what the table shows at that moment."""

    at: int
    """Its index in the journal."""
    chapter: str
    table: int
    """An index into `Replay.tables`. Many steps share one view, so each is sent once."""
    item: Item
    viewers: tuple[int, ...] = ()
    """The seats that see it, and perhaps `ALL_SEEING`. Empty if every viewer does."""
    arrows: tuple[Arrow, ...] = ()
    shown: dict[int, tuple[Shown, ...]] = {}
    """What each seat is newly shown."""
    cards: tuple[Card, ...] = ()
    """Where the cards lie from now on. `origin` is where each lay before this step."""


class Replay(Struct, frozen=True):
    """All that the replay's page shows. It is embedded in the page, which needs no socket."""

    title: str
    date: str
    ended: float
    """The time behind `date`, which the page shows in the viewer's own time zone."""
    path: str
    """The table's own page. A chat's table has none."""
    roles: Raw
    """Each role's `RoleSheet` by its id, already encoded."""
    steps: tuple[ReplayStep, ...]
    tables: tuple[TableView, ...]
    """After the steps, which are sent while these are still being collected."""
    suspicions: Suspicions
    wolves: tuple[int, ...]
    """The seats that ended with a role of the wolves' team."""


class _Line(Struct, frozen=True, tag_field="type"):
    """An entry of the downloaded journal, with the room and the seats that it was told to."""

    where: str
    seats: tuple[int, ...]


class EventLine(_Line, frozen=True, tag="event"):
    event: Event


class NoticeLine(_Line, frozen=True, tag="notice"):
    topic: str
    text: str
    seat: int | None


class TalkLine(_Line, frozen=True, omit_defaults=True, tag="talk"):
    seat: int
    text: str | None
    statements: tuple[Statement, ...]
    stand_in: bool = False


class DownloadSeat(Struct, frozen=True):
    seat: int
    name: str | None
    computer: bool


class Download(Struct, frozen=True):
    """A finished game as a JSON file, for other programs to read."""

    format: int
    game: str
    ended: float
    seats: tuple[DownloadSeat, ...]
    journal: tuple[EventLine | NoticeLine | TalkLine, ...]
    suspicions: Suspicions
