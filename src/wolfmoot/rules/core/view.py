"""What one seat knows: built from the events it was told and its own prompts, and nothing else."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from wolfmoot.rules.core.events import Dealt, Event, Said, Told
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.structs import replace


class View(Struct, frozen=True):
    seat: Seat
    role: RoleId
    """The role that the seat was dealt."""
    events: tuple[Event, ...]
    shown: tuple[tuple[Place, str], ...]
    prompts: tuple[Prompt, ...]
    scene: Scene

    @property
    def heard(self) -> tuple[tuple[Seat, Statement], ...]:
        talk = (event for event in self.events if isinstance(event, Said))
        return tuple((said.seat, statement) for said in talk for statement in said.statements)


class History:
    """A game's events so far, sorted by who was told."""

    def __init__(self, told: Iterable[Told] = ()) -> None:
        self.scene = Scene()
        self._events: defaultdict[Seat, list[Event]] = defaultdict(list)
        self._secrets: defaultdict[Seat, list[Event]] = defaultdict(list)
        self.extend(told)

    def extend(self, told: Iterable[Told]) -> None:
        for item in told:
            seats: Iterable[Seat] = item.seats
            if item.where == "table":
                item.event.mark(self.scene)
                seats = range(1, self.scene.players + 1)
            for seat in seats:
                self._events[seat].append(item.event)
            for seat in item.seats:
                self._secrets[seat].append(item.event)

    def secrets(self, seat: Seat) -> tuple[Event, ...]:
        """What the seat was told that the table was not."""
        return tuple(self._secrets[seat])

    def role(self, seat: Seat) -> RoleId:
        return next(event.role for event in self._secrets[seat] if isinstance(event, Dealt))

    def shown(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return tuple(pair for event in self._secrets[seat] for pair in event.shows(seat))

    def view(self, seat: Seat, prompts: tuple[Prompt, ...]) -> View:
        live = self.scene
        scene = replace(
            live, options=dict(live.options), revealed=dict(live.revealed), badges=dict(live.badges)
        )
        events = tuple(self._events[seat])
        return View(seat, self.role(seat), events, self.shown(seat), prompts, scene)
