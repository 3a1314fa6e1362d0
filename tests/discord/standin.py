"""Discord on loopback: REST and the gateway, with its limits, and with faults on demand.

    async with Discord(time_scale=0.01) as discord:
        ...  # start a surface with discord.settings, or `wolfmoot serve` with discord.environment
        village, ann = discord.channel("village"), discord.person("Ann")
        await discord.connected()
        await ann.command(village, "new")
        await ann.click("Start")
        await discord.until(lambda: ann.sees(ann.dm))
        print(discord.transcript(ann))

It outlives its clients, so a server can be killed and started again. A command or click that gets
no answer in three real seconds has failed (`Act.acked` is False), as on Discord. Whatever Discord
would refuse or forbids goes into `violations`, and fails the `async with`. If DISCORD_OPENAPI names
Discord's OpenAPI file, each request is checked against that as well.
"""

import asyncio
import time

from aiohttp import web
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from tests.discord.gateway import Gateway
from tests.discord.member import Member
from tests.discord.rest import ROUTES, Rest
from tests.discord.traffic import FAULTS, Fault
from tests.discord.world import Channel, Server, User, World

NOWHERE = "nowhere:/api/v10"


def unplug():
    """Swap discord.py's default addresses for one that aiohttp refuses before opening a socket."""
    Route.BASE = NOWHERE
    DiscordWebSocket.DEFAULT_GATEWAY = URL(NOWHERE)


unplug()


class Discord:
    def __init__(self, *, time_scale=1.0, clock=time.time, latency=0):
        """`time_scale` shrinks the rate limits' windows, and `clock` stamps the messages.

        Each call takes `latency` seconds to arrive.
        """
        self.world = World(clock)
        self.gateway = Gateway(self.world)
        self.rest = Rest(self.world, self.gateway, time_scale, latency)
        self.voice = self.gateway.voice
        self.mention = f"<@{self.world.bot.id}>"
        self.calls = self.rest.calls
        """API calls so far, by the names in `ROUTES`."""
        self.limited = self.rest.limited
        """The 429s that the client brought on itself, by call."""
        self.posts = self.world.posts
        self.time_scale = time_scale
        self.violations = self.world.violations
        self.server = self.add_server()
        self.general = self.channel("general")

    async def __aenter__(self):
        app = web.Application()
        app.router.add_get("/gateway/{which}", self.gateway.serve)
        app.add_routes(self.rest.routes("/api/v10"))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url = f"http://{address}/api/v10"
        self.gateway_url = f"ws://{address}/gateway/configured"
        self.gateway.advertised_url = f"ws://{address}/gateway/advertised"
        return self

    async def __aexit__(self, kind, *_):
        self.gateway.tell_all(1001)
        await self._runner.cleanup()
        unplug()
        assert kind or not self.violations, self.violations

    @property
    def token(self):
        return self.world.token

    @property
    def settings(self):
        """The keyword arguments for `DiscordSurface`."""
        return {"token": self.token, "api_url": self.api_url, "gateway_url": self.gateway_url}

    @property
    def environment(self):
        """The settings that point `wolfmoot serve` here."""
        return {
            "DISCORD_TOKEN": self.token,
            "WOLFMOOT_DISCORD_API_URL": self.api_url,
            "WOLFMOOT_DISCORD_GATEWAY_URL": self.gateway_url,
            "WOLFMOOT_TIME_SCALE": str(self.time_scale),
        }

    # Who and where

    def add_server(self, *, has_bot=True):
        """A server can have the slash command and not the bot."""
        server = Server(self.world.new_id(), self.world.new_id(), has_bot)
        self.world.servers[server.id] = server
        if has_bot:
            self.gateway.emit(server, "GUILD_CREATE", self.gateway.describe(server))
        return server

    def channel(self, name, server=None, parent=None, *, private=False):
        """A new text channel, or a thread in `parent`. The bot is not in a private thread."""
        server = parent.server if parent else server or self.server
        channel = Channel(self.world.new_id(), f"#{name}", server, parent=parent)
        channel.private, channel.has_bot = private, not private
        self.world.channels[channel.id] = channel
        if server.has_bot and channel.has_bot:
            event = "THREAD_CREATE" if parent else "CHANNEL_CREATE"
            self.gateway.emit(server, event, channel.json())
        return channel

    def person(self, name, *, locale="en-US", bot=False):
        """Someone who is in every server."""
        user = User(self.world.new_id(), name, locale, bot)
        self.world.users[user.id] = user
        return Member(self, user)

    # What happened

    def sent(self, where=None):
        """The bot's messages that still exist, oldest first."""
        return [
            post
            for post in self.posts
            if post.author == self.world.bot.id
            and not (post.deleted or post.conversation.deleted)
            and where in (None, post.conversation)
        ]

    def transcript(self, reader=None, *, edits=False):
        """Everything, or what one person can read; with `edits`, every version of it."""
        return self.world.transcript(reader and reader.id, edits)

    async def until(self, look, seconds=10):
        """Wait for `look()` to give something, and return that."""
        deadline = time.monotonic() + seconds
        while not (found := look()):
            assert time.monotonic() < deadline, f"waited in vain:\n{self.transcript()[-3000:]}"
            await asyncio.sleep(0.003)
        return found

    async def connected(self, seconds=10):
        """Wait for a bot that is connected and has registered its command."""
        await self.until(lambda: self.gateway.connected and self.world.commands, seconds)

    # What moderators do

    def deny(self, channel, permissions):
        """Take these permissions from the bot in a channel; 0 gives all back."""
        channel.denied = permissions
        self.gateway.emit(channel.server, "CHANNEL_UPDATE", channel.json())

    def grant(self, server, permissions):
        """Set the permissions of the bot's role, as an invite link does."""
        server.granted = permissions
        event = {"guild_id": server.id, "role": self.gateway.own_role(server)}
        self.gateway.emit(server, "GUILD_ROLE_UPDATE", event)

    def lock(self, thread, locked=True):
        thread.locked = locked
        self.gateway.emit(thread.server, "THREAD_UPDATE", thread.json())

    async def delete(self, post):
        self.gateway.delete_post(post)

    def delete_channel(self, channel):
        for one in self.world.channels.values():
            one.deleted |= channel in (one, one.parent)
        event = "THREAD_DELETE" if channel.parent else "CHANNEL_DELETE"
        self.gateway.emit(channel.server, event, channel.json())

    def remove_bot(self, server):
        server.has_bot = False
        self.gateway.emit(server, "GUILD_DELETE", {"id": server.id})

    # Faults

    def fail(self, kind, times=1, *, call=None, channel=None, after=0.01):
        """Spoil the next calls. `kind` is one of `FAULTS`, or (HTTP status, Discord's code).

        `call` is a name in `ROUTES`, `times` may be `math.inf`, and `after` is a 429's wait.
        """
        assert kind in FAULTS or isinstance(kind, tuple)
        assert call is None or call in ROUTES
        self.rest.faults.append(Fault(kind, times, call, channel and channel.id, after))

    def mend(self):
        self.rest.faults.clear()
        self.gateway.refusals = self.gateway.repeats = 0

    def repeat_events(self, times=1):
        self.gateway.repeats = times

    def reorder_events(self, times=1):
        """Hold the next event back until the one after it has been sent."""
        self.gateway.swaps = times

    def refuse_handshakes(self, times=1):
        self.gateway.refusals = times

    def disconnect(self, code=4000, resumable=True):
        self.gateway.tell_all(code)
        if not resumable:
            self.gateway.forget_sessions()

    def go_silent(self):
        self.gateway.go_silent()

    def ask_to_reconnect(self):
        self.gateway.tell_all({"op": 7, "d": None})

    def revoke_token(self):
        self.world.token = "a.newer.token"
        self.disconnect(4004, resumable=False)

    def withhold_intent(self):
        """From the next identify on, asking for Message Content closes the gateway with 4014."""
        self.world.content_intent = False
