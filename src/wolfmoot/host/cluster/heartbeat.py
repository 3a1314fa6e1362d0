"""The heartbeat. After an outage nothing else may run until it has given the time back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import structlog

from wolfmoot.host.clock import Clock
from wolfmoot.host.cluster import downtime
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.notification import Notification
from wolfmoot.host.transactions.unit_of_work import Runner
from wolfmoot.store import StorageFailed
from wolfmoot.store.database import Session

log = structlog.get_logger()


class Pulse:
    def __init__(
        self,
        runner: Runner,
        clock: Clock,
        tasks: Tasks,
        hear: Callable[[Notification], None],
        tidy: Callable[[], None],
    ) -> None:
        """`hear` gets other processes' news, and sweeping news when some may have been missed.

        `tidy` is called now and then, to take up what a process that died has left.
        """
        self.offline: dict[str, float] = {}
        """Since when no process has been able to receive each of these surfaces' clicks."""
        self._runner = runner
        self._clock = clock
        self._tasks = tasks
        self._hear = hear
        self._tidy = tidy
        self._links: dict[str, bool] = {}
        self._attendance: Session | None = None
        self._running = False
        self._seen: float | None = None
        self._failure = ""
        self._beats = 0
        self._beating = asyncio.Lock()
        self._wake = asyncio.Event()

    @property
    def steady(self) -> bool:
        """Whether this process has been serving without a break since its last beat."""
        return (
            self._seen is not None
            and not self._failure
            and not (self._attendance is None or self._attendance.lost)
            and not (self._clock.gaps and self._clock.now() - self._seen > downtime.LONGEST_GAP)
        )

    async def start(self) -> None:
        """Raises `StorageFailed`."""
        await self._beat()
        self._running = True
        self._runner.ready = self._ready
        self._runner.failed = self._wake.set
        self._tasks.spawn(self._run())

    async def stop(self) -> None:
        self._running = False
        await self._leave()

    async def set_online(self, surface: str, online: bool) -> None:
        if self._links.get(surface) != online:
            self._links[surface] = online
            await self._try_beat()

    async def _ready(self) -> None:
        if self._running and not self.steady:
            beats = self._beats
            async with self._beating:
                # All who were waiting share one attempt.
                if beats == self._beats:
                    await self._attempt()
            if self._failure:
                raise StorageFailed(self._failure)

    async def _run(self) -> None:
        while True:
            await self._tasks.rest(downtime.HEARTBEAT, self._wake)
            self._wake.clear()
            await self._try_beat()

    async def _try_beat(self) -> None:
        async with self._beating:
            if self._running:
                await self._attempt()

    async def _attempt(self) -> None:
        try:
            await self._beat()
        except StorageFailed as error:
            if str(error) != self._failure:
                log.error("the database is not answering, and games wait", cause=str(error))
            self._failure = str(error)
        except Exception:
            log.exception("the heartbeat failed, and games wait")
            self._failure = "The heartbeat failed."
        self._beats += 1

    async def _beat(self) -> None:
        away, starting = not self.steady, self._seen is None
        if self._attendance is None or self._attendance.lost:
            # Should the caller go away half way, the next beat must still know of the break.
            self._failure = self._failure or "The connection to the database was lost."
            await self._leave()
            backend, loop = self._runner.database.backend, asyncio.get_running_loop()
            self._attendance = await asyncio.to_thread(backend.attend, partial(self._pass_on, loop))
            self._runner.server = self._attendance.id
        beat = partial(downtime.beat, links=dict(self._links), now=self._clock.now)
        self._seen, offline = await self._runner.run_at_once(
            partial(beat, away=away, starting=starting)
        )
        self._failure = ""
        self.offline.clear()
        self.offline.update(offline)
        if away and not starting:
            log.info("serving again after a break")
            self._hear(Notification(sweeping=True))
        elif self._runner.database.backend.shared:
            self._tidy()

    async def _leave(self) -> None:
        attendance, self._attendance = self._attendance, None
        if attendance:
            await asyncio.to_thread(attendance.close)

    def _pass_on(self, loop: asyncio.AbstractEventLoop, text: str | None) -> None:
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(self._heard, text)

    def _heard(self, text: str | None) -> None:
        news = None if text is None else Notification.read(text)
        if news is None or news.sweeping:
            self._wake.set()
        if news:
            self._hear(news)
