"""500 live 12-seat tables on SQLite: real rules, store, wording and outbox, and a sink to send to.

Run it from the repository's root: python -m benchmarks.host
The database is made in TMPDIR, which should be on the disk to be measured.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import click

from benchmarks.crowd import Crowd, percentile, report, sample_games, seat, sent, throughput
from tests.hosting import open_host
from wolfmoot.cli.server import tune_python
from wolfmoot.store.sqlite import SQLite


async def floor(crowd, database, path):
    """Note every write of some actions, the outbox's too, then do only those to a copy."""
    copy, writes = path.with_name("floor.db"), []

    def start(tx):
        with closing(sqlite3.connect(path)) as live, closing(sqlite3.connect(copy)) as target:
            live.backup(target)
        execute = tx.execute

        def noting(sql, values=None):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append((sql, values))
            return execute(sql, values or ())

        tx.execute = noting
        return lambda: setattr(tx, "execute", execute)

    stop = await database.run(start)
    actions = await crowd.flat_out(3)
    await sent(database)
    stop()
    cuts = [len(writes) * n // actions for n in range(actions + 1)]
    with closing(SQLite(str(copy))) as file, closing(file.connect()) as connection:
        began = time.perf_counter()
        for first, last in pairwise(cuts):
            connection.execute("BEGIN IMMEDIATE")
            for write in writes[first:last]:
                connection.execute(*write)
            connection.execute("COMMIT")
        return actions / (time.perf_counter() - began), len(writes) / actions


async def measure(path, tables, seconds):
    moments, _ = await sample_games()
    async with open_host(path) as host:
        crowd, database = Crowd.at(host), host.database
        await seat(host, moments, tables)
        tune_python()
        await throughput(crowd, database, 1)
        rate, cpu_ms = await throughput(crowd, database, seconds)
        latencies = await crowd.paced(rate / 2, seconds)
        await sent(database)
        floor_rate, writes = await floor(crowd, database, path)
    report(
        tables=tables,
        actions_per_s=round(rate),
        p50_ms=percentile(latencies, 0.5),
        p99_ms=percentile(latencies, 0.99),
        floor_per_s=round(floor_rate),
        share_of_floor=round(rate / floor_rate, 2),
        cpu_ms_per_action=round(cpu_ms, 3),
        writes_per_action=round(writes, 1),
        refused=crowd.refused,
    )


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=500, type=click.IntRange(min=100))
@click.option("--seconds", default=8.0, help="Of each of the two timed runs.")
def main(tables, seconds):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder) / "wolfmoot.db", tables, seconds))


if __name__ == "__main__":
    main()
