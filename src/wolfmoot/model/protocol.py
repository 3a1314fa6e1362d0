"""The WebSocket protocol's values: what one viewer sees of a table, and what they may send.

docs/protocol.md describes every field. Within a version, fields are only ever added.
"""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from wolfmoot.model.journal import Room
from wolfmoot.model.message import Button, Form, Line, Menu, Message
from wolfmoot.model.table import Reading
from wolfmoot.rules.core.events import Event

VERSION = 1

Stage = Literal["lobby", "playing", "over", "closed"]
Activity = Literal["speaking", "asked", "answered"]


class Report(Struct, frozen=True):
    """What `seat`, who claims to be the seer, says of another. It may be a lie."""

    seat: int
    wolf: bool


class SeatView(Struct, frozen=True):
    """A seat as the whole table sees it."""

    seat: int
    name: str
    label: str
    computer: bool
    host: bool
    dead: bool = False
    role: str | None = None
    badges: tuple[str, ...] = ()
    turn: Activity | None = None
    won: bool = False
    claim: str | None = None
    """The role that it last claimed."""
    reports: tuple[Report, ...] = ()


class Arrow(Struct, frozen=True):
    """A published ballot, or a pick in the den."""

    seat: int
    choice: str
    label: str
    weight: float = 1


class AddedBallot(Struct, frozen=True):
    """A published vote that a role's power adds. No seat casts it."""

    role: str
    choice: str
    label: str


class OpenPrompt(Struct, frozen=True):
    """What the table is openly waiting for."""

    lines: tuple[Line, ...]
    deadline: float | None
    seconds: float | None


class Card(Struct, frozen=True):
    """A place at the end. `face` is the card that lies there, and was dealt to `origin`."""

    place: str
    dealt: str
    face: str
    origin: str


class Ending(Struct, frozen=True):
    title: str
    lines: tuple[Line, ...]
    cards: tuple[Card, ...]


class SettingView(Struct, frozen=True):
    """A setting. With no `options` it takes a number of seconds."""

    name: str
    label: str
    about: str
    value: str
    options: tuple[tuple[str, str], ...]
    implied: str = ""
    """A note of the setting that gave it this value, if the host did not choose it."""


class BoardView(Struct, frozen=True):
    """A value of the setting `board`. `group` is the heading for its number of players."""

    id: str
    name: str
    about: str
    group: str
    deck: dict[str, int]


class TableView(Struct, frozen=True, kw_only=True):
    """A table as every viewer sees it."""

    game: str
    title: str
    stage: Stage
    heading: str
    seats: tuple[SeatView, ...]
    deck: dict[str, int]
    in_person: bool
    vacant: int = 0
    centre: dict[str, str] = {}
    notes: tuple[Line, ...] = ()
    settings: tuple[SettingView, ...] = ()
    board: tuple[Line, ...] = ()
    boards: tuple[BoardView, ...] = ()
    phase: str | None = None
    day: int = 0
    dark: bool = False
    dark_since: float | None = None
    """When this night fell. Unlike a deadline, it says nothing of who is awake."""
    paused: bool = False
    turn: OpenPrompt | None = None
    ballots: tuple[Arrow, ...] = ()
    added: tuple[AddedBallot, ...] = ()
    ending: Ending | None = None
    rematch: str = ""
    again: bool = False
    previous: str = ""
    score: tuple[Line, ...] = ()
    waits_for: Reading = ""
    inviting: bool = True
    unheard: str = ""
    """Says so, while what is typed in the table's chat does not reach the feed."""


class RoleSheet(Struct, frozen=True):
    name: str
    team: str
    about: tuple[Line, ...]
    side: str = ""
    """The heading under which a deck builder lists it."""


class Act(Struct, frozen=True):
    """What choosing a seat does, where that must not be mistaken for another choice."""

    label: str
    ask: str


class PromptView(Struct, frozen=True, kw_only=True):
    """A prompt that this viewer may answer, with its wording and its choices' labels."""

    id: str
    kind: str
    title: str
    lines: tuple[Line, ...]
    choices: tuple[str, ...]
    labels: dict[str, str]
    paired: tuple[str, ...]
    deadline: float | None
    seconds: float | None
    changeable: bool
    answer: tuple[str, ...] | None
    picks: tuple[Arrow, ...]
    act: Act | None = None


class Shown(Struct, frozen=True):
    place: str
    label: str
    text: str


class Controls(Struct, frozen=True):
    buttons: tuple[tuple[Button, ...], ...] = ()
    menus: tuple[Menu, ...] = ()
    deck: dict[str, str] = {}
    """For each role, the action that adds a copy of it."""
    fewer: dict[str, str] = {}
    """For each role in the deck, the action that takes a copy out."""
    presets: tuple[Button, ...] = ()
    may_join: bool = False


class You(Struct, frozen=True, kw_only=True):
    """The part of a table that only this viewer sees: their seat, secrets, prompts and controls."""

    hint: str
    controls: Controls = Controls()
    seat: int | None = None
    role: str | None = None
    """As dealt."""
    present_role: str | None = None
    """What the seat has been told that it is now."""
    team: str = ""
    goal: tuple[Line, ...] = ()
    known: tuple[Line, ...] = ()
    shown: tuple[Shown, ...] = ()
    prompts: tuple[PromptView, ...] = ()
    rooms: tuple[Room, ...] = ()
    alerts: tuple[Message, ...] = ()


class Item(Struct, frozen=True, omit_defaults=True):
    """One entry of the feed: an event, a notice from the host, or a message of talk."""

    where: Room | Literal["private"]
    lines: tuple[Line, ...]
    event: Event | None = None
    seat: int | None = None
    understood: tuple[str, ...] = ()
    stand_in: bool = False
    ballots: tuple[Arrow, ...] = ()
    day: str = ""
    """At nightfall, the name of the day that follows."""


class Update(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="update"):
    """The parts of a table's view that changed.

    They are encoded already, since a table's viewers share most of them.
    """

    now: float
    table: Raw | None = None
    roles: Raw | None = None
    you: Raw | None = None
    feed: tuple[Raw, ...] = ()
    reset: bool = False


class Answered(Struct, frozen=True, tag_field="type", tag="reply"):
    id: str
    now: float
    refused: str
    messages: tuple[Message, ...]
    form: Form | None
    table: str


class _Action(Struct, frozen=True, kw_only=True, tag_field="type"):
    id: Annotated[str, Meta(max_length=64)] = ""


class Join(_Action, frozen=True, tag="join"):
    name: str = ""


class Answer(_Action, frozen=True, tag="answer"):
    prompt: str
    choices: Annotated[tuple[str, ...], Meta(max_length=8)]


class Talk(_Action, frozen=True, tag="talk"):
    text: str
    where: Room = "table"


class Press(_Action, frozen=True, tag="press"):
    action: str
    values: dict[str, str] = {}


class Command(_Action, frozen=True, tag="command"):
    text: str


class Read(_Action, frozen=True, tag="read"):
    what: Reading = ""


class Ping(_Action, frozen=True, tag="ping"):
    pass


Action = Join | Answer | Talk | Press | Command | Read | Ping
