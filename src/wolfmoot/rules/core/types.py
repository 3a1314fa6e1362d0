"""The types and constants that the games share with the layers above them."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal

# The annotations tell the wording how to print a field of an event.
Seat = Annotated[int, "seat"]
"""A seat's number, from 1."""
Place = Annotated[str, "place"]
"""Where a card lies: a seat ("3") or the centre ("c1")."""
RoleId = Annotated[str, "role"]

Where = Literal["table", "den", "private"]
"""Where something is told or asked: before everyone, among the wolves, or to one seat."""

PASS: Final = "pass"
DONE: Final = "done"
VOTE: Final = "vote"
DISCUSS: Final = "discuss"
CENTRE: Final = ("c1", "c2", "c3")


def places(seats: Iterable[int]) -> tuple[Place, ...]:
    return tuple(map(str, seats))


def seat_at(choice: str) -> Seat | None:
    """The seat that a choice names, or None for a centre card or a word."""
    return int(choice) if choice.isdecimal() else None


class Refused(Exception):
    """Raised when an action is not allowed now. Nothing has changed.

    `reason` names the catalogue entry `refused-<reason>` and `details` are its arguments. Those
    called `seat` and `role` are printed as one; any other string is printed as a player's text.
    """

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
