"""A message waiting in the outbox."""

from msgspec import Struct

from wolfmoot.model.address import Address
from wolfmoot.model.message import Message


class Letter(Struct, frozen=True):
    table: str
    to: Address
    message: Message
    key: str = ""
    """Names a message that can be edited. Letters without one may be merged."""
    edit: bool = False
    prompt: str = ""
    """The prompt that it delivers, whose clock waits for it."""
    seconds: float = 0
    """That prompt's full time."""
    probe: bool = False
    """Every player gets one, so the table can be told if it fails without giving a role away."""

    @property
    def lane(self) -> str:
        return lane_of(self.to, edit=self.edit)


def lane_of(to: Address, *, edit: bool) -> str:
    """Letters in one lane go in order. Edits have their own, so that they never delay a post."""
    return f"{to.key}:{'edits' if edit else 'posts'}"


def surface_of(lane: str) -> str:
    """The name of the surface that sends a lane's letters."""
    return lane.partition(":")[0]
