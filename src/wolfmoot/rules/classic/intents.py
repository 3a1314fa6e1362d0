"""What roles mean to do at night. `resolver` works out what comes of it."""

from typing import Literal, get_args

from msgspec import Struct

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.core.types import Seat

NightHarm = Literal["attack", "poison", "hunt"]
NIGHT_HARM: tuple[NightHarm, ...] = get_args(NightHarm)
PACK: Seat = 0
"""The source of the pack's attack."""


class _Intent(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="intent"):
    source: Seat
    target: Seat
    """The seat that was chosen. Results name this one."""
    moved_to: Seat | None = None

    @property
    def lands_on(self) -> Seat:
        return self.moved_to or self.target


class Block(_Intent, frozen=True, tag="block"):
    """The target has no prompt for the rest of the night. In the pack, it stops the attack."""

    disarms: bool = False
    """Whether the target also has no shot if it dies tonight."""


class Redirect(_Intent, frozen=True, tag="redirect"):
    """Whatever is aimed at the target lands on the other seat, and the other way round."""

    other: Seat


class Look(_Intent, frozen=True, tag="look"):
    """Answered by the source's `sees`."""


class Touch(_Intent, frozen=True, tag="touch"):
    """Leaves a mark, or does whatever else the source's `touches` makes of it."""


class Protect(_Intent, frozen=True, tag="protect"):
    stops: tuple[NightHarm, ...] = ("attack",)
    clashes: bool = True
    """Whether it and another that clashes cancel out."""


class Harm(_Intent, frozen=True, tag="harm"):
    cause: Cause
    kind: NightHarm | None = None
    """None for a death that no protection stops."""


Intent = Block | Redirect | Look | Touch | Protect | Harm
