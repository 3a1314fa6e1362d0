"""How many busy browser tables a server holds before p99 passes 100 ms.

A table has six people who each act every 10 seconds, three sharp computer players and two
onlookers. Tables are added a step at a time, and after the first step that is too slow, half of
that step is taken away again for a last try.
Run it on Linux, from the repository's root: python -m benchmarks.capacity
"""

import asyncio
import time
from contextlib import AsyncExitStack, ExitStack

import click

from benchmarks import browsers
from benchmarks.browsers import Table, cpu_seconds, most_megabytes
from benchmarks.crowd import report
from tests import postgres
from wolfmoot.cli.server import new_loop

BOTS, ONLOOKERS = 3, 2
SLOWEST_MS = 100
SETTLING = 3
"""Seconds between a step's deals, which all come at once, and its timed round."""


class Load:
    def __init__(self, servers, http):
        self._servers, self._http = servers, http
        self.tables = []

    async def resize(self, count):
        added = [Table(number, BOTS, ONLOOKERS) for number in range(len(self.tables), count)]
        await browsers.open_all(added, self._http, [server.url for server in self._servers])
        self.tables += added
        while len(self.tables) > count:
            await self.tables.pop().close()

    async def time_round(self, count):
        """The figures of one round at so many tables. They are printed too."""
        await self.resize(count)
        await asyncio.sleep(SETTLING)
        began, cpu, own = time.perf_counter(), self._cpu(), time.process_time()
        timed = await browsers.play(self.tables)
        took = time.perf_counter() - began
        figures = {
            "tables": count,
            "actions_per_s": round(len(timed) / took),
            **browsers.delays(timed),
            "server_cores": round((self._cpu() - cpu) / took, 2),
            "load_cores": round((time.process_time() - own) / took, 2),
            "memory_mb": round(sum(most_megabytes(server.pid) for server in self._servers)),
        }
        click.echo(figures, err=True)
        return figures

    def _cpu(self):
        return sum(cpu_seconds(server.pid) for server in self._servers)


async def measure(database, processes, step, seconds):
    async with AsyncExitStack() as stack:
        servers = [
            await stack.enter_async_context(browsers.serving(database)) for _ in range(processes)
        ]
        load = Load(servers, await stack.enter_async_context(browsers.client()))
        # In this round the servers compile what they need to hear each language.
        await load.resize(step)
        await browsers.play(load.tables)
        held, too_slow, end = {"tables": 0}, None, time.perf_counter() + seconds
        while not too_slow and time.perf_counter() < end:
            figures = await load.time_round(held["tables"] + step)
            if figures["p99_ms"] > SLOWEST_MS:
                too_slow = figures
            else:
                held = figures
        if too_slow:
            figures = await load.time_round(held["tables"] + step // 2)
            if figures["p99_ms"] > SLOWEST_MS:
                too_slow = figures
            else:
                held = figures
    report(processes=processes, **held, too_slow=too_slow)


@click.command(context_settings={"show_default": True})
@click.option("--postgres", "shared", is_flag=True, help="Two processes on PostgreSQL.")
@click.option("--step", default=100, type=click.IntRange(min=2), help="Tables added at a time.")
@click.option("--seconds", default=120, help="No step is added later; `too_slow` is then null.")
def main(shared, step, seconds):
    if shared and not postgres.programs():
        raise click.ClickException(postgres.MISSING)
    with ExitStack() as stack:
        database, processes = "wolfmoot.db", 1
        if shared:
            cluster = stack.enter_context(postgres.cluster(durable=True))
            database, processes = cluster.url(cluster.create()), 2
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(measure(database, processes, step, seconds))


if __name__ == "__main__":
    main()
