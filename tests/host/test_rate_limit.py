import asyncio

import pytest

from wolfmoot.host.rate_limit import SlidingWindow


@pytest.fixture
def starts(monkeypatch):
    """Makes five calls at once, and returns the second at which each got through."""

    async def run(call):
        loop, now, seconds = asyncio.get_running_loop(), 0, []
        with monkeypatch.context() as patch:
            patch.setattr(loop, "time", lambda: now)
            calls = asyncio.gather(*(call(lambda: seconds.append(now)) for _ in range(5)))
            while not calls.done():
                for _ in range(20):
                    await asyncio.sleep(0)
                now += 1
        return seconds

    return run


async def test_a_window_spreads_a_burst(starts):
    window = SlidingWindow(2, 1)

    async def call(began):
        await window.acquire()
        began()

    assert await starts(call) == [0, 0, 1, 1, 2]


async def test_a_slot_counts_from_the_answer(starts):
    window = SlidingWindow(2, 1)

    async def call(began):
        async with window.slot():
            began()
            await asyncio.sleep(3)

    assert await starts(call) == [0, 0, 4, 4, 8]
