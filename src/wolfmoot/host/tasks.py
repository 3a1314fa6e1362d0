"""Keeps background tasks, which asyncio would otherwise drop or let fail in silence."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import structlog

from wolfmoot.host.clock import Clock

log = structlog.get_logger()


class Tasks:
    """Keeps background tasks, logs their failures, and knows whether any is at work."""

    def __init__(self, clock: Clock | None = None) -> None:
        self._clock = clock or Clock()
        self._running: set[asyncio.Task[None]] = set()
        self._resting = 0
        self._stopped = False

    @property
    def busy(self) -> bool:
        """Whether any task is running outside `rest`."""
        return len(self._running) > self._resting

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
        """Start a task. After `stop`, it discards the work and returns None."""
        if self._stopped:
            work.close()
            return None
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    async def rest(self, seconds: float, wake: asyncio.Event | None = None) -> None:
        """Sleep on the clock, or until `wake` is set, without counting as busy."""
        if seconds <= 0:
            return
        self._resting += 1
        try:
            await self._clock.sleep(seconds, wake or asyncio.Event())
        finally:
            self._resting -= 1

    async def wait(self, seconds: float | None = None) -> None:
        """Wait until no task is left, or for at most this many real seconds. It cancels none."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)

    async def stop(self) -> None:
        """Cancel every task, wait for them to end, and start no more."""
        self._stopped = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _done(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task failed", exc_info=error)
