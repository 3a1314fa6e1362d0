"""The `host` work over two processes and one PostgreSQL, all on this machine.

Run it from the repository's root: python -m benchmarks.postgres
Each action goes to a process chosen at random. Commits wait for the disk.
"""

import asyncio
import itertools
import multiprocessing
import random
import socket
import sys
import time
from contextlib import asynccontextmanager, closing

import click
from msgspec import json

from benchmarks.crowd import (
    Crowd,
    Glimpse,
    Sink,
    glimpses,
    percentile,
    perform,
    report,
    sample_games,
    seat,
    throughput,
)
from tests import postgres
from tests.hosting import open_host
from wolfmoot.cli.server import tune_python
from wolfmoot.store import CONNECTIONS, open_database

_SAID = json.Decoder(tuple[int | None, str, list[Glimpse], float]).decode


def serve(url, line):
    """One process. It says what became of each action, and what any of its commits changed."""

    async def run():
        reader, writer = await asyncio.open_connection(sock=line)

        def say(number=None, refused="", seen=()):
            writer.write(json.encode((number, refused, list(seen), time.process_time())) + b"\n")

        async def do(number, *action):
            say(number, await perform(host, *action))

        async with open_host(url, connections=CONNECTIONS) as host, asyncio.TaskGroup() as doing:
            host.subscribe(lambda done: done.changes and say(seen=glimpses(done)))
            host.attach(Sink())
            tune_python()
            say()
            async for order in reader:
                doing.create_task(do(*json.decode(order)))

    asyncio.run(run())


class Balancer:
    def __init__(self):
        self.crowd = Crowd(self._perform)
        self.cpu = {}
        self._writers, self._answers, self._numbers = [], {}, itertools.count()

    @asynccontextmanager
    async def process(self, url):
        ours, theirs = socket.socketpair()
        with theirs:
            child = multiprocessing.get_context("spawn").Process(target=serve, args=(url, theirs))
            child.start()
        reader, writer = await asyncio.open_connection(sock=ours)
        await reader.readline()
        self._writers.append(writer)
        hearing = asyncio.create_task(self._hear(reader))
        try:
            yield
        finally:
            hearing.cancel()
            child.kill()
            child.join()

    async def _hear(self, reader):
        async for line in reader:
            number, refused, seen, self.cpu[reader] = _SAID(line)
            self.crowd.see(seen)
            if number is not None:
                self._answers.pop(number).set_result(refused)
        sys.exit("A process died.")

    async def _perform(self, *action):
        number = next(self._numbers)
        self._answers[number] = answer = asyncio.get_running_loop().create_future()
        random.choice(self._writers).write(json.encode((number, *action)) + b"\n")
        return await answer


async def measure(url, tables, seconds):
    moments, _ = await sample_games()
    balancer = Balancer()
    crowd = balancer.crowd
    async with open_host(url, connections=CONNECTIONS) as host:
        host.subscribe(lambda effects: crowd.see(glimpses(effects)))
        host.attach(Sink())
        await seat(host, moments, tables)
    with closing(open_database(url, connections=1)) as database:
        async with balancer.process(url), balancer.process(url):
            await throughput(crowd, database, 2)
            began, cpu = time.perf_counter(), sum(balancer.cpu.values())
            rate, _ = await throughput(crowd, database, seconds)
            cores = (sum(balancer.cpu.values()) - cpu) / (time.perf_counter() - began)
            latencies = await crowd.paced(rate / 2, seconds)
    report(
        tables=tables,
        processes=2,
        actions_per_s=round(rate),
        p50_ms=percentile(latencies, 0.5),
        p99_ms=percentile(latencies, 0.99),
        cpu_ms_per_action=round(1000 * cores / rate, 2),
        refused=crowd.refused,
    )


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=500, type=click.IntRange(min=100))
@click.option("--seconds", default=10.0, help="Of each of the two timed runs.")
def main(tables, seconds):
    if not postgres.programs():
        raise click.ClickException(postgres.MISSING)
    with postgres.cluster(durable=True) as cluster:
        asyncio.run(measure(cluster.url(cluster.create()), tables, seconds))


if __name__ == "__main__":
    main()
