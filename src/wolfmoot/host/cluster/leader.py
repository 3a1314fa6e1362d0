"""Elects the one process that connects to Discord, which sends each event to every connection."""

import asyncio
from collections.abc import Callable
from typing import Protocol

import structlog

from wolfmoot.host.surface import CannotStart
from wolfmoot.host.tasks import Tasks
from wolfmoot.store.database import Lock

log = structlog.get_logger()


class Service(Protocol):
    """A chat surface, as what starts and stops it sees it."""

    name: str

    async def start(self) -> None: ...

    async def stop(self) -> None: ...


class Leader:
    """Runs a surface while this process has the lock, and stands by while another has it."""

    ASK_EVERY = 1.0

    def __init__(
        self, lock: Lock, build: Callable[[], Service], detach: Callable[[str], None]
    ) -> None:
        self._detach = detach
        self._lock = lock
        self._build = build
        self._surface: Service | None = None
        self._holding: asyncio.Task[None] | None = None
        self._tasks = Tasks()

    async def start(self) -> None:
        """Connect, or stand by. Raises `CannotStart` if the surface does."""
        if await asyncio.to_thread(self._lock.hold):
            await self._connect()
        else:
            log.info("another process is connected to Discord, so this one stands by")
        self._tasks.spawn(self._keep())

    async def stop(self) -> None:
        await self._tasks.stop()
        await self._disconnect()

    async def _keep(self) -> None:
        while True:
            if self._holding:
                await self._holding
                log.warning("lost the database's lock on Discord, and disconnected")
                await self._disconnect()
            await self._until(held=True)
            log.info("taking over the connection to Discord")
            try:
                await self._connect()
            except CannotStart as error:
                log.error("cannot take over the connection to Discord", cause=str(error))
                await self._disconnect()
                return
            except Exception:
                # To keep the lock would keep every other process from Discord too.
                log.exception("cannot take over the connection to Discord")
                await self._disconnect()
                await asyncio.sleep(2 * self.ASK_EVERY)

    async def _until(self, *, held: bool) -> None:
        while await asyncio.to_thread(self._lock.hold) != held:  # noqa: ASYNC110
            await asyncio.sleep(self.ASK_EVERY)

    async def _connect(self) -> None:
        # Asking keeps the lock alive, so it must go on while the surface is slow to start.
        self._holding = self._tasks.spawn(self._until(held=False))
        self._surface = self._build()
        await self._surface.start()

    async def _disconnect(self) -> None:
        if self._holding:
            self._holding.cancel()
        if self._surface:
            self._detach(self._surface.name)
            await self._surface.stop()
        self._holding = self._surface = None
        await asyncio.to_thread(self._lock.release)
