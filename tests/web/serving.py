"""A real server on loopback, and a program that plays at it over the protocol."""

import asyncio
import itertools
import json
import secrets
from contextlib import asynccontextmanager

import aiohttp

from tests.hosting import FakeClock, open_host
from wolfmoot.surfaces.web import WebSurface

PATIENCE = 30
"""Seconds to wait for what should come at once, on a busy machine."""


@asynccontextmanager
async def open_site(path, public_url=None, lan=False, trusted_proxies=(), **config):
    """Its clock moves only when told, and its deals are the same on every run."""
    seeds = (f"seed-{n}" for n in itertools.count())
    async with (
        open_host(path, FakeClock(), **{"new_seed": lambda: next(seeds)} | config) as host,
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
    ):
        surface = WebSurface(
            host,
            address="127.0.0.1",
            port=0,
            public_url=public_url,
            lan=lan,
            trusted_proxies=trusted_proxies,
        )
        await surface.start()
        site = Site(host, surface, http)
        try:
            yield site
        finally:
            await asyncio.gather(*(client.close() for client in site.clients))
            await site.surface.stop()


def new_cookie():
    return {"Cookie": f"wolfmoot={secrets.token_urlsafe(32)}"}


class Site:
    def __init__(self, host, surface, http):
        self.host, self.surface, self.http = host, surface, http
        self.url = surface.url
        self.clients = []

    async def post(self, headers=None, **form):
        async with self.http.post(self.url, data=form, headers=headers, allow_redirects=False) as r:
            await r.read()
            return r

    async def connect(self, path, cookie=None, query=""):
        cookie = cookie or new_cookie()
        url = f"{self.url}{path}?v=1{query}"
        socket = await self.http.ws_connect(url, headers=cookie, autoping=False)
        client = Client(socket, path, cookie)
        self.clients.append(client)
        await client.greeted.wait()
        return client

    async def table(self, game, *names, commands=()):
        """A lobby with these people in it, after the first has given the commands."""
        cookie = new_cookie()
        path = (await self.post(cookie, new=game, name=names[0])).headers["Location"]
        clients = [await self.connect(path, cookie)]
        for name in names[1:]:
            clients.append(await self.connect(path))
            await clients[-1].do("join", name=name)
        for command in commands:
            await clients[0].do("command", text=command)
        await self.settle()
        return clients

    async def settle(self):
        """Until the host is at rest and every client has all that it was sent."""
        await self.host.settle()
        for client in self.clients:
            await client.flush()

    async def wait(self, seconds):
        await self.host.clock.advance(seconds)
        await self.settle()

    async def restart(self):
        port = int(self.url.rpartition(":")[2])
        self.surface = WebSurface(self.host, address="127.0.0.1", port=port)
        await self.surface.start()


class Client:
    def __init__(self, socket, path, cookie):
        self.socket, self.path, self.cookie = socket, path, cookie
        self.updates, self.feed, self.parts = [], [], {}
        self.greeted = asyncio.Event()
        self.replies = asyncio.Queue()
        self._pongs = asyncio.Queue()
        self._updated = asyncio.Event()
        self.reading = asyncio.create_task(self._read())

    table = property(lambda self: self.parts["table"])
    you = property(lambda self: self.parts["you"])
    seat = property(lambda self: self.you["seat"])
    events = property(lambda self: [item["event"] for item in self.feed if "event" in item])

    async def _read(self):
        async for message in self.socket:
            if message.type == aiohttp.WSMsgType.PONG:
                self._pongs.put_nowait(None)
            elif message.type == aiohttp.WSMsgType.PING:
                await self.socket.pong(message.data)
            elif message.type != aiohttp.WSMsgType.TEXT:
                break
            elif (frame := message.json())["type"] == "reply":
                self.replies.put_nowait(frame)
            else:
                self.updates.append(frame)
                self.parts |= frame
                self.feed = ([] if frame.get("reset") else self.feed) + frame.get("feed", [])
                self.greeted.set()
                self._updated.set()
        self.greeted.set()
        self._pongs.put_nowait(None)

    async def next_update(self):
        self._updated.clear()
        await asyncio.wait_for(self._updated.wait(), PATIENCE)

    async def flush(self):
        """A WebSocket ping is no action, so it costs nothing of the allowance."""
        if not self.socket.closed:
            await self.socket.ping()
            await self._pongs.get()

    async def send(self, type, **fields):
        await self.socket.send_json({"type": type, **fields})
        return await asyncio.wait_for(self.replies.get(), PATIENCE)

    async def do(self, type, **fields):
        reply = await self.send(type, **fields)
        assert not reply["refused"], reply
        return reply

    def prompt(self, kind):
        return next((prompt for prompt in self.you["prompts"] if prompt["kind"] == kind), None)

    async def answer(self, kind, *choices):
        await self.do("answer", prompt=self.prompt(kind)["id"], choices=list(map(str, choices)))

    async def close(self):
        await self.socket.close()
        await self.reading


def text(lines):
    return "\n".join("".join(span[0] for span in line) for line in lines)


def by_role(clients, role):
    return [client for client in clients if client.you["role"] == role]


class Frames(asyncio.Queue):
    """Stands in for a socket, and keeps what it is sent. While `slow` it takes no offer."""

    slow = False

    async def send(self, frame):
        self.put_nowait(json.loads(frame))

    async def offer(self, frame):
        if not self.slow:
            await self.send(frame)
        return not self.slow
