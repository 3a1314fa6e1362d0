"""A game at one moment. It holds every secret, so it never leaves the host."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, Generic, TypeVar

from msgspec import Struct

from wolfmoot.rules.core.events import Death, Deed, Ended, StoodIn
from wolfmoot.rules.core.prompts import Prompt, Question
from wolfmoot.rules.core.types import DISCUSS, VOTE, Refused, RoleId, Seat

if TYPE_CHECKING:
    from wolfmoot.rules.core.play import Play


class Notes(Struct, frozen=True, tag_field="game"):
    """The part of the state that is particular to one game. Each game has a subclass."""


N = TypeVar("N", bound=Notes)


class Mark(Struct, frozen=True, omit_defaults=True, tag_field="mark"):
    """Something that a role has left on a seat, or must remember of it. Each kind is a subclass.

    Tags are stored with running games: never rename or reuse one.
    """

    holder: Seat
    source: Seat
    until: int | None = None
    """The last day on which it holds. None for the rest of the game."""


DEN: Final = "den"


class Room(Struct, frozen=True, omit_defaults=True):
    """A private room, and the seats that it was opened for."""

    name: str
    seats: tuple[Seat, ...]
    by_day: bool = True
    """Whether it stays open between nights."""


class Step(Struct, Generic[N], frozen=True, tag_field="step"):
    """An item on the agenda. It ends once it has no timed question open and no wait to sit out.

    Tags are stored with running games: never rename or reuse one.
    """

    dark: ClassVar[bool] = False
    """Table talk is not heard during this step."""
    skippable: ClassVar[bool] = False
    """Whether a day that ends early goes without it."""

    def begin(self, play: Play[N]) -> None:
        """Called as the step starts: emit events, ask questions, or add steps to the agenda."""

    def answered(self, play: Play[N], question: Question, seat: Seat, *, first: bool) -> None:
        """Called when a seat gives or changes its answer, which `question` now holds."""

    def taken_back(self, play: Play[N], seat: Seat) -> None:
        """Called when a seat takes its answer back. Raises `Refused` if the step forbids that."""
        raise Refused("already-answered")

    def closed(self, play: Play[N], question: Question) -> None:
        """Called when everyone has answered or time ran out, but not for a withdrawn question."""

    def end(self, play: Play[N]) -> None:
        """Called when the step is over. Steps pushed from here come next."""

    def call_vote(self, play: Play[N]) -> None:
        """Skip to the vote at the table host's request. Raises `Refused` if there is none."""
        raise Refused("no-vote-to-call")


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    game: str
    options: dict[str, bool | int | str]
    seed: str
    deal: tuple[RoleId, ...]
    """The seats' cards in order, then the centre's."""
    players: int
    people: tuple[Seat, ...]
    """The seats that people hold, not computer players."""
    time_scale: float
    notes: Notes
    step: Step[Any] | None = None
    agenda: tuple[Step[Any], ...] = ()
    questions: tuple[Question, ...] = ()
    day: int = 0
    dead: tuple[Seat, ...] = ()
    rooms: tuple[Room, ...] = ()
    marks: tuple[Mark, ...] = ()
    announced: int = 0
    """The number of public events so far. It keys the draws, so no secret action shifts one."""
    hold_until: float | None = None
    shortest_night: float = 0
    """Seconds for which a masked night lasts even with nothing to hide, so that it is seen."""
    paused_at: float | None = None
    log: tuple[Deed, ...] = ()
    stood_in: tuple[StoodIn, ...] = ()
    deaths: tuple[Death, ...] = ()
    """How each of the dead died, which is secret until the ending."""
    ending: Ended | None = None

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def alive(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.dead)

    @property
    def dark(self) -> bool:
        """Whether it is night."""
        return self.step is not None and self.step.dark

    @property
    def den(self) -> tuple[Seat, ...]:
        """The pack as it last met, with those who have died since."""
        return room.seats if (room := self.room(DEN)) else ()

    @property
    def living_den(self) -> tuple[Seat, ...]:
        return self.company(DEN)

    @property
    def floor(self) -> Question | None:
        """The open question of the seat whose turn it is to speak, if any."""
        return next((question for question in self.questions if question.floor), None)

    @property
    def discussion(self) -> Question | None:
        return next((question for question in self.questions if question.kind == DISCUSS), None)

    @property
    def extendable(self) -> Question | None:
        """The speech, discussion or vote that is under way, if any."""
        return next((q for q in self.questions if q.floor or q.kind in (DISCUSS, VOTE)), None)

    @property
    def due(self) -> float | None:
        """The next moment at which time alone changes something."""
        if self.paused_at is not None:
            return None
        timed = [q.deadline - (q.remind or 0) for q in self.questions if q.deadline is not None]
        return min(timed, default=self.hold_until)

    def room(self, name: str) -> Room | None:
        return next((room for room in self.rooms if room.name == name), None)

    def company(self, name: str) -> tuple[Seat, ...]:
        """The living who can talk in this private room now."""
        room = self.room(name)
        if room is None or not (room.by_day or self.dark):
            return ()
        return tuple(seat for seat in room.seats if seat not in self.dead)

    def question(self, id: str) -> Question | None:
        return next((question for question in self.questions if question.id == id), None)

    def prompts(self, seat: Seat) -> tuple[Prompt, ...]:
        return tuple(prompt for q in self.questions if (prompt := q.prompt(seat)))

    def silence(self, seat: Seat) -> str | None:
        """Why the table would not hear this seat now, as the reason of a refusal."""
        if self.step is None:
            return "game-over"
        if seat in self.dead and not (self.floor and seat in self.floor.seats):
            return "dead-are-silent"
        return "night-is-silent" if self.step.dark else None
