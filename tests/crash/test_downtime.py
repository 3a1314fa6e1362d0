"""What players see when a real server is stopped in mid-game, and started again."""

import asyncio

from tests.crash.chats import RESTARTED
from tests.crash.people import until
from tests.crash.trial import open_trial

DOWNTIME = 1
"""A chat shows deadlines in whole seconds."""


def notices(trial):
    return {circle.name: "\n".join(circle.said()).count(RESTARTED) for circle in trial.circles}


async def test_games_go_on_after_a_kill_and_after_a_stop(tmp_path):
    location = str(tmp_path / "game.db")
    async with open_trial(tmp_path, location, seed=2, time_scale=0.005) as trial:
        [server] = trial.servers
        trial.awake.clear()
        trial.gather(["one-night"])
        assert await until(lambda: all(circle.deadlines() for circle in trial.circles))
        assert await trial.all_sent()
        before = {circle: circle.deadlines() for circle in trial.circles}

        await trial.kill(server)
        await asyncio.sleep(DOWNTIME)
        await trial.restart(server)

        def time_is_back(circle):
            now = circle.deadlines()
            return all(now[prompt] >= was + DOWNTIME for prompt, was in before[circle].items())

        assert await until(lambda: all(map(time_is_back, trial.circles)))
        assert await until(lambda: all(notices(trial).values()))
        assert await trial.all_sent()
        assert notices(trial) == {"slack": 1, "discord": 1, "web": 1}

        trial.awake.set()
        trial.last_round = True
        code, _ = await trial.terminate(server)
        assert code == 0
        await trial.restart(server)
        await trial.finish()
        assert {kind: found for kind, found in trial.faults().items() if found} == {}
        # The post that was in flight was seen through, or Slack would have got it again.
        assert trial.slack.repeats(trial.stops, trial.history) == []
