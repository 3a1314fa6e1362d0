"""Runs each piece of work in a transaction, and reports what it did once that is durable."""

import time
from collections import Counter
from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

import structlog

from wolfmoot.host.clock import Clock
from wolfmoot.host.config import Config
from wolfmoot.host.transactions import set_aside
from wolfmoot.host.transactions.notification import Notification
from wolfmoot.host.transactions.unit_of_work import Effects, UnitOfWork
from wolfmoot.model.letter import surface_of
from wolfmoot.store import Database, Outage, StorageFailed, Tx, servers
from wolfmoot.store.documents import Damaged

T = TypeVar("T")
log = structlog.get_logger()


def log_failure(event: str, error: StorageFailed, **about: str) -> None:
    """Log that work failed, unless in an outage, which the heartbeat logs once for all."""
    if not isinstance(error, Outage):
        log.error(event, cause=str(error), **about)


@dataclass(frozen=True)
class Committer:
    """Commits work at once, even in an outage. All but the heartbeat go through a `Runner`."""

    database: Database
    clock: Clock
    config: Config
    surfaces: Container[str]
    """The names of those to which this process can send."""
    counts: Counter[str]
    on_commit: Callable[[Effects], None]

    async def commit(self, work: Callable[[UnitOfWork], T], server: int) -> T:
        """Run the work in a transaction and commit it.

        Raises whatever the work does, or `StorageFailed`. Either way nothing is kept.
        """

        def transaction(tx: Tx) -> tuple[T, Effects]:
            unit = UnitOfWork(tx, self.clock.now(), self.config, server)
            result = work(unit)
            unit.save()
            if tx.shared:
                self._notify(unit)
            return result, unit.effects

        def report(done: tuple[T, Effects]) -> None:
            done[1].seconds = time.perf_counter() - began
            for damaged in done[1].set_aside:
                about = {} if damaged.kind == "setup" else {"table": damaged.owner}
                log.error(f"a damaged {damaged.kind} was set aside: run `wolfmoot doctor`", **about)
            self.on_commit(done[1])

        began = time.perf_counter()
        try:
            return (await self.database.run(transaction, report))[0]
        except StorageFailed:
            self.counts["storage_failures"] += 1
            raise

    def _notify(self, unit: UnitOfWork) -> None:
        """Wake the other processes, if the work left them anything to do."""
        effects = unit.effects
        lanes = tuple(lane for lane in effects.lanes if surface_of(lane) not in self.surfaces)
        if effects.changes or lanes or effects.sweeping:
            changed = tuple(change.summary for change in effects.changes)
            payload = Notification(changed, lanes, effects.sweeping).write()
            servers.announce(unit.tx, unit.server, payload)


class Health(Protocol):
    """Knows whether this process may work on games. The heartbeat is the one that does."""

    @property
    def server(self) -> int:
        """The id by which other processes know this one."""

    async def ready(self) -> None:
        """Return once games may be changed. Raises `Outage` if they may not."""

    def check_soon(self) -> None:
        """Find out whether the database is down, since it has just failed some work."""


class Runner:
    """Commits work, but after an outage only once the lost time has been given back."""

    def __init__(self, committer: Committer, health: Health) -> None:
        self.database = committer.database
        self.config = committer.config
        self.now = committer.clock.now
        self.health = health
        self._committer = committer

    async def run(self, work: Callable[[UnitOfWork], T]) -> T:
        """Commit the work. It may be run more than once, so it must change only its unit."""
        await self.health.ready()
        return await self._past_damage(lambda: self._committer.commit(work, self.health.server))

    async def read(self, work: Callable[[Tx], T]) -> T:
        """Run work that changes nothing, and so need not wait for time to be given back."""
        return await self._past_damage(lambda: self.database.run(work))

    async def _past_damage(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Make the attempt again after setting aside each damaged record that it meets."""
        met = set()
        while True:
            try:
                return await attempt()
            except Damaged as damaged:
                if (record := (damaged.kind, damaged.owner, damaged.which)) in met:
                    raise
                met.add(record)
                await self.run(partial(set_aside.record, damaged=damaged))
            except StorageFailed:
                self.health.check_soon()
                raise
