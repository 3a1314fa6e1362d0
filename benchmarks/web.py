"""200 tables of 9 WebSockets at a real server, each seat acting every 10 seconds.

A seat answers its prompt if it has one, else talks where it may, else looks at its role. An action
is timed from its sending until its reply and the last update that it causes have both arrived.
The first round is not timed: in it the server compiles what it needs to hear each language.
Run it on Linux, from the repository's root: python -m benchmarks.web
"""

import asyncio
import gc
import os
import random
import re
import resource
import secrets
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import quantiles

import aiohttp
import click
import msgspec

from benchmarks.crowd import report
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
    def __init__(self, number):
        self.chance, self.seats = random.Random(number), []
        self.language = list(TALK)[number % len(TALK)]

    async def open(self, http, url):
        """Deal, then play on a little, so that the tables are at all stages of a game."""
        cookies = [{"Cookie": f"wolfmoot={secrets.token_urlsafe(32)}"} for _ in range(SEATS)]
        form = {"new": "classic"}
        async with http.post(url, data=form, headers=cookies[0], allow_redirects=False) as opened:
            link = f"{url}{opened.headers['Location']}?v=1&lang={self.language}"
        for cookie in cookies:
            self.seats.append(Seat(await http.ws_connect(link, headers=cookie)))
            await self.seats[-1].send(type="join")
        for command in ("set night quick", "start"):
            await self.seats[0].send(type="command", text=command)
        for _ in range(self.chance.randrange(24)):
            if seat := next((seat for seat in self.seats if seat.you and seat.due), None):
                await seat.send(**self.choose(seat)[0])

    def choose(self, seat):
        """An action, and the seats that are sure to be shown it."""
        if prompt := seat.due:
            choices = [self.chance.choice(prompt["choices"])]
            public = msgspec.json.decode(seat.board)["turn"]
            action = {"type": "answer", "prompt": prompt["id"], "choices": choices}
            return action, self.seats if public else [seat]
        if not seat.you["rooms"]:
            return {"type": "command", "text": "me"}, []
        room = seat.you["rooms"][0]
        text = self.chance.choice(TALK[self.language]).format(self.chance.randint(1, SEATS))
        hearers = [one for one in self.seats if room == "table" or room in one.you["rooms"]]
        return {"type": "talk", "text": text, "where": room}, hearers

    async def act(self, seat):
        """Its kind, and how long it took."""
        action, shown = self.choose(seat)
        updates = {one: one.next_update() for one in self.seats}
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


async def play(tables, seconds):
    async def one(table):
        began, actions = time.perf_counter() + table.chance.uniform(0, EVERY / SEATS), []
        for turn in range(seconds * SEATS // EVERY):
            await asyncio.sleep(began + turn * EVERY / SEATS - time.perf_counter())
            actions.append(asyncio.create_task(table.act(table.seats[turn % SEATS])))
        return await asyncio.gather(*actions)

    return [timed for table in await asyncio.gather(*map(one, tables)) for timed in table]


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def most_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


async def measure(count, seconds):
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        server = Server(folder, {"WOLFMOOT_DATABASE": "wolfmoot.db"})
        stack.push_async_callback(server.exit_code)
        stack.callback(server.kill)
        await server.start()
        unlimited, no_jar = aiohttp.TCPConnector(limit=0), aiohttp.DummyCookieJar()
        http = aiohttp.ClientSession(connector=unlimited, cookie_jar=no_jar)
        await stack.enter_async_context(http)
        tables = [Table(number) for number in range(count)]
        for start in range(0, count, 20):
            await asyncio.gather(*(t.open(http, server.url) for t in tables[start : start + 20]))
        await play(tables, EVERY)
        # A pause of the players' own collector is not the server's delay.
        gc.disable()
        pid = server._process.pid
        cpu, began = cpu_seconds(pid), time.perf_counter()
        async with asyncio.timeout(seconds + 120):
            timed = await play(tables, seconds)
        cpu, took = cpu_seconds(pid) - cpu, time.perf_counter() - began
        memory = most_megabytes(pid)
        assert not server.errors(), server.errors()
    delays = [1000 * delay for _, delay in timed]
    centiles = quantiles(delays, n=100)
    report(
        sockets=count * SEATS,
        actions=Counter(kind for kind, _ in timed),
        actions_per_s=round(len(timed) / took),
        p50_ms=round(centiles[49], 1),
        p99_ms=round(centiles[98], 1),
        max_ms=round(max(delays), 1),
        server_cpu_ms_per_action=round(1000 * cpu / len(timed), 2),
        memory_mb=round(memory),
    )


@click.command()
@click.option("--tables", default=200, show_default=True, type=click.IntRange(min=1))
@click.option("--seconds", default=60, show_default=True, type=click.IntRange(min=EVERY))
def main(tables, seconds):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    asyncio.run(measure(tables, seconds))


if __name__ == "__main__":
    main()
