"""500 live 12-seat tables on SQLite: real rules, store, wording and outbox, and a sink to send to.

Run it from the repository's root: python -m benchmarks.host
The database is made in TMPDIR, which should be on the disk to be measured.
"""

import asyncio
import tempfile
from pathlib import Path

import click

from benchmarks.crowd import Crowd, percentile, report, sample_games, seat, throughput
from tests.hosting import open_host
from wolfmoot.cli.server import new_loop, tune_python


async def measure(path, tables, seconds):
    moments, _ = await sample_games()
    async with open_host(path) as host:
        crowd, database = Crowd.at(host), host.database
        await seat(host, moments, tables)
        tune_python()
        await throughput(crowd, database, 1)
        rate, cpu_ms = await throughput(crowd, database, seconds)
        latencies = await crowd.paced(rate / 2, seconds)
    report(
        tables=tables,
        actions_per_s=round(rate),
        p50_ms=percentile(latencies, 0.5),
        p99_ms=percentile(latencies, 0.99),
        cpu_ms_per_action=round(cpu_ms, 3),
        refused=crowd.refused,
    )


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=500, type=click.IntRange(min=100))
@click.option("--seconds", default=8.0, help="Of each of the two timed runs.")
def main(tables, seconds):
    with tempfile.TemporaryDirectory() as folder, asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(measure(Path(folder) / "wolfmoot.db", tables, seconds))


if __name__ == "__main__":
    main()
