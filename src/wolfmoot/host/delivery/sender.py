"""Sends what was committed: in order within a lane, lanes side by side, outside any transaction."""

import asyncio
from collections import Counter
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import structlog

from wolfmoot.host.backoff import backoff
from wolfmoot.host.delivery import queue
from wolfmoot.host.delivery.queue import Outgoing
from wolfmoot.host.surface import SendFailed, Surface, TryLater
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.runner import Runner, log_failure
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.letter import surface_of
from wolfmoot.store import StorageFailed, outbox
from wolfmoot.structs import replace

log = structlog.get_logger()

LONGEST_WAIT = 30


@dataclass
class _Lane:
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    failures: int = 0


class Sender:
    """Runs one task for each lane that has letters for a surface of this process."""

    def __init__(
        self,
        runner: Runner,
        tasks: Tasks,
        surfaces: Mapping[str, Surface],
        offline: Container[str],
        counts: Counter[str],
    ) -> None:
        self._runner = runner
        self._surfaces = surfaces
        self._counts = counts
        self._tasks = tasks
        self._offline = offline
        self._lanes: dict[str, _Lane] = {}
        self._closing = False
        self._empty = asyncio.Event()
        self._empty.set()

    async def drain(self, seconds: float) -> None:
        """Send for most of this time, then only finish: a send cut short would be repeated."""
        await self._until_empty(seconds * 0.6)
        self._closing = True
        await self._until_empty(seconds * 0.4)

    async def _until_empty(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._empty.wait()

    async def resume(self) -> None:
        """Take up whatever is waiting in the store. After a failure the heartbeat asks again."""
        if self._surfaces:
            with suppress(StorageFailed):
                for name in await self._runner.run(lambda unit: outbox.unclaimed(unit.tx)):
                    self.wake(name)

    def wake(self, name: str) -> None:
        """Start sending the lane of this name, if this process can."""
        if name in self._lanes:
            self._lanes[name].wake.set()
        elif surface_of(name) in self._surfaces and not self._closing:
            self._lanes[name] = _Lane()
            self._empty.clear()
            self._tasks.spawn(self._work(name))

    async def _work(self, name: str) -> None:
        lane = self._lanes[name]
        try:
            while True:
                try:
                    wait = await self._send_some(name, lane)
                except StorageFailed as error:
                    log_failure("cannot reach the outbox", error)
                    wait = self._back_off(lane)
                except Exception:
                    # To give up would leave the lane claimed, with nobody sending.
                    log.exception("the outbox failed")
                    wait = self._back_off(lane)
                if wait is not None:
                    await self._tasks.rest(wait)
                elif not lane.wake.is_set():
                    return
        finally:
            del self._lanes[name]
            if not self._lanes:
                self._empty.set()

    async def _send_some(self, name: str, lane: _Lane) -> float | None:
        """Send until the lane must wait. Returns for how long, or None once it is empty."""
        runner = self._runner
        lane.wake.clear()
        if self._closing or (surface := self._surfaces.get(surface_of(name))) is None:
            await runner.run(lambda unit: outbox.release(unit.tx, name, unit.server))
            return None
        outgoing = await runner.run(partial(queue.take, lane=name))
        while outgoing:
            left = self._countdown(surface.spacing * runner.config.time_scale)
            try:
                ref = await self._send(surface, outgoing)
            except Exception as error:
                return await self._failed(outgoing, error, lane) or left()
            self._counts["letters_sent"] += 1
            at_once = left() <= 0 and not self._closing
            online = surface.name not in self._offline
            outgoing = await self._confirm(outgoing, ref, lane, online=online, take_next=at_once)
            lane.failures = 0
            if not at_once:
                return left()
        return None

    def _countdown(self, seconds: float) -> Callable[[], float]:
        """Tells how much of this time is left: never more than all, even if the clock goes back."""
        end = self._runner.now() + seconds
        return lambda: min(end - self._runner.now(), seconds)

    async def _failed(self, outgoing: Outgoing, error: Exception, lane: _Lane) -> float | None:
        """Record a failure. Returns the wait before a retry, or None if the letter is dropped."""
        self._counts["send_failures"] += 1
        if isinstance(error, SendFailed):
            log.warning("send failed", table=outgoing.letter.table, cause=repr(error))
        else:
            log.error("send crashed", table=outgoing.letter.table, exc_info=error)
        failed = partial(queue.failed, outgoing=outgoing, error=error, tries=lane.failures + 1)
        if await self._runner.run(failed):
            wait = self._back_off(lane)
            return error.after if isinstance(error, TryLater) and error.after else wait
        lane.failures = 0
        return None

    async def _send(self, surface: Surface, outgoing: Outgoing) -> str:
        letter, message = outgoing.letter, outgoing.letter.message
        if outgoing.ref is not None:
            if letter.delete:
                await surface.delete(letter.to, outgoing.ref)
            else:
                await surface.edit(letter.to, outgoing.ref, message)
            return outgoing.ref
        now = self._runner.now()
        late = queue.is_late(outgoing, now, self._runner.config.time_scale)
        if late and message.closes is not None:
            message = replace(message, closes=now + letter.seconds)
        return await surface.send(letter.to, message, outgoing.nonce)

    async def _confirm(
        self, outgoing: Outgoing, ref: str, lane: _Lane, *, online: bool, take_next: bool
    ) -> Outgoing | None:
        """Record a delivery, trying until it works: to give up would send the letter again."""

        def delivered(unit: UnitOfWork) -> Outgoing | None:
            queue.delivered(unit, outgoing, ref, online=online, retried=lane.failures > 0)
            if not take_next:
                return None
            unit.save()
            return queue.take(unit, outgoing.letter.lane)

        while True:
            if take_next:
                lane.wake.clear()
            try:
                return await self._runner.run(delivered)
            except StorageFailed as error:
                log_failure("cannot record a delivery", error)
                await self._tasks.rest(self._back_off(lane))

    def _back_off(self, lane: _Lane) -> float:
        lane.failures += 1
        return backoff(lane.failures, 1, LONGEST_WAIT) * self._runner.config.time_scale
