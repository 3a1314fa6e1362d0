"""Sends what was committed: in order within a lane, lanes side by side, outside any transaction."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

import structlog
from msgspec.structs import replace

from wolfmoot.host import delivery
from wolfmoot.host.clock import Tasks
from wolfmoot.host.delivery import Parcel
from wolfmoot.host.desk import Desk, Effects, Office
from wolfmoot.host.surface import SendFailed, Surface, TryLater
from wolfmoot.store import StorageFailed, outbox

log = structlog.get_logger()

LONGEST_WAIT = 30


@dataclass
class _Lane:
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    failures: int = 0


class Outbox:
    def __init__(self, office: Office, tasks: Tasks, offline: dict[str, float]) -> None:
        self.surfaces: dict[str, Surface] = {}
        self._office = office
        self._tasks = tasks
        self._offline = offline
        self._lanes: dict[str, _Lane] = {}
        self._empty = asyncio.Event()
        self._empty.set()
        office.listeners.append(self._committed)

    async def drain(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._empty.wait()

    def attach(self, surface: Surface) -> None:
        self.surfaces[surface.name] = surface
        self._tasks.spawn(self.resume())

    async def resume(self) -> None:
        """Take up whatever is waiting in the store."""
        for name in await self._office.database.run(outbox.lanes):
            self.wake(name)

    def wake(self, name: str) -> None:
        surface = self.surfaces.get(name.partition(":")[0])
        if name in self._lanes:
            self._lanes[name].wake.set()
        elif surface:
            self._lanes[name] = _Lane()
            self._empty.clear()
            self._tasks.spawn(self._work(name, surface))

    def _committed(self, effects: Effects) -> None:
        for name in effects.lanes:
            self.wake(name)

    async def _work(self, name: str, surface: Surface) -> None:
        lane = self._lanes[name]
        try:
            while True:
                lane.wake.clear()
                try:
                    wait = await self._send_next(name, lane, surface)
                except StorageFailed as error:
                    log.error("cannot reach the outbox", cause=str(error))
                    wait = self._back_off(lane)
                if wait is not None:
                    await self._tasks.rest(wait)
                elif not lane.wake.is_set():
                    return
        finally:
            del self._lanes[name]
            if not self._lanes:
                self._empty.set()

    async def _send_next(self, name: str, lane: _Lane, surface: Surface) -> float | None:
        """Returns how long to wait before the next, or None if there was nothing to send."""
        parcel = await self._office.run(partial(delivery.take, lane=name))
        if parcel is None:
            return None
        began = self._office.now()
        try:
            ref = await self._send(surface, parcel)
        except Exception as error:
            if isinstance(error, SendFailed):
                log.warning("send failed", table=parcel.letter.table, cause=repr(error))
            else:
                log.exception("send crashed", table=parcel.letter.table)
            failed = partial(delivery.failed, parcel=parcel, error=error, tries=lane.failures + 1)
            if await self._office.run(failed):
                wait = self._back_off(lane)
                return error.after if isinstance(error, TryLater) and error.after else wait
        else:
            await self._confirm(parcel, ref, lane, online=surface.name not in self._offline)
        lane.failures = 0
        return began + surface.spacing * self._office.config.time_scale - self._office.now()

    async def _send(self, surface: Surface, parcel: Parcel) -> str:
        letter, message = parcel.letter, parcel.letter.message
        if parcel.ref is not None:
            await surface.edit(letter.to, parcel.ref, message)
            return parcel.ref
        now = self._office.now()
        late = delivery.is_late(parcel, now, self._office.config.time_scale)
        if late and message.closes is not None:
            message = replace(message, closes=now + letter.seconds)
        return await surface.send(letter.to, message, parcel.nonce)

    async def _confirm(self, parcel: Parcel, ref: str, lane: _Lane, *, online: bool) -> None:
        """Keep trying, since to give up would be to send the letter again."""

        def delivered(desk: Desk) -> None:
            delivery.delivered(desk, parcel, ref, online=online, retried=lane.failures > 0)

        while True:
            try:
                return await self._office.run(delivered)
            except StorageFailed as error:
                log.error("cannot record a delivery", cause=str(error))
                await self._tasks.rest(self._back_off(lane))

    def _back_off(self, lane: _Lane) -> float:
        lane.failures += 1
        seconds = min(2.0 ** min(lane.failures - 1, 10), LONGEST_WAIT)
        return seconds * self._office.config.time_scale
