"""The load for `web` and `capacity`: people at tables of nine, on real WebSockets.

A person answers their prompt if they have one, else talks where they may, else looks at their role.
An action is timed from its sending until its reply and the last update that it causes have both
arrived. It asks for nothing beyond the protocol of the first release.
"""

import asyncio
import gc
import os
import random
import re
import resource
import secrets
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path

import aiohttp
import msgspec

from benchmarks.crowd import percentile
from tests.crash.server import Server

SEATS, EVERY = 9, 10
TALK = {
    "en": ("I am a villager, and I think {} is a wolf.", "{} has been very quiet so far."),
    "zh-TW": ("我是村民，我覺得{}號是狼。", "{}號到現在都很安靜。"),
    "ko": ("저는 마을주민이고 {}번이 늑대 같아요.", "{}번은 아직 조용하네요."),
}


class Frame(msgspec.Struct):
    """The board is read only when needed, so that the players cost less than the server."""

    type: str
    table: msgspec.Raw = msgspec.Raw()
    you: dict | None = None
    refused: str = ""


FRAMES = msgspec.json.Decoder(Frame)


class Seat:
    def __init__(self, socket):
        self.socket, self.board, self.you = socket, None, None
        self.replies, self.watchers = asyncio.Queue(), []
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            now, frame = time.perf_counter(), FRAMES.decode(message.data)
            if frame.type == "reply":
                self.replies.put_nowait((now, frame.refused))
                continue
            self.board, self.you = frame.table or self.board, frame.you or self.you
            while self.watchers:
                self.watchers.pop().set_result(now)

    def next_update(self):
        self.watchers.append(asyncio.get_running_loop().create_future())
        return self.watchers[-1]

    async def send(self, **action):
        await self.socket.send_json(action)
        return await self.replies.get()

    @property
    def due(self):
        return next((p for p in self.you["prompts"] if p["deadline"] and not p["answer"]), None)


class Table:
    """Nine seats, of which `bots` are sharp computer players, and some onlookers."""

    def __init__(self, number, bots=0, onlookers=0):
        self.chance, self.seats, self.onlookers = random.Random(number), [], []
        self.language = list(TALK)[number % len(TALK)]
        self._bots, self._onlookers = bots, onlookers

    async def open(self, http, urls):
        """Deal, then play on a little, so that the tables are at all stages of a game.

        Its sockets go to the servers at `urls` in turn.
        """
        cookies = [_cookie() for _ in range(SEATS - self._bots)]
        form, urls = {"new": "classic"}, cycle(urls)
        post = http.post(next(urls), data=form, headers=cookies[0], allow_redirects=False)
        async with post as opened:
            path = f"{opened.headers['Location']}?v=1&lang={self.language}"
        for cookie in cookies:
            self.seats.append(Seat(await http.ws_connect(next(urls) + path, headers=cookie)))
            await self.seats[-1].send(type="join")
        bots = (f"addbot {self._bots}", "set bot_level sharp") if self._bots else ()
        for command in (*bots, "set night quick", "start"):
            await self._command(command)
        for _ in range(self.chance.randrange(24)):
            if seat := next((seat for seat in self.seats if seat.you and seat.due), None):
                await seat.send(**self.choose(seat)[0])
        for _ in range(self._onlookers):
            self.onlookers.append(Seat(await http.ws_connect(next(urls) + path, headers=_cookie())))

    async def close(self):
        await self.seats[0].send(type="command", text="cancel")
        for one in self.everyone:
            await one.socket.close()

    async def _command(self, text):
        _, refused = await self.seats[0].send(type="command", text=text)
        assert not refused, (text, refused)

    @property
    def everyone(self):
        return self.seats + self.onlookers

    def choose(self, seat):
        """An action, and the seats that are sure to be shown it."""
        if prompt := seat.due:
            choices = [self.chance.choice(prompt["choices"])]
            public = msgspec.json.decode(seat.board)["turn"]
            action = {"type": "answer", "prompt": prompt["id"], "choices": choices}
            return action, self.everyone if public else [seat]
        if not seat.you["rooms"]:
            return {"type": "command", "text": "me"}, []
        room = seat.you["rooms"][0]
        text = self.chance.choice(TALK[self.language]).format(self.chance.randint(1, SEATS))
        hearers = [one for one in self.everyone if room == "table" or room in one.you["rooms"]]
        return {"type": "talk", "text": text, "where": room}, hearers

    async def act(self, seat):
        """Its kind, and how long it took."""
        action, shown = self.choose(seat)
        updates = {one: one.next_update() for one in self.everyone}
        clicked = time.perf_counter()
        replied, refused = await seat.send(**action)
        if refused:
            return "refused", replied - clicked
        for one in shown:
            await updates[one]
        # A secret answer can also bring the dawn, which everyone is shown.
        await asyncio.sleep(0.02)
        arrived = [update.result() for update in updates.values() if update.done()]
        return action["type"], max([replied, *arrived]) - clicked


def _cookie():
    return {"Cookie": f"wolfmoot={secrets.token_urlsafe(32)}"}


async def open_all(tables, http, urls):
    for start in range(0, len(tables), 20):
        await asyncio.gather(*(table.open(http, urls) for table in tables[start : start + 20]))


async def play(tables):
    """A round, in which every person acts once. Returns each action's kind and its seconds."""

    async def one(table):
        gap = EVERY / len(table.seats)
        began, actions = time.perf_counter() + table.chance.uniform(0, gap), []
        for turn, seat in enumerate(table.seats):
            await asyncio.sleep(began + turn * gap - time.perf_counter())
            actions.append(asyncio.create_task(table.act(seat)))
        return await asyncio.gather(*actions)

    # A pause of the players' own collector is not the server's delay.
    gc.disable()
    async with asyncio.timeout(EVERY + 120):
        return [timed for table in await asyncio.gather(*map(one, tables)) for timed in table]


def delays(timed):
    milliseconds = sorted(1000 * delay for _, delay in timed)
    shares = {"p50_ms": 0.5, "p99_ms": 0.99, "max_ms": 1}
    return {name: percentile(milliseconds, share) for name, share in shares.items()}


@asynccontextmanager
async def serving(database="wolfmoot.db", python=sys.executable):
    """A real server, which must log no error."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), {"WOLFMOOT_DATABASE": database}, python)
        try:
            await server.start()
            yield server
            assert not server.errors(), server.errors()
        finally:
            server.kill()
            await server.exit_code()


def client():
    """A session that can hold any number of sockets, each with a cookie of its own."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    unlimited = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(connector=unlimited, cookie_jar=aiohttp.DummyCookieJar())


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def most_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
