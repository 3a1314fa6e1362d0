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
    """Whether every player gets one, so that a failure can be announced and give no role away."""
    delete: bool = False
    """For an edit: remove the message instead. It is edited only if the platform refuses that."""
    talker: int = 0
    """The seat whose talk it carries. It then holds nothing else, since a chat may reject it."""

    @property
    def lane(self) -> str:
        return lane_of(self.to, edit=self.edit)


def lane_of(to: Address, *, edit: bool) -> str:
    """The key of the queue in which a letter is sent, in order.

    Edits have a queue of their own, so that they never delay a post.
    """
    return f"{to.key}:{'edits' if edit else 'posts'}"


def surface_of(lane: str) -> str:
    """The name of the surface that sends a lane's letters."""
    return lane.partition(":")[0]
