"""What a seat in Classic has been told in private: what it is, whom it knows, and what it found."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from wolfmoot.players.facts import CHECK, GRAVE, HUNT, INSPECT, POTION, side_of
from wolfmoot.rules.classic.dawn import Dawned
from wolfmoot.rules.classic.death import Perished
from wolfmoot.rules.classic.pack import PackMet
from wolfmoot.rules.classic.roles.cupid import Allied, Bound, InLove
from wolfmoot.rules.classic.roles.demon_hunter import Hunted
from wolfmoot.rules.classic.roles.gravekeeper import GraveRead
from wolfmoot.rules.classic.roles.half_blood import ModelChosen
from wolfmoot.rules.classic.roles.hidden_wolf import PackSeen
from wolfmoot.rules.classic.roles.mechanical_wolf import Learned
from wolfmoot.rules.classic.roles.psychic import Inspected
from wolfmoot.rules.classic.roles.seer import Checked
from wolfmoot.rules.classic.roles.wild_child import Turned
from wolfmoot.rules.classic.roles.witch import Poisoned
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.core.view import View

DEALT: Final = "dealt"
"""The source of a result that tells, without fail, what a seat was dealt."""


class Result(NamedTuple):
    """What a power has said of a seat. How far that can be trusted depends on the deck."""

    power: str
    night: int
    target: Seat
    wolf: bool
    role: RoleId = ""


class Knowledge:
    def __init__(self, view: View) -> None:
        self.seat, self.dealt = view.seat, view.role
        self.role = view.role
        """Its present role."""
        self.den: tuple[Seat, ...] = ()
        """The pack as it last met, if this seat is in it."""
        self.wolves: tuple[Seat, ...] = (self.seat,) if self.is_wolf else ()
        """The wolves that it has met or been shown, if it is one."""
        self.results: tuple[Result, ...] = ()
        self.learned: RoleId = ""
        """The role that an inspection shows in place of its own."""
        self.lover: Seat | None = None
        self.model: Seat | None = None
        self.couple: tuple[Seat, ...] = ()
        """The lovers whom it has bound."""
        self.allied = False
        """Whether it is on the lovers' own team."""
        self._aimed: Hunted | Poisoned | None = None
        for event in view.events:
            if handler := HANDLERS.get(type(event)):
                handler(self, event)
        if self.lover:
            wolf = (side_of(self.dealt) == "wolf") != self.allied
            self.results += (Result(DEALT, 1, self.lover, wolf),)

    @property
    def is_wolf(self) -> bool:
        return side_of(self.role) == "wolf"

    @property
    def dear(self) -> set[Seat]:
        """Those whom it never acts against: its lover, its model, and the couple that it bound."""
        return {seat for seat in (self.lover, self.model, *self.couple) if seat} - {self.seat}

    @property
    def looks(self) -> list[Result]:
        """Its checks and inspections."""
        return [result for result in self.results if result.power in (CHECK, INSPECT)]

    def _meet(self, event: PackMet | PackSeen) -> None:
        self.wolves = tuple(sorted({*self.wolves, *event.seats}))
        if isinstance(event, PackMet):
            self.den = event.seats

    def _turn(self, event: Turned) -> None:
        self.role, self.wolves = event.new_role or self.role, (self.seat,)

    def _side_told(self, event: Checked | GraveRead) -> None:
        power = CHECK if isinstance(event, Checked) else GRAVE
        self.results += (Result(power, event.night, event.target, event.wolf),)

    def _inspect(self, event: Inspected) -> None:
        # Its own role in another seat is a disguise.
        wolf = side_of(event.role) == "wolf" or event.role == self.role
        self.results += (Result(INSPECT, event.night, event.target, wolf, event.role),)

    def _learn(self, event: Learned) -> None:
        self.learned = event.role
        self.results += (Result(DEALT, 1, event.target, side_of(event.role) == "wolf", event.role),)

    def _aim(self, event: Hunted | Poisoned) -> None:
        self._aimed = event

    def _perish(self, event: Perished) -> None:
        self._aimed = None

    def _dawn(self, event: Dawned) -> None:
        """A hunter who lives has hunted a wolf, and whoever outlives a poison may be one."""
        aimed, self._aimed = self._aimed, None
        if isinstance(aimed, Hunted) and self.seat not in event.dead:
            self.results += (Result(HUNT, aimed.night, aimed.target, True),)
        elif isinstance(aimed, Poisoned) and aimed.target not in event.dead:
            self.results += (Result(POTION, aimed.night, aimed.target, True),)

    def _love(self, event: InLove) -> None:
        self.lover = event.lover

    def _follow(self, event: ModelChosen) -> None:
        self.model = event.target

    def _bind(self, event: Bound) -> None:
        self.couple = event.seats

    def _ally(self, event: Allied) -> None:
        self.allied = True


HANDLERS: dict[type, Callable[[Knowledge, Any], None]] = {
    PackMet: Knowledge._meet,
    PackSeen: Knowledge._meet,
    Turned: Knowledge._turn,
    Checked: Knowledge._side_told,
    GraveRead: Knowledge._side_told,
    Inspected: Knowledge._inspect,
    Learned: Knowledge._learn,
    Hunted: Knowledge._aim,
    Poisoned: Knowledge._aim,
    Perished: Knowledge._perish,
    Dawned: Knowledge._dawn,
    InLove: Knowledge._love,
    ModelChosen: Knowledge._follow,
    Bound: Knowledge._bind,
    Allied: Knowledge._ally,
}
