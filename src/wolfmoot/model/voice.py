"""Voice channels: who is in them, and a table's tie to one."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from wolfmoot.model.person import Channel


def has_voice(channel: Channel) -> bool:
    """Whether a table here can be tied to a voice channel."""
    return channel.surface == "discord"


class Tie(Struct, frozen=True, omit_defaults=True):
    """A table's voice channel. People are named by `Table.token`."""

    channel: str
    left: tuple[str, ...] = ()
    """Those who have left a lobby of the evening, and are not seated again unasked."""
    gathering: bool = False
    """Whether the people in the channel have yet to be seated."""
    stopped: bool = False
    """Whether the host has unmuted everyone for the rest of the game."""
    freed: dict[str, int] = {}
    """The day on which each person asked to be unmuted. It holds until the next night."""
    warned: tuple[str, ...] = ()
    """What has been said about missing permissions, so that each is said once in a game."""
    forbidden: bool = False
    """Whether we were last seen to lack the permission to mute there, and so promise no mutes."""


class Connected(NamedTuple):
    """Someone in a voice channel."""

    channel: str
    name: str
    muted: bool
    """Whether the server mutes them, by our doing or a moderator's. Their own mute is not this."""
    bot: bool = False


class Presence(NamedTuple):
    """A server's voice channels at one moment."""

    connected: Mapping[str, Connected]
    """By account, in the order in which they came."""
    lacking: Mapping[str, tuple[str, ...]]
    """The permissions that we lack to mute in each channel, as attributes of `voice-needs`."""
    grant_link: str
    """An address at which a server's manager can grant them."""

    def forbids_muting(self, channel: str) -> bool:
        """Whether a mute is sure to fail. The need for the other permissions is only reported."""
        return "mute-members" in self.lacking.get(channel, ())
