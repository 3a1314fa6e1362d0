"""What the outbox needs of a chat platform, and the ways in which a send can fail."""

from collections.abc import Callable
from typing import Protocol

from wolfmoot.model.address import Address
from wolfmoot.model.message import Message
from wolfmoot.model.voice import Presence


class Surface(Protocol):
    name: str
    group_den: bool
    """Whether several people can share a private conversation. If not, the den is relayed."""
    greets: bool
    """Whether people can close their DMs, so that one is tried as soon as they join."""
    spacing: float
    """Seconds between posts to one address, before the time scale."""

    async def send(self, to: Address, message: Message, nonce: str) -> str:
        """Post a message, and return its ref: the id of each post that it took, joined by commas.

        A retry has the same nonce.
        """

    async def edit(self, to: Address, ref: str, message: Message) -> None:
        """Replace a posted message, buttons and all."""

    async def delete(self, to: Address, ref: str) -> None:
        """Remove a posted message. One that is gone already is no failure."""


class VoiceChannels(Protocol):
    """What muting needs of a platform. A surface that has voice channels has this as `voice`."""

    def watch(self, changed: Callable[[str, bool], None]) -> None:
        """Have `changed` called with a server's id whenever its `presence` may have changed.

        It is also told whether a call that has failed may work now.
        """

    def presence(self, space: str) -> Presence | None:
        """None while the server cannot be seen. Any thread may ask."""

    async def set_muted(self, space: str, account: str, muted: bool, reason: str) -> None:
        """Mute or unmute someone in the whole server. `Unreachable` is a missing permission."""


def voice_of(surface: Surface | None) -> VoiceChannels | None:
    return getattr(surface, "voice", None)


class SendFailed(Exception):
    """A send or an edit failed. Its text names the cause, and holds nothing of the message."""


class TryLater(SendFailed):
    """A rate limit or a passing fault. The outbox keeps the order and tries again."""

    def __init__(self, cause: str, after: float | None = None) -> None:
        super().__init__(cause)
        self.after = after
        """Seconds that the platform asked for, if it did."""


class MessageGone(SendFailed):
    """The message cannot be edited. It is posted anew if it still has buttons."""


class Unreachable(SendFailed):
    """Nothing can be sent there until someone invites the bot or opens their DMs.

    For a channel the game pauses until a send gets through. A private message is dropped, and its
    reader is told at the table how to see it.
    """


class ChannelGone(SendFailed):
    """The channel is deleted or archived, or the bot was removed. Its table is closed."""


class Rejected(SendFailed):
    """The platform will never take this message. It is logged and dropped."""


class NotInVoice(SendFailed):
    """Someone who is in no voice channel can be neither muted nor unmuted."""


class CannotStart(Exception):
    """A surface cannot start. Its text tells the operator the cause and the cure."""
