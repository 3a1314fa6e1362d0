"""What a One Night role is: a few facts, and the moments at which it can act."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, Final

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.game import Role
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import RoleId, Seat

if TYPE_CHECKING:
    from wolfmoot.rules.one_night.waking import Waking

WOLVES: Final = "wolves"
VILLAGE: Final = "village"
TANNER: Final = "tanner"


class NightRole(Role):
    team = VILLAGE
    wolf: ClassVar[bool] = False
    """Whether it is a wolf, one of which the village must kill. Not all of their team are."""
    wakes_as: ClassVar[RoleId | None] = None
    """Another role whose turn it takes as well as its own."""
    counts_as: ClassVar[RoleId | None] = None
    """What the card counts as, if not itself, unless it is turned in the night."""
    waits: ClassVar[bool] = False
    """Whether one who copies it wakes at its place in the night, instead of acting at once."""
    uses_own_card: ClassVar[bool] = False
    """Whether a shield on its player stops it, where the table plays `shield_blocks_owner`."""
    clocks: ClassVar[int] = 1
    """How many times `night_time` its turn can last."""

    @property
    def hostile(self) -> bool:
        """Whether it is a wolf or the tanner, which turns an investigator and stops a revealer."""
        return self.wolf or self.team == TANNER

    # The night

    def wake(self, waking: Waking) -> None:
        """Called as its stage begins: tell the player what they see, and ask what they do."""

    def chose(self, waking: Waking, answer: Answer) -> None:
        """Called when its question closes on something other than a pass.

        Others are still choosing. Move no card here, and show only what no earlier role of the
        stage can change.
        """

    def resolve(self, waking: Waking) -> None:
        """Called after the stage and its earlier roles: log and do what needs no answer."""

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        """Called after `resolve`, for each answer but a pass: log it and do it."""

    # The vote. `seat` ended as this role and voted for `target`.

    def protect(self, seat: Seat, target: Seat) -> Event | None:
        """An event if the ballot keeps its target from dying."""
        return None

    def avenge(self, seat: Seat, target: Seat, *, protected: bool) -> Event | None:
        """An event if this seat's death strikes its target, who dies unless protected."""
        return None


class Onlooker(NightRole):
    """A role whose answer names cards to look at. No earlier role of its stage moves any."""

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.show(*answer)

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        waking.log_look(*answer)
