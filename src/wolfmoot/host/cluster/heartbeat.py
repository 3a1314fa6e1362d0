"""Records every few seconds that this process is serving, and notices when it was not.

After an outage no other work may run until a beat has given the lost time back to the games.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import structlog

from wolfmoot.host.cluster import downtime
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.notification import Notification
from wolfmoot.host.transactions.runner import Committer
from wolfmoot.store import Outage, StorageFailed
from wolfmoot.store.database import Session

log = structlog.get_logger()

LEAST_STEP = 1
"""A clock that has gone back by fewer seconds than this is let be."""


class Heartbeat:
    def __init__(
        self,
        committer: Committer,
        tasks: Tasks,
        hear: Callable[[Notification], None],
        tidy: Callable[[], None],
    ) -> None:
        """`hear` gets other processes' notifications, and a sweeping one if any were missed.

        `tidy` is called now and then, to take up what a process that died has left.
        """
        self.server = 0
        """The id by which other processes know this one. It changes with each connection."""
        self.offline: dict[str, float] = {}
        """Since when no process has been able to receive each of these surfaces' clicks."""
        self._committer = committer
        self._clock = committer.clock
        self._tasks = tasks
        self._hear = hear
        self._tidy = tidy
        self._surfaces: dict[str, bool] = {}
        self._silent: dict[str, float] = {}
        """For how long each of these had been offline unnoticed. Only the next beat is told."""
        self._session: Session | None = None
        self._running = False
        self._seen: float | None = None
        self._failure = ""
        self._ahead: tuple[float, float] | None = None
        """Another process's beat that is ahead of our clock, and when we first saw it."""
        self._beats = 0
        self._beating = asyncio.Lock()
        self._wake = asyncio.Event()

    @property
    def steady(self) -> bool:
        """Whether this process has been serving without a break since its last beat."""
        return (
            self._seen is not None
            and not self._failure
            and not (self._session is None or self._session.lost)
            and (passed := self._clock.now() - self._seen) > -LEAST_STEP
            and not (self._clock.gaps and passed > downtime.LONGEST_GAP)
        )

    async def start(self) -> None:
        """Beat once, and then go on beating. Raises `StorageFailed` if the first beat fails."""
        await self._beat()
        self._running = True
        self._tasks.spawn(self._run())

    async def stop(self) -> None:
        self._running = False
        await self._leave()

    async def set_online(self, surface: str, online: bool, silent: float = 0) -> None:
        if self._surfaces.get(surface) != online:
            self._surfaces[surface] = online
            if silent:
                self._silent[surface] = silent
            await self._try_beat()

    def check_soon(self) -> None:
        self._wake.set()

    async def ready(self) -> None:
        if self._running and not self.steady:
            beats = self._beats
            async with self._beating:
                # All who were waiting share one attempt.
                if beats == self._beats:
                    await self._attempt()
            if self._failure:
                raise Outage(self._failure)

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
        if self._session is None or self._session.lost:
            # Should the caller go away half way, the next beat must still know of the break.
            self._failure = self._failure or "The connection to the database was lost."
            await self._leave()
            backend, loop = self._committer.database.backend, asyncio.get_running_loop()
            self._session = await asyncio.to_thread(backend.attend, partial(self._pass_on, loop))
            self.server = self._session.id
        silent, self._silent = self._silent, {}
        beat = partial(downtime.beat, surfaces=dict(self._surfaces), now=self._clock.now)
        beat = partial(beat, away=away, starting=starting)
        try:
            self._seen, offline = await self._committer.commit(
                partial(beat, silent=silent, stalled=self._stalled()), self.server
            )
        except downtime.ClockBehind as behind:
            if self._ahead is None or self._ahead[0] != behind.ahead:
                self._ahead = behind.ahead, self._clock.now()
            raise
        self._failure, self._ahead = "", None
        self.offline.clear()
        self.offline.update(offline)
        if away and not starting:
            log.info("serving again after a break")
            self._hear(Notification(sweeping=True))
        elif self._committer.database.backend.shared:
            self._tidy()

    def _stalled(self) -> float | None:
        """The beat that is ahead of us, once it is plain that its process's clock went back too."""
        if self._ahead and self._clock.now() - self._ahead[1] >= downtime.LONGEST_GAP:
            return self._ahead[0]
        return None

    async def _leave(self) -> None:
        session, self._session = self._session, None
        if session:
            await asyncio.to_thread(session.close)

    def _pass_on(self, loop: asyncio.AbstractEventLoop, text: str | None) -> None:
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(self._heard, text)

    def _heard(self, text: str | None) -> None:
        notification = None if text is None else Notification.read(text)
        if notification is None or notification.sweeping:
            self._wake.set()
        if notification:
            self._hear(notification)
