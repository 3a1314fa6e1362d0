"""People at one table on any surface, watched by someone who knows every secret."""

import random
from contextlib import aclosing, asynccontextmanager

from tests.contract.venues import ONLOOKER, VENUES
from tests.hosting import FakeClock, open_host

NAMES = ("Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lou")
TIME_SCALE = 0.001
SEED = "c"


def hosting(path, seed=SEED):
    return open_host(path, FakeClock(), TIME_SCALE, new_seed=lambda: seed)


@asynccontextmanager
async def evening(path, venue, seed=SEED):
    async with hosting(path, seed) as host, VENUES[venue](host) as opened:
        yield Evening(host, opened)


class Evening:
    def __init__(self, host, venue):
        self.host, self.venue = host, venue
        self.questions = {}
        """Each one that was open at some pause in the play, by id."""
        self.stirs = []
        """The secret answers at which an onlooker saw something change."""
        self._chance = random.Random(0)
        self._declined = set()

    async def gather(self, game, people, *commands, names=NAMES, language="en", late=0):
        """Open a lobby with this many people. The `late` ones are there, but do not join."""
        self.code = await self.venue.open(game, names[: people + late], language)
        for seat in range(2, people + 1):
            await self.venue.join(seat)
        for command in commands:
            await self.venue.command(1, command)
        await self.wait()

    async def start(self):
        await self.wait()
        self.lobby = {seat: self.venue.sights(seat) for seat in (ONLOOKER, *self.table.people)}
        await self.venue.command(1, "start")
        await self.wait()
        assert self.table.status == "playing"

    async def wait(self, seconds=1.01):
        """Let this much of the game's time pass, and all that is due be sent."""
        await self.settle()
        await self.host.clock.advance(seconds * TIME_SCALE)
        await self.settle()

    async def settle(self):
        await self.venue.drain()
        await self.host.settle()
        await self.venue.drain()
        async with aclosing(self.host.follow(self.code)) as snapshots:
            moment = await anext(snapshots)
        self.table, self.state, self.journal = moment.table, moment.state, moment.journal
        self.questions |= {q.id: q for q in self.state.questions} if self.state else {}

    async def play(self, until=lambda: False):
        """Everyone answers at random, to the end or until `until()` holds."""
        await self.settle()
        for _ in range(2_000):
            if until():
                return
            if self.table.status != "playing":
                assert self.table.status == "over"
                for _ in range(3):
                    await self.wait()
                return
            await self._take_turns()
            # With nobody to wait for, skip to whatever happens next.
            idle = not (self._awaited() or self.table.computer.due) and self.state.due
            left = (self.state.due - self.host.clock.now()) / TIME_SCALE if idle else 0
            await self.wait(max(left, 0) + 1.01)
        raise AssertionError(f"the game hangs at {self.state.questions}")

    def _awaited(self):
        asked = ((q, seat) for q in self.state.questions for seat in q.waiting)
        people = self.table.people
        return [(q, seat) for q, seat in asked if seat in people and q.id not in self._declined]

    async def _take_turns(self):
        for question, seat in self._awaited():
            if question.deadline is None and self._chance.random() < 0.9:
                self._declined.add(question.id)
            elif question.where == "table":
                await self.venue.answer(seat, question, self._chance)
            elif self.state.question(question.id):
                await self._answer_in_secret(question, seat)
        await self.settle()

    async def _answer_in_secret(self, question, seat):
        await self.settle()
        news, seen = self._public(), len(self.venue.sights(ONLOOKER))
        await self.venue.answer(seat, question, self._chance)
        await self.settle()
        if self._public() == news and len(self.venue.sights(ONLOOKER)) != seen:
            self.stirs.append(question.topic)

    def _public(self):
        asked = [question for question in self.state.questions if question.where == "table"]
        return asked, sum(entry.reaches(None) for entry in self.journal)
