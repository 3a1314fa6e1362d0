"""Notices within seconds that a chat's socket has died without a word.

The client libraries take up to a minute, in which a prompt would run out.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol

EVERY = 2.0
"""Seconds between probes. That is a quarter of the frames that Discord allows."""
MOST_UNANSWERED = 5


class Socket(Protocol):
    @property
    def is_open(self) -> bool: ...

    @property
    def received(self) -> object:
        """Anything that changes when a frame arrives."""

    async def probe(self) -> None:
        """Send something that the other end must answer."""


async def watch(socket: Socket, report: Callable[[float], Awaitable[None]]) -> bool:
    """Probe a socket until it closes, or is taken for dead. Returns whether it is dead.

    When it falls silent, `report` gets the seconds since it last worked, and 0 if it recovers.
    """
    worked, unanswered = time.monotonic(), 0
    while unanswered < MOST_UNANSWERED:
        asked, before = time.monotonic(), socket.received
        with suppress(OSError):
            await socket.probe()
        await asyncio.sleep(EVERY)
        if not socket.is_open:
            return False
        if socket.received == before:
            unanswered += 1
            if unanswered == 1:
                await report(time.monotonic() - worked)
        else:
            if unanswered:
                await report(0)
            worked, unanswered = asked, 0
    return True
