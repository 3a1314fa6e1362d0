"""What a role is in this game: its facts, and the moments at which it can act."""

from collections.abc import Collection, Iterable, Iterator
from enum import IntEnum
from typing import ClassVar, Final, Literal, NamedTuple

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import Intent, Look, NightHarm, Touch
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.game import Role
from wolfmoot.rules.core.prompts import Answer, Question
from wolfmoot.rules.core.types import RoleId, Seat, seat_at

Side = Literal["wolf", "god", "villager"]
Occasion = Literal["day", "campaign"]
"""When an offer is open: during the day's talk, or during the sheriff's election."""
WOLVES: Final = "wolves"
GOOD: Final = "good"


class Wave(IntEnum):
    """The parts of a night, in order."""

    BEFORE_PACK = 1
    WITH_PACK = 2
    AFTER_PACK = 3


class Choice(NamedTuple):
    """A seat's whole answer to a prompt of some kind."""

    seat: Seat
    kind: str
    answer: Answer

    @property
    def targets(self) -> tuple[Seat, ...]:
        return tuple(filter(None, map(seat_at, self.answer)))

    @property
    def target(self) -> Seat | None:
        return seat_at(self.answer[0])


class Reasons(NamedTuple):
    """Why a team has won, and so why the others have lost."""

    winner: str
    loser: str


class Team(NamedTuple):
    name: str
    wins: Reasons | None
    """Why it has won, if its condition is met."""
    seats: tuple[Seat, ...] = ()
    """Those who are on it whatever their role."""
    holds_out: bool = False
    """Whether no later team can win now."""
    lost: str = ""
    """Why it has lost, if not for the winner's reason."""


class ClassicRole(Role):
    """The facts are public. The computer players, the parser and the secrecy tests read them."""

    team = GOOD
    side: ClassVar[Side]
    """What it counts as for victory, and in a duel."""
    seen_as_wolf: ClassVar[bool] = False
    """What the seer's check says of it."""
    meets_pack: ClassVar[bool] = False
    """A wolf who does not is a lone wolf, until no wolf of the pack is left."""
    delays_pack: ClassVar[bool] = False
    """Whether the pack first meets after the first wave, with this role in the deck."""
    attackable: ClassVar[bool] = True
    """Whether the pack may pick it."""
    shoots: ClassVar[bool] = False
    turns: ClassVar[bool] = False
    """Whether it can become a wolf during the game."""
    reflects: ClassVar[bool] = False
    """Whether a look or a poison that is aimed at it can kill whoever aimed it."""
    seals: ClassVar[bool] = False
    """Whether its self-destruct takes the next night from every god."""
    wakes: ClassVar[Wave | None] = None
    wakes_once: ClassVar[bool] = False
    first_night: ClassVar[int] = 1
    """The first night on which it wakes."""
    asks: ClassVar[tuple[str, ...]] = ()
    """The kinds of prompt that it can have, beyond those of the pack, the table and the shot."""
    learns: ClassVar[tuple[type[Event], ...]] = ()
    """The events that are meant to tell its holder a secret."""
    tells: ClassVar[tuple[type[Event], ...]] = ()
    """The events by which it tells a secret to other seats, or to the table."""

    # What it is

    def wave(self, night: int) -> Wave | None:
        asleep = night < self.first_night or (self.wakes_once and night > self.first_night)
        return None if asleep else self.wakes

    def could_shoot(self, deck: Collection[RoleId]) -> bool:
        """Whether the table must allow that it has a shot, in a game with this deck."""
        return self.shoots

    def has_shot(self, play: ClassicPlay, seat: Seat) -> bool:
        return self.shoots

    def inspected_as(self, play: ClassicPlay, seat: Seat) -> RoleId:
        return self.id

    def plays_for(self, play: ClassicPlay, seat: Seat) -> str:
        return self.team

    def founds(self, play: ClassicPlay, seat: Seat) -> Team | None:
        """A team of its making, which is judged before the good side and the wolves."""
        return None

    # The night

    def dusk(self, play: ClassicPlay, seat: Seat) -> Iterable[Intent]:
        """Called at nightfall, even if the seat is dead."""
        return ()

    def informs(self, play: ClassicPlay, seat: Seat) -> None:
        """Called for a living seat as the pack wakes. News told now hides when it was decided."""

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        """Called when its wave begins, if the seat is alive and not blocked. Ask its question."""

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterable[Intent]:
        """Called when a question asked from `wake` is answered, or runs out."""
        return ()

    def sees(self, play: ClassicPlay, look: Look) -> None:
        """Called to answer its own look."""

    def touches(self, play: ClassicPlay, touch: Touch) -> Iterable[Intent]:
        """Called at the end of the night, for its own touch."""
        return ()

    def aimed_at(self, play: ClassicPlay, intent: Intent) -> Iterable[Intent]:
        """Called at the end of the night, for each intent that lands on its seat."""
        return ()

    def survives(self, play: ClassicPlay, seat: Seat, harm: NightHarm | None) -> bool:
        """Whether it lives through this harm. None is any other death at night, or by another's."""
        return False

    def dawned(self, play: ClassicPlay, seat: Seat) -> None:
        """Called for a living seat, once the night's deaths have been judged."""

    # The day

    def offer(self, play: ClassicPlay, seat: Seat, occasion: Occasion) -> None:
        """Called as talk begins. Ask, with no `time`, what it may do during it."""

    def offer_taken(self, play: ClassicPlay, choice: Choice) -> None:
        """Called when the seat answers the question that `offer` asked."""

    def votes_against(self, play: ClassicPlay, seat: Seat) -> Iterable[Seat]:
        """Whom its power adds a vote against in today's exile, even if the seat is dead."""
        return ()

    def survives_exile(self, play: ClassicPlay, seat: Seat) -> bool:
        """Called when the vote goes against the seat. Return True to keep it alive."""
        return False

    # Anyone's death

    def brings(self, play: ClassicPlay, seat: Seat, dying: Seat, cause: Cause) -> dict[Seat, Cause]:
        """Who dies together with `dying`, by this seat's doing. It may be dead itself."""
        return {}

    def witnesses(self, play: ClassicPlay, seat: Seat, dead: Seat, cause: Cause) -> None:
        """Called for a living seat after each death, before the game is judged."""


ROLES: dict[RoleId, ClassicRole] = {}
"""Every Classic role, by id.

The `roles` package fills it, so that roles can import the phases that call on them.
"""


def role_of(play: ClassicPlay, seat: Seat) -> ClassicRole:
    """The seat's present role."""
    return ROLES[play.notes.turned.get(seat) or play.dealt(seat)]


def roles_at(play: ClassicPlay, seats: Iterable[Seat]) -> Iterator[tuple[Seat, ClassicRole]]:
    return ((seat, role_of(play, seat)) for seat in seats)


def choice_of(question: Question) -> Choice:
    """What came of a question that was put to one seat."""
    (seat,) = question.seats
    return Choice(seat, question.kind, question.answer_of(seat))
