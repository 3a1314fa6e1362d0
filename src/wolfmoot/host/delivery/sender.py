"""Sends what was committed: in order within a lane, lanes side by side, outside any transaction."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import structlog

from wolfmoot.host.delivery import queue
from wolfmoot.host.delivery.queue import Outgoing
from wolfmoot.host.surface import SendFailed, Surface, TryLater
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.unit_of_work import Effects, Runner, UnitOfWork
from wolfmoot.store import StorageFailed, outbox
from wolfmoot.structs import replace

log = structlog.get_logger()

LONGEST_WAIT = 30


@dataclass
class _Lane:
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    failures: int = 0


class Outbox:
    def __init__(self, runner: Runner, tasks: Tasks, offline: dict[str, float]) -> None:
        self._runner = runner
        self._tasks = tasks
        self._offline = offline
        self._lanes: dict[str, _Lane] = {}
        self._closing = False
        self._empty = asyncio.Event()
        self._empty.set()
        runner.listeners.append(self._committed)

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
        if self._runner.surfaces:
            with suppress(StorageFailed):
                for name in await self._runner.run(lambda unit: outbox.unclaimed(unit.tx)):
                    self.wake(name)

    def wake(self, name: str) -> None:
        if name in self._lanes:
            self._lanes[name].wake.set()
        elif self._runner.surface_of(name) and not self._closing:
            self._lanes[name] = _Lane()
            self._empty.clear()
            self._tasks.spawn(self._work(name))

    def _committed(self, effects: Effects) -> None:
        for name in effects.lanes:
            self.wake(name)

    async def _work(self, name: str) -> None:
        lane = self._lanes[name]
        try:
            while True:
                try:
                    wait = await self._send_some(name, lane)
                except StorageFailed as error:
                    log.error("cannot reach the outbox", cause=str(error))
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
        """Returns how long to wait before the next, or None once there is nothing to send."""
        runner = self._runner
        lane.wake.clear()
        if self._closing or (surface := runner.surface_of(name)) is None:
            await runner.run(lambda unit: outbox.release(unit.tx, name, unit.server))
            return None
        outgoing = await runner.run(partial(queue.take, lane=name))
        while outgoing:
            next_at = runner.now() + surface.spacing * runner.config.time_scale
            try:
                ref = await self._send(surface, outgoing)
            except Exception as error:
                return await self._failed(outgoing, error, lane) or next_at - runner.now()
            runner.counts["letters_sent"] += 1
            at_once = next_at <= runner.now() and not self._closing
            online = surface.name not in self._offline
            outgoing = await self._confirm(outgoing, ref, lane, online=online, take_next=at_once)
            lane.failures = 0
            if not at_once:
                return next_at - runner.now()
        return None

    async def _failed(self, outgoing: Outgoing, error: Exception, lane: _Lane) -> float | None:
        """Returns how long to wait before trying again, or None if the letter is dropped."""
        self._runner.counts["send_failures"] += 1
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
        """Keep trying, since to give up would be to send the letter again."""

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
                log.error("cannot record a delivery", cause=str(error))
                await self._tasks.rest(self._back_off(lane))

    def _back_off(self, lane: _Lane) -> float:
        lane.failures += 1
        seconds = min(2.0 ** min(lane.failures - 1, 10), LONGEST_WAIT)
        return seconds * self._runner.config.time_scale
