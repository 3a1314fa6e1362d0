"""The stand-in's voice channels: who is connected, and the server mutes that outlast them."""

import asyncio
from dataclasses import dataclass

from tests.discord.world import TO_MUTE, Channel, Refusal

VOICE_STATES = 1 << 7


@dataclass(frozen=True)
class MuteCall:
    """A call that Discord took, whether or not it changed anything."""

    name: str
    mute: bool
    changed: bool
    reason: str


class Voice:
    def __init__(self, world, gateway):
        self._world, self._gateway = world, gateway
        self.connected = {}
        """The channel of each (server, user), in the order in which they came."""
        self.mutes = set()
        """Each (server, user) that is server-muted, connected or not."""
        self.calls = []
        self.lagging = False
        """While this is set, the gateway says nothing of voice."""
        self.open = asyncio.Event()
        """While this is clear, the bot's calls wait on their way in."""
        self.open.set()

    def channel(self, name, server):
        channel = Channel(self._world.new_id(), f"🔊{name}", server, voice=True)
        self._world.channels[channel.id] = channel
        self._gateway.emit(server, "CHANNEL_CREATE", channel.json())
        return channel

    def join(self, channel, *people):
        """Connect, or move from another channel."""
        for person in people:
            self.connected[channel.server, person.user] = channel
            self._tell(channel.server, person.user)

    def leave(self, person):
        for server, user in [key for key in self.connected if key[1] is person.user]:
            del self.connected[server, user]
            self._tell(server, user)

    def moderate(self, server, person, mute):
        """A moderator mutes or unmutes someone."""
        self._set(server, person.user, mute)

    def muted(self):
        """The names of those who are server-muted anywhere."""
        return {user.name for _, user in self.mutes}

    def take(self, server, user, mute, reason):
        """The bot's call."""
        if (channel := self.connected.get((server, user))) is None:
            raise Refusal(400, 40032, "Target user is not connected to voice.")
        if TO_MUTE & ~channel.permissions:
            raise Refusal(403, 50013, "Missing Permissions")
        changed = ((server, user) in self.mutes) != mute
        self.calls.append(MuteCall(user.name, mute, changed, reason))
        self._world.log.append((None, channel.name, f"{'🔇' if mute else '🔊'} {user.name}", False))
        self._set(server, user, mute)

    def users_in(self, server):
        return [user for there, user in self.connected if there is server]

    def state(self, server, user):
        channel = self.connected.get((server, user))
        off = ("deaf", "self_deaf", "self_mute", "self_video", "suppress")
        return dict.fromkeys(off, False) | {
            "user_id": user.id,
            "channel_id": channel and channel.id,
            "session_id": f"voice-{user.id}",
            "mute": (server, user) in self.mutes,
        }

    def _set(self, server, user, mute):
        (self.mutes.add if mute else self.mutes.discard)((server, user))
        self._tell(server, user)

    def _tell(self, server, user):
        session = self._gateway.session_for(server)
        if server.has_bot and session and session.intents & VOICE_STATES and not self.lagging:
            event = self.state(server, user) | {"guild_id": server.id, "member": user.member()}
            self._gateway.emit(server, "VOICE_STATE_UPDATE", event)
