"""Events and their audiences. An event particular to one game or role is defined beside it.

Tags and field names are stored, and are part of the Python API and the WebSocket protocol: never
rename or reuse one, and give any new field a default.
"""

from typing import ClassVar

from msgspec import Struct

from wolfmoot.rules.core.cues import Cue
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.core.tally import tally
from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat, Where, places


class Event(Struct, frozen=True, tag_field="kind"):
    """Something that happened in a game.

    The catalogue entry `event-<kind>` words it, with its fields as the arguments.
    """

    quiet: ClassVar[bool] = False
    """Whether it has no sentence, because a prompt or a message of talk already shows it."""
    fleeting: ClassVar[bool] = False
    """Whether it is left out when a player asks what they know."""
    new_role: ClassVar[RoleId | None] = None
    """The role that whoever is told it in private has from now on."""
    new_team: ClassVar[str | None] = None
    """The team that whoever is told it in private is on from now on, whatever their role."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def mark(self, scene: Scene) -> None:
        """Update the public scene. Called only if the event is told to the whole table."""

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        """The (place, label) pairs that this private event reveals to `seat`, beyond its deal."""
        return ()


class Told(Struct, frozen=True):
    """An event and its audience."""

    event: Event
    where: Where
    seats: tuple[Seat, ...]
    """Who is told. Empty at the table, where everyone hears."""

    def reaches(self, seat: Seat | None) -> bool:
        return self.where == "table" or seat in self.seats


class Started(Event, frozen=True, tag="started"):
    game: str
    players: int
    deck: tuple[RoleId, ...]
    options: dict[str, bool | int | str]

    def mark(self, scene: Scene) -> None:
        scene.game, scene.players = self.game, self.players
        scene.deck, scene.options = self.deck, self.options


class Dealt(Event, frozen=True, tag="dealt"):
    seat: Seat
    role: RoleId


class Nightfall(Event, frozen=True, tag="nightfall"):
    night: int

    def mark(self, scene: Scene) -> None:
        scene.day, scene.dark, scene.phase = self.night, True, "night"


class Reminded(Event, frozen=True, tag="reminded"):
    fleeting = True
    seats: tuple[Seat, ...]
    seconds: int


class Warned(Event, frozen=True, tag="warned"):
    """A long public step is near its end, and these people have yet to act."""

    fleeting = True
    seats: tuple[Seat, ...]
    seconds: int


class Said(Event, frozen=True, tag="said", omit_defaults=True):
    quiet = True
    seat: Seat
    statements: tuple[Statement, ...]
    cues: tuple[Cue, ...] = ()


class VoteOpened(Event, frozen=True, tag="vote_opened"):
    quiet = True
    topic: str
    voters: tuple[Seat, ...]
    candidates: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.phase = self.topic


class Voted(Event, frozen=True, tag="voted"):
    quiet = True
    seat: Seat


class Ballot(Struct, frozen=True):
    voter: Seat
    target: Seat | None
    weight: float
    stand_in: bool = False
    """Whether a stand-in cast it for the voter."""


class AddedVote(Struct, frozen=True):
    """One vote that a role's power adds. It names the role, and not who holds it."""

    role: RoleId
    target: Seat


class VoteClosed(Event, frozen=True, tag="vote_closed"):
    topic: str
    ballots: tuple[Ballot, ...]
    added: tuple[AddedVote, ...] = ()

    @property
    def tally(self) -> dict[Seat, float]:
        """The votes of each player who got any: most first, then by seat."""
        cast = ((ballot.target, ballot.weight) for ballot in self.ballots)
        return tally((*cast, *((vote.target, 1.0) for vote in self.added)))


class Deed(Struct, frozen=True):
    """A secret action, kept for the ending. Worded by the catalogue entry `deed-<act>`."""

    act: str
    day: int
    places: tuple[Place, ...]
    """The places involved, with the actor's first."""
    roles: tuple[RoleId, ...]
    trips: tuple[tuple[Place, Place], ...] = ()
    """Where each card that it moved came from, and went."""
    stand_in: bool = False
    """Whether a stand-in chose it for the actor."""


class StoodIn(Struct, frozen=True):
    """Something that a stand-in did by day. Worded by the catalogue entry `stood-in-<act>`."""

    seat: Seat
    day: int
    act: str
    """`talk`, `ballot`, or `choice` for any other, such as a shot."""


class Death(Struct, frozen=True):
    """How a seat died, kept for the ending. Worded by the catalogue entry `died-<cause>`."""

    seat: Seat
    day: int
    cause: str
    night: bool = False
    """Whether it was in the night before that day."""


class Verdict(Struct, frozen=True):
    """Why a team won or lost. Worded by the catalogue entry `verdict-<reason>`."""

    team: str
    won: bool
    reason: str


class Ended(Event, frozen=True, tag="ended"):
    winners: tuple[Seat, ...]
    verdicts: tuple[Verdict, ...]
    dealt: tuple[RoleId, ...]
    """Card faces at the deal: the seats in order, then the centre."""
    faces: tuple[RoleId, ...]
    """Card faces at the end, in the same order."""
    roles: tuple[RoleId, ...]
    """What each seat counts as at the end."""
    teams: tuple[str, ...]
    dead: tuple[Seat, ...]
    log: tuple[Deed, ...]
    stood_in: tuple[StoodIn, ...] = ()
    deaths: tuple[Death, ...] = ()
    """Empty in a game whose only way to die is the vote."""

    @property
    def places(self) -> tuple[Place, ...]:
        """Where the cards of `dealt` and `faces` lie."""
        return (*places(range(1, len(self.roles) + 1)), *CENTRE)[: len(self.dealt)]

    def mark(self, scene: Scene) -> None:
        scene.dark, scene.phase, scene.dead = False, "over", self.dead
        scene.revealed = dict(enumerate(self.roles, 1))
