"""The load for `host`, `growth` and `postgres`: people who press buttons at 12-seat chat tables.

A few games are really played, and each table starts as a copy of a random moment of one. So from
the first second the load has every phase in its true share, endings and new lobbies among them.
"""

import asyncio
import itertools
import json
import random
import secrets
import tempfile
import time
from collections import Counter, defaultdict, deque
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from tests.hosting import FakeClock, open_host
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.record import Setup
from wolfmoot.model.request import Request
from wolfmoot.rules.core import engine
from wolfmoot.store import outbox, people, preferences, tables

SEATS = 12
SURFACE, SPACE = "sink", "T0000000001"
AT_ONCE = 64
"""Actions in flight when flat out."""
TIMERS = ("night_time", "speech_time", "last_words_time", "shot_time", "vote_time")
SETUP = ("set night quick", *(f"set {timer} 3600" for timer in TIMERS))


class Sink:
    name, spacing, greets, group_den = SURFACE, 0, False, True

    async def send(self, to, message, nonce):
        return nonce

    async def edit(self, to, ref, message):
        pass

    async def delete(self, to, ref):
        pass


class Glimpse(Struct, array_like=True):
    """What the people at a table need to know."""

    channel: str
    code: str
    version: int
    status: str
    asked: list[tuple[str, tuple[int, ...], tuple[str, ...]]]
    """Each prompt's id, the seats that have yet to answer, and the choices."""


def glimpses(effects):
    for table, state, *_ in effects.changes:
        questions = state.questions if state else ()
        asked = [
            (q.id, waiting, q.choices) for q in questions if q.deadline and (waiting := q.waiting)
        ]
        yield Glimpse(table.channel.id, table.code, table.version, table.status, asked)


def person(channel, seat):
    return Person(SURFACE, SPACE, f"U{channel[1:]}{seat:02}")


async def perform(host, channel, seat, text, pressed):
    """Returns the reason if it is refused."""
    where = Channel(SURFACE, SPACE, channel)
    request = Request(person(channel, seat), f"Player {seat}", where, id=secrets.token_hex(8))
    return (await (host.press if pressed else host.command)(request, text)).refused


class Crowd:
    def __init__(self, perform):
        self._perform = perform
        self._chance = random.Random(1)
        self._seen = {}
        self._ready = deque()
        self._busy = set()
        """The channels that are in `_ready`, or have an action in flight."""
        self._lobbies = {}
        self._news = asyncio.Event()
        self.refused = Counter()

    @classmethod
    def at(cls, host):
        crowd = cls(partial(perform, host))
        host.subscribe(lambda effects: crowd.see(glimpses(effects)))
        host.attach(Sink())
        return crowd

    def see(self, glimpses):
        for new in glimpses:
            old = self._seen.get(new.channel)
            if old is None or old.code != new.code or old.version < new.version:
                self._seen[new.channel] = new
                self._consider(new.channel)

    def open(self, channel, commands=()):
        joins = [(seat, "join") for seat in range(2, SEATS + 1)]
        steps = [(1, "new classic"), *joins, *((1, text) for text in commands), (1, "start")]
        self._lobbies[channel] = deque(steps)
        self._consider(channel)

    @property
    def waiting(self):
        return not self._ready

    def _consider(self, channel):
        if channel in self._busy:
            return
        if self._lobbies.get(channel) or self._seen[channel].asked:
            self._busy.add(channel)
            self._ready.append(channel)
            self._news.set()
        elif self._seen[channel].status == "over":
            self.open(channel)

    async def act(self):
        while not self._ready:
            self._news.clear()
            await self._news.wait()
        channel = self._ready.popleft()
        if lobby := self._lobbies.get(channel):
            refused = await self._perform(channel, *lobby.popleft(), False)
        else:
            refused = await self._perform(channel, *self._answer(self._seen[channel]), True)
        if refused:
            self.refused[refused] += 1
        self._busy.remove(channel)
        self._consider(channel)
        return not refused

    def _answer(self, seen):
        prompt, seats, choices = self._chance.choice(seen.asked)
        seat = self._chance.choice(seats)
        # Most follow the crowd, or the wolves would never agree and no vote would carry.
        lead = random.Random(prompt) if self._chance.random() < 0.8 else self._chance
        order = lead.sample(range(len(choices)), len(choices))
        position = next((n for n in order if choices[n] != str(seat)), order[0])
        return seat, f"{seen.code} answer {prompt} {position} sure"

    async def flat_out(self, seconds):
        """Returns the number of actions that took effect."""
        end = time.perf_counter() + seconds

        async def keep_acting():
            done = 0
            while time.perf_counter() < end:
                done += await self.act()
            return done

        return sum(await asyncio.gather(*(keep_acting() for _ in range(AT_ONCE))))

    async def paced(self, rate, seconds):
        """Actions arrive at random, answered or not. Returns each one's milliseconds, sorted."""

        async def timed(due):
            await self.act()
            return 1000 * (time.perf_counter() - due)

        due, acting = time.perf_counter(), []
        for _ in range(round(rate * seconds)):
            due += self._chance.expovariate(rate)
            if (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            acting.append(asyncio.create_task(timed(due)))
        return sorted(await asyncio.gather(*acting))


async def sample_games(games=6):
    """Returns every moment at which someone is asked, and the endings: table, state, journal."""
    moments, endings, journals = [], [], defaultdict(list)

    def note(effects):
        for (table, state, entries, *_), seen in zip(
            effects.changes, glimpses(effects), strict=True
        ):
            journals[table.code] += [entries] if entries else []
            if seen.asked or table.status == "over":
                (moments if seen.asked else endings).append((table, state, journals[table.code][:]))

    seeds = map(str, itertools.count())
    with tempfile.TemporaryDirectory() as folder:
        async with open_host(Path(folder), FakeClock(), new_seed=lambda: next(seeds)) as host:
            host.subscribe(note)
            crowd = Crowd.at(host)
            crowd.open("C0", SETUP)
            while len(endings) < games:
                if crowd.waiting:
                    await host.clock.advance(5)
                    await host.settle()
                else:
                    await crowd.act()
    return moments, endings


async def seat(host, moments, count):
    """Fill so many channels with games in play, and send their open prompts."""

    def copy(unit, number, table, state, journal):
        channel = Channel(SURFACE, SPACE, f"C{number:08}")
        code, length = secrets.token_hex(8), 0
        players = tuple(
            replace(player, person=person(channel.id, seat))
            for seat, player in enumerate(table.players, 1)
        )
        for player in players:
            people.sit(unit.tx, player.person, player.name, code, unit.now)
        for entries in journal:
            tables.append(unit.tx, code, length, entries)
            length += len(entries)
        preferences.keep_setup(unit.tx, channel, table.game, Setup(None, table.options))
        counts = replace(table.journal, length=length)
        table = replace(table, code=code, channel=channel, players=players, journal=counts)
        locked = unit.add(replace(table, host=players[0].person, touched=unit.now))
        locked.state = engine.step(state, engine.GiveBack(86_400), unit.now).state

    chance = random.Random(1)
    for first in range(0, count, 50):
        batch = [(n, *chance.choice(moments)) for n in range(first, min(first + 50, count))]
        await host.runner.run(lambda unit, batch=batch: [copy(unit, *one) for one in batch])
        await sent(host.database)


async def sent(database):
    """Until the outbox is empty."""
    while (await database.run(outbox.backlog))[0]:  # noqa: ASYNC110
        await asyncio.sleep(0.01)


async def throughput(crowd, database, seconds):
    """Actions a second, and this process's CPU time for each, until all they caused is sent."""
    began, cpu = time.perf_counter(), time.process_time()
    actions = await crowd.flat_out(seconds)
    await sent(database)
    return actions / (time.perf_counter() - began), 1000 * (time.process_time() - cpu) / actions


def percentile(ordered, share):
    return round(ordered[int(share * (len(ordered) - 1))], 1)


def report(**figures):
    print(json.dumps(figures))
