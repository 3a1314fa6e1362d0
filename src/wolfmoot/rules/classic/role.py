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


class Waking(IntEnum):
    """The parts of a night, in order."""

    AT_NIGHTFALL = 1
    AFTER_WOLVES = 2


class ClassicRole(Role):
    team = GOOD
    side: ClassVar[Side]
    wakes: ClassVar[Waking | None] = None
    shoots: ClassVar[bool] = False
    """It may take someone along when it dies."""

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        """Its part of the night has come, and it is alive."""

    def offer(self, play: ClassicPlay, seat: Seat) -> None:
        """The day's speeches begin: ask, with no `time`, what it may do during them."""

    def offer_taken(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        """It has pressed the button that `offer` gave it."""

    def survives_exile(self, play: ClassicPlay, seat: Seat) -> bool:
        """The vote has gone against it."""
        return False

    def dying(self, play: ClassicPlay, seat: Seat, cause: str) -> None:
        """It has died and said any last words. Only a role that `shoots` may ask anything."""

    def chose(self, play: ClassicPlay, seat: Seat, choice: str) -> None:
        """The question that it asked from `wake` or `dying` was answered, or ran out."""


ROLES: dict[RoleId, ClassicRole] = {}
"""Filled once, by the roster in `roles`, so that roles can use the phases that call on them."""


def role_of(play: ClassicPlay, seat: Seat) -> ClassicRole:
    return ROLES[play.dealt(seat)]


def choice_of(question: Question) -> tuple[Seat, str]:
    """Who was asked a question for one, and what they chose."""
    (seat,) = question.seats
    return seat, question.answer_of(seat)[0]
