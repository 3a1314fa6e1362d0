"""The wall clock, which tests replace with one that they move by hand."""

import asyncio
import time
from contextlib import suppress


class Clock:
    gaps = True
    """Whether a jump in its time means that the process was not running, as on a shut laptop."""

    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float, wake: asyncio.Event) -> None:
        """Wait this long, or until `wake` is set."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await wake.wait()
