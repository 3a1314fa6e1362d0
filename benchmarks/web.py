"""200 tables of 9 WebSockets at a real server, each seat acting every 10 seconds.

The first round is not timed: in it the server compiles what it needs to hear each language.
Run it on Linux, from the repository's root: python -m benchmarks.web
"""

import asyncio
import sys
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

import click

from benchmarks import browsers
from benchmarks.browsers import EVERY, SEATS, Table, cpu_seconds, most_megabytes
from benchmarks.crowd import report


class Trial:
    """One server, its tables, and what its timed rounds have cost."""

    def __init__(self, server, count):
        self.server, self.tables = server, [Table(number) for number in range(count)]
        self._timed, self._cpu, self._seconds = [], 0, 0

    async def time_round(self):
        cpu, began = cpu_seconds(self.server.pid), time.perf_counter()
        self._timed += await browsers.play(self.tables)
        self._cpu += cpu_seconds(self.server.pid) - cpu
        self._seconds += time.perf_counter() - began

    @property
    def cpu_ms(self):
        return 1000 * self._cpu / len(self._timed)

    def figures(self):
        return {
            "actions": Counter(kind for kind, _ in self._timed),
            "actions_per_s": round(len(self._timed) / self._seconds),
            **browsers.delays(self._timed),
            "server_cpu_ms_per_action": round(self.cpu_ms, 2),
            "memory_mb": round(most_megabytes(self.server.pid)),
        }


async def measure(pythons, count, seconds):
    async with AsyncExitStack() as stack:
        servers = [await stack.enter_async_context(browsers.serving(python=p)) for p in pythons]
        http = await stack.enter_async_context(browsers.client())
        trials = [Trial(server, count) for server in servers]
        for trial in trials:
            await browsers.open_all(trial.tables, http, [trial.server.url])
            await browsers.play(trial.tables)
        for _ in range(seconds // EVERY):
            for trial in trials:
                await trial.time_round()
        figures = trials[0].figures()
        for other in trials[1:]:
            ratio = round(trials[0].cpu_ms / other.cpu_ms, 2)
            figures |= {"beside": other.figures(), "cpu_ratio": ratio}
    report(sockets=count * SEATS, **figures)


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=200, type=click.IntRange(min=1))
@click.option("--seconds", default=60, type=click.IntRange(min=EVERY), help="For each server.")
@click.option(
    "--beside",
    metavar="PYTHON",
    type=click.Path(exists=True, dir_okay=False, executable=True, path_type=Path),
    help="The Python of another installation, whose server takes turns with this one's.",
)
def main(tables, seconds, beside):
    # Not resolved, since a virtual environment's Python is a link to the system's.
    pythons = [sys.executable, *([beside.absolute()] if beside else [])]
    asyncio.run(measure(pythons, tables, seconds))


if __name__ == "__main__":
    main()
