"""Gives a speaker back the time for which they were still muted in their turn."""

import math
from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import partial

from wolfmoot.host.delivery.queue import LATE
from wolfmoot.host.transactions.runner import Runner
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.rules.core.engine import GiveBack
from wolfmoot.rules.core.prompts import Question

PATIENCE = 20
"""Seconds for which a turn is kept from running out. A rate limit is over in about ten."""


@dataclass
class _Wait:
    began: float
    owed_since: float


class SpeakingTime:
    """Watches the speakers of one server."""

    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._waits: dict[tuple[str, str], _Wait] = {}

    async def give_back(
        self,
        speakers: Mapping[str, tuple[str, Question]],
        muted: Container[str],
        failing: Container[str],
    ) -> float:
        """Give time to each speaker who has just been unmuted, or whose turn could run out first.

        A turn is not kept open for someone whom we are `failing` to unmute, so that no game stalls.
        Returns when to do this again.
        """
        now, again = self._runner.now(), math.inf
        waits, self._waits = self._waits, {}
        for account, (code, turn) in speakers.items():
            wait = waits.get((code, turn.id))
            if account not in muted:
                if wait and now - wait.began > LATE * max(self._runner.config.time_scale, 0.1):
                    await self._pay(code, turn, wait)
                continue
            wait = self._waits[code, turn.id] = wait or _Wait(now, now)
            if turn.seconds and account not in failing and now - wait.began < PATIENCE:
                if now - wait.owed_since >= turn.seconds / 2:
                    await self._pay(code, turn, wait)
                again = min(again, wait.owed_since + turn.seconds / 2)
        return again

    async def _pay(self, code: str, turn: Question, wait: _Wait) -> None:
        give = partial(_give_back, code=code, prompt=turn.id, since=wait.owed_since)
        wait.owed_since = await self._runner.run(give)


def _give_back(unit: UnitOfWork, code: str, prompt: str, since: float) -> float:
    locked = unit.lock(code)
    if locked and locked.table.status == "playing" and locked.game.question(prompt):
        locked.play(GiveBack(max(unit.now - since, 0)))
    return unit.now
