"""Keeps background tasks, which asyncio would otherwise drop or let fail in silence."""

import asyncio
from collections.abc import Coroutine
from typing import Any

import structlog

from wolfmoot.host.clock import Clock

log = structlog.get_logger()


class Tasks:
    """Keeps background tasks, logs their failures, and knows whether any is at work."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._running: set[asyncio.Task[None]] = set()
        self._resting = 0
        self._stopped = False

    @property
    def busy(self) -> bool:
        return len(self._running) > self._resting

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)

    async def rest(self, seconds: float, wake: asyncio.Event | None = None) -> None:
        if seconds <= 0:
            return
        self._resting += 1
        try:
            await self._clock.sleep(seconds, wake or asyncio.Event())
        finally:
            self._resting -= 1

    async def stop(self) -> None:
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)
