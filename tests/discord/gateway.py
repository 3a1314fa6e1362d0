"""The stand-in's gateway: sessions, shards, intents and resuming."""

import asyncio
import json
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.discord.voice import VOICE_STATES, Voice

MESSAGE_CONTENT = 1 << 15
_INTENT_FOR_MESSAGES = {True: 1 << 9, False: 1 << 12}


@dataclass(eq=False)
class Session:
    id: str
    shard: list[int]
    intents: int
    line: asyncio.Queue | None = None
    """Frames on their way out, while connected. A number closes the socket with that code."""
    events: list[dict] = field(default_factory=list)

    def dispatch(self, name, data):
        self.events.append({"op": 0, "t": name, "s": len(self.events) + 1, "d": data})
        if self.line:
            self.line.put_nowait(self.events[-1])


class Gateway:
    def __init__(self, world):
        self.world = world
        self.voice = Voice(world, self)
        self.advertised_url = ""
        self.shards = 1
        self.identifies = 0
        self.resumes = 0
        self.dialled = []
        """The path of every handshake, refused ones too."""
        self.refusals = 0
        self.repeats = 0
        self.swaps = 0
        self._held = None
        self._sessions = {}
        self._dead = set()

    @property
    def connected(self):
        return sum(bool(session.line) for session in self._sessions.values()) == self.shards

    def session_for(self, server):
        return self._sessions.get((int(server.id) >> 22) % self.shards if server else 0)

    def emit(self, server, name, data):
        """Send an event to the shard that serves that server. None stands for the DMs."""
        session = self.session_for(server)
        if session is None:
            return
        if self.swaps and not self._held:
            self._held = (session, name, data)
            return
        for _ in range(2 if self.repeats else 1):
            session.dispatch(name, data)
        self.repeats = max(self.repeats - 1, 0)
        if self._held:
            (session, name, data), self._held = self._held, None
            self.swaps -= 1
            session.dispatch(name, data)

    def emit_post(self, post):
        server, bot = post.conversation.server, self.world.bot
        session = self.session_for(server)
        if server and not (server.has_bot and post.conversation.has_bot):
            return
        if not session or not session.intents & _INTENT_FOR_MESSAGES[bool(server)]:
            return
        data = self.world.json_of(post)
        if server:
            roles = [server.bot_role] if post.author == bot.id else []
            data |= {"guild_id": server.id, "member": {"roles": roles, "flags": 0}}
            exempt = post.author == bot.id or bot.id in post.pings
            if not (exempt or session.intents & MESSAGE_CONTENT):
                data["content"] = ""
        self.emit(server, "MESSAGE_CREATE", data)

    def delete_post(self, post):
        """The bot hears of every deletion, its own too, and is not told whose it was."""
        post.deleted = True
        server = post.conversation.server
        event = {"id": post.id, "channel_id": post.conversation.id}
        self.emit(server, "MESSAGE_DELETE", event | ({"guild_id": server.id} if server else {}))

    def tell_all(self, frame):
        for session in self._sessions.values():
            if session.line:
                session.line.put_nowait(frame)
                session.line = None

    def go_silent(self):
        """The open sockets stay open, but nothing passes either way."""
        for session in self._sessions.values():
            self._dead.add(session.line)
            session.line = None

    def forget_sessions(self):
        self._sessions.clear()

    async def serve(self, request):
        self.dialled.append(request.path)
        if self.refusals:
            self.refusals -= 1
            return web.Response(status=503, text="<html>no</html>", content_type="text/html")
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        line = asyncio.Queue()
        line.put_nowait({"op": 10, "d": {"heartbeat_interval": 41_250}})
        writing = asyncio.create_task(_write(socket, line))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and line not in self._dead:
                    self._receive(frame.data, line)
        finally:
            self._part(line, socket.close_code)
            line.put_nowait(4000)
            await writing
        return socket

    def _part(self, line, code):
        for shard, session in list(self._sessions.items()):
            if session.line is line:
                session.line = None
                if code in (1000, 1001):
                    del self._sessions[shard]

    def _receive(self, text, line):
        if len(text.encode()) > 4096:
            self.world.violations.append("a gateway frame over 4096 bytes")
        frame = json.loads(text)
        if frame["op"] == 1:
            line.put_nowait({"op": 11})
        elif frame["op"] not in (2, 6):
            self.world.violations.append(f"unexpected gateway op {frame['op']}")
        elif frame["d"]["token"] != self.world.token:
            line.put_nowait(4004)
        else:
            (self._identify if frame["op"] == 2 else self._resume)(frame["d"], line)

    def _identify(self, data, line):
        self.identifies += 1
        shard = data.get("shard", [0, 1])
        if data["intents"] & MESSAGE_CONTENT and not self.world.content_intent:
            return line.put_nowait(4014)
        if shard[1] < self.shards:
            return line.put_nowait(4011)
        session = Session(self.world.new_id(), shard, data["intents"], line)
        self._sessions[shard[0]] = session
        servers = [
            server
            for server in self.world.servers.values()
            if server.has_bot and self.session_for(server) is session
        ]
        ready = {
            "user": self.world.bot.json(),
            "guilds": [{"id": server.id, "unavailable": True} for server in servers],
            "session_id": session.id,
            "resume_gateway_url": self.advertised_url,
            "shard": shard,
        }
        session.dispatch("READY", ready)
        for server in servers:
            session.dispatch("GUILD_CREATE", self.describe(server))
        return None

    def _resume(self, data, line):
        session = next((s for s in self._sessions.values() if s.id == data["session_id"]), None)
        if session is None:
            line.put_nowait({"op": 9, "d": False})
            return
        self.resumes += 1
        session.line = line
        for event in session.events[data["seq"] :]:
            line.put_nowait(event)
        session.dispatch("RESUMED", {})

    def describe(self, server):
        channels = [c for c in self.world.channels.values() if c.server is server and not c.deleted]
        channels = [channel for channel in channels if channel.has_bot]
        bot = self.world.bot
        session = self.session_for(server)
        in_voice = self.voice.users_in(server) if session and session.intents & VOICE_STATES else []
        return {
            "id": server.id,
            "unavailable": False,
            "channels": [channel.json() for channel in channels if not channel.parent],
            "threads": [channel.json() for channel in channels if channel.parent],
            "roles": [
                {"id": server.id, "name": "@everyone", "permissions": "0"},
                self.own_role(server),
            ],
            "members": [
                bot.member() | {"roles": [server.bot_role]},
                *(user.member() for user in in_voice),
            ],
            "voice_states": [self.voice.state(server, user) for user in in_voice],
        }

    def own_role(self, server):
        bot = self.world.bot
        role = {"id": server.bot_role, "name": bot.name, "tags": {"bot_id": bot.id}}
        return role | {"permissions": str(server.granted)}


async def _write(socket, line):
    with suppress(ConnectionError):
        while not isinstance(frame := await line.get(), int):
            await socket.send_json(frame)
        await socket.close(code=frame)
