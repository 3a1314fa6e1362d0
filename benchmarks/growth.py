"""What an action costs as the database and the games grow, and what resting costs.

Run it from the repository's root: python -m benchmarks.growth
Each case has a SQLite file of its own. They take turns, so that all meet the same machine.
"""

import asyncio
import random
import secrets
import sqlite3
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path
from statistics import median

import click
from msgspec.structs import replace

from benchmarks.crowd import (
    SEATS,
    SPACE,
    SURFACE,
    Crowd,
    perform,
    person,
    report,
    sample_games,
    seat,
    throughput,
)
from tests.hosting import open_host
from wolfmoot.cli.server import tune_python
from wolfmoot.store import documents, open_database

TIMES = 10
ROUNDS = 5
CLUBS = 1_000
"""The finished games were played by so many groups of twelve, all in one workspace."""
KEENEST = "C00000000"
"""The group that played a tenth of them."""


def lengthened(moments):
    """The same moments, with ten times the past behind them."""
    return [(t, replace(state, log=state.log * TIMES), past * TIMES) for t, state, past in moments]


def add_finished(path, endings, count):
    """Write finished games, each with its whole journal and its players' records."""
    open_database(str(path)).close()
    chance = random.Random(1)
    with closing(sqlite3.connect(path)) as db:
        db.executescript("""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000;
            CREATE TEMP TABLE past (ending, position, entries); CREATE INDEX temp.i ON past (ending)
        """)
        for number, (_, _, journal) in enumerate(endings):
            position = 0
            for entries in journal:
                row = number, position, documents.write_entries(entries)
                db.execute("INSERT INTO past VALUES (?, ?, ?)", row)
                position += len(entries)
        for n, code in enumerate(sorted(secrets.token_hex(8) for _ in range(count))):
            table, state, _ = endings[number := n % len(endings)]
            club = KEENEST if n % TIMES == 0 else f"C{chance.randrange(CLUBS):08}"
            stored = documents.write(replace(table, code=code)), documents.write(state)
            db.execute(
                "INSERT INTO tables (code, format, status, surface, space, document, state) "
                "VALUES (?, 1, 'over', ?, ?, ?, ?)",
                (code, SURFACE, SPACE, *stored),
            )
            copy = (
                "INSERT INTO journal (code, position, format, entries) "
                "SELECT ?, position, 1, entries FROM past WHERE ending = ?"
            )
            db.execute(copy, (code, number))
            end, seats = state.ending, chance.sample(range(1, SEATS + 1), SEATS)
            db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, 'classic', ?, ?, ?)",
                [
                    (
                        code,
                        person(club, who).key,
                        n,
                        end.teams[s - 1],
                        end.roles[s - 1],
                        s in end.winners,
                    )
                    for who, s in enumerate(seats, 1)
                ],
            )
        db.executescript(f"""
            INSERT INTO tallies SELECT person, game, team, role, count(*), sum(won)
            FROM seats GROUP BY person, game, team, role;
            INSERT INTO people SELECT person, '{SURFACE}', '{SPACE}',
                replace(person, '{SURFACE}:{SPACE}:', ''), 'Player', '', 0, sum(games), sum(wins)
            FROM tallies GROUP BY person
        """)


async def typical(host, command):
    """Milliseconds: the median of twenty tries by people with long records."""
    times = []
    for n in range(20):
        began = time.perf_counter()
        assert not await perform(host, KEENEST, n % SEATS + 1, command, False)
        times.append(time.perf_counter() - began)
    return round(1000 * median(times), 1)


async def resting(seconds):
    """This process's share of one core, in per cent."""
    began = time.process_time()
    await asyncio.sleep(seconds)
    return round(100 * (time.process_time() - began) / seconds, 2)


async def measure(folder, tables, finished, seconds):
    moments, endings = await sample_games()
    add_finished(folder / "finished.db", endings, finished)
    size = (folder / "finished.db").stat().st_size
    cases = {
        "base": (moments, tables),
        "tables": (moments, tables * TIMES),
        "finished": (moments, tables),
        "long": (lengthened(moments), tables),
    }
    async with AsyncExitStack() as stack:
        hosts, crowds, runs = {}, {}, {name: [] for name in cases}
        for name, case in cases.items():
            opening = open_host(folder / f"{name}.db", most_tables=tables * TIMES)
            hosts[name] = await stack.enter_async_context(opening)
            crowds[name] = Crowd.at(hosts[name])
            await seat(hosts[name], *case)
        tune_python()
        for _ in range(ROUNDS):
            for name, host in hosts.items():
                runs[name].append(await throughput(crowds[name], host.database, seconds))
        stats_ms, rank_ms = [await typical(hosts["finished"], text) for text in ("stats", "rank")]
        for name in ("base", "finished", "long"):
            await hosts[name].stop()
        # The last votes' grace runs out.
        await asyncio.sleep(6)
        idle = await resting(10)
    time_ms = {name: median(1000 / rate for rate, _ in runs[name]) for name in cases}
    cpu_ms = {name: median(cpu for _, cpu in runs[name]) for name in cases}
    report(
        ms_per_action=round(time_ms["base"], 2),
        time_ratio={name: round(time_ms[name] / time_ms["base"], 2) for name in [*cases][1:]},
        cpu_ratio={name: round(cpu_ms[name] / cpu_ms["base"], 2) for name in [*cases][1:]},
        stats_ms=stats_ms,
        rank_ms=rank_ms,
        idle_cpu_percent=idle,
        finished_games=finished,
        kb_per_finished_game=round(size / finished / 1000),
        refused=sum(crowd.refused.total() for crowd in crowds.values()),
    )


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=500, type=click.IntRange(min=100))
@click.option("--finished", default=100_000, type=click.IntRange(min=1))
@click.option("--seconds", default=2.0, help="Of each case in each round.")
def main(tables, finished, seconds):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), tables, finished, seconds))


if __name__ == "__main__":
    main()
