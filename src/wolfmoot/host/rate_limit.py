"""A sliding-window rate limit, for calls to a chat platform."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class SlidingWindow:
    """Lets through at most `calls` in any stretch of `seconds`, in order of arrival.

    aiolimiter's leaky bucket refills during a burst, and so lets up to twice as many through in
    one stretch, which the platforms would refuse.
    """

    def __init__(self, calls: int, seconds: float) -> None:
        self._slots = asyncio.Semaphore(calls)
        self._seconds = seconds

    async def acquire(self) -> None:
        """Wait until a call is allowed, and count it from now."""
        async with self.slot():
            pass

    @asynccontextmanager
    async def slot(self) -> AsyncIterator[None]:
        """Wait until a call is allowed, and count it from the end of the block.

        Counted from its answer, no delay on the way can bunch the calls that the platform sees.
        """
        await self._slots.acquire()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(self._seconds, self._slots.release)
