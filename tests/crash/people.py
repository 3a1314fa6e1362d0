"""Friends who play game after game, on any surface, by what that surface shows them."""

import asyncio
import math
import time

from tests.crash import ledger
from wolfmoot.rules.games import GAMES

SEATS = {"classic": 6, "one-night": 4}
AGAIN = 2.0
"""Seconds after which someone presses again, if the prompt is still there."""
CLAIM = "I am a villager."


async def until(look, seconds=120):
    """What `look()` gives, once it gives something. None if that takes too long."""
    deadline = time.monotonic() + seconds
    while not (found := look()) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return found


class Circle:
    """A surface supplies `name`, `players`, `open()`, `in_lobby` and `over`.

    Each player has `who`, `prompts()`, `options(prompt)` and `may_talk(prompt)`. Their `command`,
    `answer` and `talk` make one try, note it in the ledger, and say whether the server took it up.
    """

    def __init__(self, trial, game, random, idling=0.0):
        """`idling` is the share of prompts that are left to run out."""
        self.trial, self.game, self.random = trial, game, random
        self.code = ""
        self._idling = idling

    def attempt(self, player, deed):
        action = ledger.Action(self.name, self.code, player.who, deed)
        self.trial.ledger.actions.append(action)
        return action

    async def run(self):
        while not (self.code and self.trial.last_round):
            await self.open()
            self.trial.ledger.tables[self.code] = self.name
            await self._begin()
            await asyncio.gather(*map(self._play, self.players))

    async def _begin(self):
        host, *guests = self.players
        seats = SEATS[self.game]
        await asyncio.gather(*(self._insist(guest, "join", ledger.Join()) for guest in guests))
        for setting in GAMES[self.game].settings:
            if setting.name.endswith("_time"):
                # Unless people idle, no clock may rescue a game whose prompt or answer is lost.
                value = (150 if self._idling else 80_000) + self.random.randrange(50)
                deed = ledger.Set(setting.name, value)
                await self._insist(host, f"set {setting.name} {value}", deed)
        for _ in range(seats - len(self.players) - 1):
            await self._insist(host, "addbot 1", ledger.AddBot())
        while self.in_lobby:
            await self._insist(host, "addbot 1", ledger.AddBot())
            await self._insist(host, "start", ledger.Start(seats))
            await until(lambda: not self.in_lobby, 15)

    async def _insist(self, player, text, deed):
        while not await player.command(text, deed):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def _play(self, player):
        due = {}
        while not self.over:
            await asyncio.sleep(self.random.uniform(0.02, 0.1))
            await self.trial.awake.wait()
            for prompt in player.prompts():
                if prompt not in due:
                    due[prompt] = math.inf if self.random.random() < self._idling else 0
                    if player.may_talk(prompt):
                        await player.talk(CLAIM)
                if due[prompt] <= time.monotonic() and (options := player.options(prompt)):
                    taken = await player.answer(prompt, self.random.choice(options))
                    due[prompt] = time.monotonic() + AGAIN * taken
