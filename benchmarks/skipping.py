"""An event loop that skips the time in which nothing happens, so that real waits cost nothing.

Work still takes as long as it takes: only a wait in which no socket is ready and no thread is
working for the loop is jumped over, by moving `time.time` and `time.monotonic` on.
"""

import asyncio
import selectors
import time
from contextlib import contextmanager
from unittest.mock import patch

GLANCE = 0.001
"""Real seconds for which the sockets are watched before a jump."""


class _Selector(selectors.DefaultSelector):
    def __init__(self):
        super().__init__()
        self.skipped = 0.0
        self.working = set()

    def select(self, timeout=None):
        if self.working or timeout is None or timeout <= GLANCE:
            return super().select(timeout)
        if not (ready := super().select(GLANCE)):
            self.skipped += timeout - GLANCE
        return ready


class SkippingLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.selector = _Selector()
        super().__init__(self.selector)

    def keep_time_for(self, future):
        """Skip nothing until another thread has finished this."""
        self.selector.working.add(future)
        future.add_done_callback(self.selector.working.discard)
        return future

    def run_in_executor(self, executor, func, *args):
        return self.keep_time_for(super().run_in_executor(executor, func, *args))


@contextmanager
def skipping():
    """Gives an `asyncio.Runner` on such a loop."""
    loop, wall, steady = SkippingLoop(), time.time, time.monotonic
    with (
        patch("time.time", lambda: wall() + loop.selector.skipped),
        patch("time.monotonic", lambda: steady() + loop.selector.skipped),
        asyncio.Runner(loop_factory=lambda: loop) as runner,
    ):
        yield runner
