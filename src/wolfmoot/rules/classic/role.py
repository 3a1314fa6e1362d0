"""What a role is in this game: a few facts, and the moments at which it can act."""

from enum import IntEnum
from typing import ClassVar, Final, Literal

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.core.game import Role
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.types import RoleId, Seat

Side = Literal["wolf", "god", "villager"]
WOLVES: Final = "wolves"
GOOD: Final = "good"


class Wave(IntEnum):
    """The parts of a night, in order."""

    AT_NIGHTFALL = 1
    AFTER_WOLVES = 2


class ClassicRole(Role):
    team = GOOD
    side: ClassVar[Side]
    wakes: ClassVar[Wave | None] = None
    shoots: ClassVar[bool] = False
    """Whether it may kill someone when it dies."""

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        """Called, if the seat is alive, when its part of the night begins."""

    def offer(self, play: ClassicPlay, seat: Seat) -> None:
        """Called as the day's talk begins. Ask, with no `time`, what it may do during it."""

    def offer_taken(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        """Called when the seat answers the question that `offer` asked."""

    def survives_exile(self, play: ClassicPlay, seat: Seat) -> bool:
        """Called when the vote goes against the seat. Return True to keep it alive."""
        return False

    def dying(self, play: ClassicPlay, seat: Seat, cause: str) -> None:
        """Called after its death and any last words. Only a role that `shoots` may ask anything."""

    def chose(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        """Called when a question asked from `wake` or `dying` is answered, or runs out."""


ROLES: dict[RoleId, ClassicRole] = {}
"""Every Classic role, by id.

The `roles` package fills it, so that roles can import the phases that call on them.
"""


def role_of(play: ClassicPlay, seat: Seat) -> ClassicRole:
    return ROLES[play.dealt(seat)]


def choice_of(question: Question) -> tuple[Seat, str]:
    """The seat and its choice, for a question that was put to one seat."""
    (seat,) = question.seats
    return seat, question.answer_of(seat)[0]
