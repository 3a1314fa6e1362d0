"""A socket that dies without a word costs nobody their turn."""

import math

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS
from wolfmoot.host import liveness


def go_silent(platform, name):
    """Nothing passes, and no new socket opens, until the function that is returned is called."""
    if name == "slack":
        platform.faults.refuse_handshakes = math.inf
        platform.sockets.go_silent()
        return platform.faults.clear
    platform.refuse_handshakes(math.inf)
    platform.go_silent()
    return platform.mend


@pytest.mark.parametrize("name", CHATS)
async def test_a_prompt_keeps_the_time_that_it_had_at_the_last_frame(tmp_path, monkeypatch, name):
    monkeypatch.setattr(liveness, "EVERY", 0.05)
    async with evening(tmp_path, name) as table:
        host, platform = table.host, table.venue.platform
        offline = host._heartbeat.offline
        await table.gather("one-night", 3)
        await table.start()
        await table.play(until=lambda: not table.state.step.dark)
        await table.wait()
        await platform.until(lambda: name not in offline)
        (prompt,) = table.state.questions
        left = prompt.deadline - host.clock.now()

        mend = go_silent(platform, name)
        # The time that passes before the silence can be noticed.
        host.clock.skip(liveness.EVERY)
        assert left > liveness.EVERY
        await platform.until(lambda: name in offline, 5)
        await table.wait(3_600)
        mend()
        await platform.until(lambda: name not in offline)
        await table.settle()

        kept = table.state.question(prompt.id)
        assert left - 1e-5 <= kept.deadline - host.clock.now() <= prompt.seconds + 1e-5
        assert (await table.venue.people[1].click("Ready to vote")).acked
