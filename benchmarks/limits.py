"""Drives each limit to its end at a real server, whose address space is capped.

Each trial starts the server afresh. Meanwhile a player at another table changes a setting 8 times
a second, and the trial reports how long that took and the server's peak memory.
Run it on Linux, from the repository's root: python -m benchmarks.limits
"""

import asyncio
import itertools
import resource
import secrets
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median

import aiohttp
import click
import msgspec

from benchmarks.browsers import Seat, cpu_seconds, most_megabytes
from benchmarks.crowd import report
from tests.crash.server import Server
from wolfmoot.surfaces.web.table_socket import BURST

SETTINGS = {
    "WOLFMOOT_DATABASE": "wolfmoot.db",
    "WOLFMOOT_TRUSTED_PROXIES": "127.0.0.1",
    # Else each thread reserves address space that it never uses, and the cap counts that.
    "MALLOC_ARENA_MAX": "2",
    "OPENBLAS_NUM_THREADS": "1",
}
EVERYONE = ",".join(map(str, range(1, 13)))
# Costly to keep: many statements, four bytes a character, and six for each `<` in a page.
COSTLY = f"🐺 {EVERYONE} are wolves. {EVERYONE} are good. ".ljust(200, "<")
SLOW = ("저는 예언자고 2번은 늑대예요. I am 我是 " * 200)[:4_000]


class Site:
    """A running server, and the sockets that are open to it."""

    def __init__(self, server, http):
        self.url, self.pid, self.http = server.url, server.pid, http

    async def open_table(self, headers=None):
        form = {"new": "classic"}
        async with self.http.post(self.url, data=form, headers=headers, allow_redirects=False) as r:
            return r.headers.get("Location")

    async def connect(self, path, cookie=None):
        socket = await self.http.ws_connect(f"{self.url}{path}?v=1", headers=cookie)
        seat = Seat(socket)
        seat.path = path
        await seat.next_update()
        return seat

    async def lobby(self, players):
        cookies = [{"Cookie": f"wolfmoot={secrets.token_urlsafe(32)}"} for _ in range(players)]
        path = await self.open_table(cookies[0])
        seats = [await self.connect(path, cookie) for cookie in cookies]
        for seat in seats[1:]:
            await do(seat, type="join")
        return seats

    async def game(self):
        seats = await self.lobby(12)
        deck = "deck 4 werewolf, seer, 7 villager"
        for command in (deck, "set night quick", "set night_time 300", "start"):
            assert not await do(seats[0], type="command", text=command)
        await asyncio.sleep(0.5)
        return seats


async def do(seat, **action):
    """The reason of any refusal but the socket's own limit, which is waited out."""
    while (refused := (await seat.send(**action))[1]) == "too-fast":  # noqa: ASYNC110
        await asyncio.sleep(BURST / 10)
    return refused


async def play_until(seats, reached, victim):
    """The wolves attack `victim`, and everyone else passes."""
    while not reached():
        for seat in seats:
            if prompt := seat.due:
                wanted = victim() if prompt["kind"] == "kill" else "pass"
                choice = wanted if wanted in prompt["choices"] else prompt["choices"][0]
                await do(seat, type="answer", prompt=prompt["id"], choices=[choice])
        await asyncio.sleep(0.05)


async def flood(seat, room, text):
    """Talk until refused. Returns how many messages got through."""
    sent = 0
    while not (refused := await do(seat, type="talk", text=text, where=room)):
        sent += 1
    assert refused.startswith("too-much"), refused
    return sent


async def tables(site, _):
    """Posts with no cookie: 300 from one address, and then from ever new ones."""

    async def post(addresses):
        return [await site.open_table({"X-Forwarded-For": address}) for address in addresses]

    async def opened(addresses):
        paths = await asyncio.gather(*(post(addresses) for _ in range(20)))
        return sum(map(bool, itertools.chain(*paths)))

    return {
        "from_one_address": await opened(iter(["203.0.113.7"] * 300)),
        "from_5500_more": await opened(f"2001:db8:{n:x}::1" for n in range(5_500)),
    }


async def long_talk(site, _):
    """Twelve seats send 4,000 characters at a time, until each has spent its budget."""
    seats = await site.game()
    await play_until(seats, lambda: "table" in seats[0].you["rooms"], lambda: "pass")
    await do(seats[0], type="command", text="pause")
    return {"messages": sum(await asyncio.gather(*(flood(s, "table", SLOW) for s in seats)))}


async def talk(site, kept):
    """Twelve seats spend their budgets: in the den, among the dead and at the table."""
    seats, sent = await site.game(), Counter()
    wolves = [seat for seat in seats if "den" in seat.you["rooms"]]
    villagers = [seat for seat in seats if seat.you["role"] == "villager"]

    async def fill(room):
        talkers = [seat for seat in seats if room in seat.you["rooms"]]
        await do(seats[0], type="command", text="pause")
        sent[room] += sum(await asyncio.gather(*(flood(s, room, COSTLY) for s in talkers)))
        await do(seats[0], type="command", text="resume")

    def victim():
        return next((str(s.you["seat"]) for s in villagers if "dead" not in s.you["rooms"]), "pass")

    await fill("den")
    await play_until(seats, lambda: "table" in wolves[0].you["rooms"], victim)
    await fill("dead")
    await fill("table")
    await play_until(seats, lambda: msgspec.json.decode(seats[0].board)["stage"] == "over", victim)
    kept["path"] = seats[0].path
    return {"messages": sent}


async def replay(site, kept):
    """That game's page and download, while 50 more readers of them do not read."""
    pages = [f"{site.url}{kept['path']}/{page}" for page in ("replay", "replay.json")]
    began, sizes = time.perf_counter(), []
    for page in pages:
        async with site.http.get(page) as response:
            sizes.append(sum([len(piece) async for piece in response.content.iter_any()]) / 2**20)
    took, alone = time.perf_counter() - began, most_megabytes(site.pid)
    stalled = await asyncio.gather(*map(site.http.get, pages * 25))
    await asyncio.sleep(20)
    for response in stalled:
        response.close()
    return {
        "sizes_mb": [round(size) for size in sizes],
        "seconds": round(took, 1),
        "peak_mb_with_one_reader": round(alone),
        "statuses": Counter(response.status for response in stalled),
    }


async def watching(site, kept):
    """100 sockets open that game's table, and stop reading after the first frame."""
    link = f"{site.url}{kept['path']}?v=1"
    sockets = [await site.http.ws_connect(link, max_msg_size=0) for _ in range(100)]
    for socket in sockets:
        await socket.receive()
    await asyncio.sleep(5)
    return {"sockets": len(sockets)}


async def asking(site, kept):
    """An onlooker asks for that game's summary and its votes, ten times each."""
    onlooker = await site.connect(kept["path"])
    refusals = [await do(onlooker, type="command", text=text) for text in ("table", "votes") * 10]
    return {"answered": refusals.count("")}


async def secrets_timed(site, _):
    """A wolf changes their pick 50 times, without onlookers and then with 600, which ping."""
    seats = await site.game()
    wolves = [seat for seat in seats if "den" in seat.you["rooms"]]
    prompt, figures = wolves[0].due, {}
    picks = itertools.cycle(prompt["choices"][:2])

    async def pick():
        assert not await do(wolf, type="answer", prompt=prompt["id"], choices=[next(picks)])

    async def longest_ping(probes, act):
        acting, longest = asyncio.gather(act(), asyncio.sleep(0.12)), 0
        while not acting.done():
            sent = time.perf_counter()
            await (socket := next(probes)).ping()
            await socket.receive()
            longest = max(longest, time.perf_counter() - sent)
        return 1000 * longest

    for crowd in (1, 600):
        # Each seat may change its pick only so often.
        wolf = wolves.pop()
        link = f"{site.url}{wolf.path}?v=1"
        sockets = [await site.http.ws_connect(link, autoping=False) for _ in range(crowd)]
        for socket in sockets:
            await socket.receive()
        probes, cpu = itertools.cycle(sockets[:1]), cpu_seconds(site.pid)
        for _ in range(50):
            await asyncio.gather(pick(), asyncio.sleep(0.12))
        cpu = cpu_seconds(site.pid) - cpu
        acts = [pick, lambda: asyncio.sleep(0)] * 20
        pings = [await longest_ping(probes, act) for act in acts]
        figures[f"with_{crowd}"] = {
            "cpu_ms_per_pick": round(1000 * cpu / 50, 1),
            "longest_ping_ms_at_a_pick": round(median(pings[::2]), 1),
            "longest_ping_ms_at_rest": round(median(pings[1::2]), 1),
        }
    return figures


@asynccontextmanager
async def serving(folder, cap):
    async with AsyncExitStack() as stack:
        server = Server(folder, SETTINGS)
        stack.push_async_callback(server.exit_code)
        stack.callback(server.kill)
        await server.launch()
        resource.prlimit(server.pid, resource.RLIMIT_AS, (cap * 2**20,) * 2)
        await server.ready()
        http = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(),
        )
        yield Site(server, await stack.enter_async_context(http))
        assert not server.errors(), server.errors()[:3]


async def other_table(seat, waits):
    for value in itertools.cycle(("quick", "fixed")):
        asked = time.perf_counter()
        answered, refused = await seat.send(type="command", text=f"set night {value}")
        waits.append(None if refused else 1000 * (answered - asked))
        await asyncio.sleep(1 / 8)


async def run(trial, folder, cap, kept):
    async with serving(folder, cap) as site:
        (neighbour,) = await site.lobby(1)
        # The server prepares its parsers in the background.
        await asyncio.sleep(5)
        at_rest, waits = most_megabytes(site.pid), []
        playing = asyncio.create_task(other_table(neighbour, waits))
        if trial is secrets_timed:
            playing.cancel()
        figures = await trial(site, kept)
        playing.cancel()
        assert not await do(neighbour, type="command", text="cancel")
        figures |= {"mb_at_rest": round(at_rest), "peak_mb": round(most_megabytes(site.pid))}
    if served := sorted(wait for wait in waits if wait is not None):
        figures["other_table"] = {
            "served": f"{len(served)} of {len(waits)}",
            "p50_ms": round(median(served)),
            "p99_ms": round(served[len(served) * 99 // 100]),
            "max_ms": round(served[-1]),
        }
    return figures


TRIALS = {
    "talk": (talk, replay, watching, asking),
    "long-talk": (long_talk,),
    "secrets": (secrets_timed,),
    "tables": (tables,),
}
"""Each group shares a database."""


async def measure(groups, cap):
    figures = {}
    for group in groups:
        with tempfile.TemporaryDirectory() as folder:
            kept = {}
            for trial in TRIALS[group]:
                figures[trial.__name__] = await run(trial, Path(folder), cap, kept)
                click.echo(f"{trial.__name__}: {figures[trial.__name__]}", err=True)
    report(cap_mb=cap, **figures)


@click.command()
@click.option("--cap", default=768, show_default=True, help="Megabytes of address space.")
@click.argument("groups", nargs=-1, type=click.Choice(list(TRIALS)))
def main(cap, groups):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    asyncio.run(measure(groups or TRIALS, cap))


if __name__ == "__main__":
    main()
