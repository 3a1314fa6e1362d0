"""Writes this release's database fixture: `python -m tests.releases.freeze`.

Run it once for a release that stores anything new, and never replace an earlier release's files.
"""

import asyncio
import gzip
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from itertools import count
from pathlib import Path

from tests.host.chat import NAMES, words
from tests.hosting import FakeClock, open_host
from tests.releases.crowd import Crowd
from wolfmoot.host.surface import TryLater
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request

SURFACES = ("slack", "discord", "web")
SETUPS = (
    ("classic", 9, "deck 2 werewolf, wolf king, seer, witch, knight, guard, hunter, villager"),
    ("classic", 8, "deck werewolf, white wolf king, idiot, hunter, 4 villager"),
    (
        "one-night",
        7,
        "deck sentinel, doppelganger, 2 werewolf, seer, robber, witch, drunk, 2 mason",
    ),
    ("classic", 6, "set day_talk free"),
    (
        "classic",
        12,
        "deck nightmare, wolf beauty, mechanical wolf, magician, psychic, dreamweaver, cupid,"
        " wild child, witch, 3 villager",
    ),
    (
        "classic",
        12,
        "deck werewolf, blood moon, ghost rider, gargoyle, hidden wolf, gravekeeper, demon hunter,"
        " crow, seer, half-blood, 2 villager",
    ),
    ("classic", 12, "set board standard12"),
)
PATIENCE = 70
"""Games in a row that reach nothing new, after which the search ends."""


def stop_of(state):
    kinds = sorted({question.kind for question in state.questions if question.deadline})
    return " ".join((state.step.__struct_config__.tag, *kinds[:1]))


async def open_table(crowd, number, game, people, *commands):
    surface = SURFACES[number % len(SURFACES)]
    space = "" if surface == "web" else "S1"
    channel = Channel(surface, space, f"C{number}")
    for name in NAMES[:people]:
        person = Person(surface, space, f"{name}{number}")
        text = f"new {game}" if name == NAMES[0] else "join"
        if code := (await crowd.host.command(Request(person, name, channel), text)).table:
            table = (await crowd.moment(code)).table
            channel = table.channel
    for command in commands:
        await crowd.command(table.code, command)
    return table.code


async def play(crowd, code, known):
    """Until the game ends, or stops somewhere new."""
    while (state := (moment := await crowd.moment(code)).state) and moment.table.is_open:
        if known is not None and stop_of(state) not in known:
            return stop_of(state)
        if not await crowd.answer(code):
            await crowd.wait(5)
    return None


async def search(crowd):
    stops, dull, numbers = {}, 0, count()
    while dull < PATIENCE:
        number = next(numbers)
        game, people, deck = SETUPS[number % len(SETUPS)]
        rules = ["set sheriff on", "set campaign_self_destruct two"] if game == "classic" else []
        code = await open_table(crowd, number, game, people, deck, *rules, "start")
        if stop := await play(crowd, code, stops):
            await crowd.command(code, "pause")
            stops[stop], dull = code, 0
        else:
            dull += 1
    return stops


async def finished_with_talk(crowd):
    code = await open_table(crowd, 1004, "one-night", 3, "addbot 2 sharp", "start")
    while (await crowd.moment(code)).state.step.dark:
        await crowd.wait(60)
    table = (await crowd.moment(code)).table
    ann, bo = (Request(table.people[seat], "", table.channel) for seat in (1, 2))
    await crowd.host.talk(ann, "I'm the seer, 我是預言家", "table")
    await crowd.host.talk(bo, "forget that I said this", "table")
    await play(crowd, code, None)
    await crowd.host.press(bo, "- forget yes")
    await crowd.host.command(ann, "nick 小明")
    return code


async def second_game(crowd):
    """A finished game, and the lobby after it with one person removed and one asking to host."""
    first = await open_table(crowd, 3000, "one-night", 4, "notify", "start")
    await play(crowd, first, None)
    await crowd.command(first, "again")
    table = (await crowd.moment((await crowd.moment(first)).table.rematch)).table
    await crowd.command(table.code, "kick 4")
    await crowd.host.command(Request(table.people[2], "", table.channel), "host")
    return {"first_game": first, "second_game": table.code}


async def with_guests_and_voice(crowd):
    """A first night on Discord, with a guest, a linked seat, and three people muted."""
    host, channel = crowd.host, Channel("discord", "S1", "C4000")
    names = [f"{name}4000" for name in NAMES[:3]]
    ann, bo = (Request(Person("discord", "S1", name), name, channel) for name in names[:2])
    crowd.voice.muted = dict.fromkeys(names, False)
    code = (await host.command(ann, "new classic")).table
    await crowd.command(code, "voice night")
    await crowd.command(code, "invite")
    await host.settle()
    tickets = ((await crowd.moment(code)).table.evening.invitation.ticket,)
    guest = Request(Person("web", "", "guest"), "Gil", Channel("web", "", code), tickets=tickets)
    assert not (await host.command(guest, "join")).refused
    token = words(*(await host.command(bo, "link")).messages).rpartition("/s/")[2]
    assert not (await host.follow_link(Request(Person("web", "", "bo"), "", None), token)).refused
    await crowd.command(code, "addbot 2")
    await crowd.command(code, "start")
    await host.settle()
    assert all(crowd.voice.muted.values())
    return code


async def fill(path):
    async with open_host(path, FakeClock(), public_url="https://wolfmoot.example") as host:
        crowd = Crowd(host)
        stops = await search(crowd)
        finished = await finished_with_talk(crowd)
        cancelled = await open_table(crowd, 2000, "classic", 1, "addbot 5", "start", "cancel")
        lobby = await open_table(
            crowd, 2001, "classic", 2, "addbot 4", "lang ko", "set vote_time 9"
        )
        paused = await open_table(crowd, 2002, "classic", 1, "addbot 8 sharp", "start", "pause")
        evening = await second_game(crowd)
        evening["mixed"] = await with_guests_and_voice(crowd)
        for sink in crowd.sinks:
            sink.error = TryLater("left in the outbox")
        for code in stops.values():
            await crowd.command(code, "resume")
        await host.settle()
        others = {"finished": finished, "cancelled": cancelled, "lobby": lobby, "paused": paused}
        return {"time": host.clock.now(), "stops": stops, **others, **evening}


def shrink(path, keep):
    """Without the games that the search played out, and the people who sat at them."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for table in ("tables", "journal", "talk", "outbox", "posts", "seats", "latest"):
            marks = ",".join("?" * len(keep))
            database.execute(f"DELETE FROM {table} WHERE code NOT IN ({marks})", keep)
        for table in ("people", "tallies"):
            database.execute(f"DELETE FROM {table} WHERE person NOT IN (SELECT person FROM seats)")
        database.execute("VACUUM")


if __name__ == "__main__":
    stem = Path(__file__).with_name(version("wolfmoot"))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "wolfmoot.db"
        held = asyncio.run(fill(path))
        shrink(path, [*held["stops"].values(), *(v for v in held.values() if isinstance(v, str))])
        Path(f"{stem}.db.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
    Path(f"{stem}.json").write_text(json.dumps(held, indent=2, sort_keys=True) + "\n")
