"""A real host on a temporary database, with a clock that moves only when told."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

from wolfmoot.host import Config, Host
from wolfmoot.host.clock import Clock
from wolfmoot.store import is_postgres, open_database


class FakeClock(Clock):
    gaps = False

    def __init__(self):
        self._now = time.time()
        self._sleepers = {}

    def now(self):
        return self._now

    async def sleep(self, seconds, wake):
        self._sleepers[wake] = self._now + seconds
        try:
            await wake.wait()
        finally:
            del self._sleepers[wake]

    def skip(self, seconds):
        """Jump ahead, waking nobody yet."""
        self._now += seconds

    def step_back(self, seconds):
        """Set the time back. As with real sleeps, each still has as long to run."""
        self._now -= seconds
        for wake in self._sleepers:
            self._sleepers[wake] -= seconds

    async def advance(self, seconds):
        """Jump ahead, waking whoever is due. Follow it with `await host.settle()`."""
        self.skip(seconds)
        for wake, until in self._sleepers.items():
            if until <= self._now:
                wake.set()
        await asyncio.sleep(0)


@cache
def empty_database():
    """The bytes of a new SQLite file. To migrate one for each test would take half of its time."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "wolfmoot.db"
        open_database(str(path)).close()
        return path.read_bytes()


def _file_or_url(path):
    if is_postgres(str(path)):
        return path
    file = Path(path) / "wolfmoot.db" if Path(path).is_dir() else Path(path)
    if file.parent.is_dir() and not file.exists():
        file.write_bytes(empty_database())
    return str(file)


@asynccontextmanager
async def open_host(path, clock=None, time_scale=1, connections=1, **config):
    """`path` is a PostgreSQL URL, a SQLite file, or a directory to keep one in.

    With one connection, work is done in the order given, so a test goes the same way each time.
    """
    database = open_database(_file_or_url(path), connections=connections)
    host = Host(database, Config(time_scale=time_scale, **config), clock)
    try:
        await host.start()
        yield host
    finally:
        await host.stop()
        database.close()
