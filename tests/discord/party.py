"""Friends in a channel, with a real host behind the surface and a clock that they move."""

import random
from contextlib import asynccontextmanager

from tests.discord.recorder import TIME_SCALE
from tests.discord.standin import Discord
from tests.hosting import FakeClock, open_host
from wolfmoot.surfaces.discord import DiscordSurface

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@asynccontextmanager
async def party(path, language="en", people=3, *, names=NAMES, before=None):
    """`before` may change the stand-in before the surface starts."""
    clock = FakeClock()
    async with (
        Discord(time_scale=TIME_SCALE, clock=clock.now) as discord,
        open_host(path, clock, TIME_SCALE, new_seed=lambda: "a seed") as host,
    ):
        if before:
            before(discord)
        locale = {"en": "en-US"}.get(language, language)
        friends = [discord.person(name, locale=locale) for name in names[:people]]
        table = Party(discord, host, language, friends)
        try:
            await table.surface.start()
            await discord.connected()
            yield table
        finally:
            await table.surface.stop()


class Party:
    def __init__(self, discord, host, language, people):
        self.discord = discord
        self.host = host
        self.surface = DiscordSurface(host, **discord.settings)
        self.language = language
        self.people = people
        self.channel = discord.general
        self._chance = random.Random(1)
        self._answered = set()
        self._looked = {}

    async def restart_surface(self):
        await self.surface.stop()
        self.surface = DiscordSurface(self.host, **self.discord.settings)
        await self.surface.start()

    def words(self, key, **arguments):
        return self.host.words(self.language, key, **arguments)

    def public(self):
        return [post for post in self.discord.sent(self.channel) if post.readers is None]

    async def wait(self, seconds):
        """Let this much of the game's time pass, and all that is due be sent."""
        await self.surface.drain(5)
        await self.host.settle()
        await self.host.clock.advance(seconds * TIME_SCALE)
        await self.host.settle()

    async def until(self, look, step=1.01):
        for _ in range(400):
            if found := look():
                return found
            await self.wait(step)
        raise AssertionError(f"waited in vain:\n{self.discord.transcript()[-3000:]}")

    async def click(self, person, key, **arguments):
        label = self.words(key, **arguments)
        act = await person.press(*await self.until(lambda: person.offered(label)))
        await self.wait(1.01)
        return act

    async def say(self, person, text, where=None):
        """Type something that gets an answer, and return the messages that follow."""
        before = len(self.discord.sent())
        await person.type(where or self.channel, text)
        await self.discord.until(lambda: self.discord.sent()[before:])
        await self.wait(1.01)
        return self.discord.sent()[before:]

    async def seat(self, game=None):
        """The first of them opens a table, unless one is open, and the others join."""
        if game:
            await self.people[0].command(self.channel, f"new {game}")
        for person in self.people[1:]:
            await self.click(person, "button-join")

    async def start(self):
        if self.people[0].offered(self.words("button-fill")):
            await self.click(self.people[0], "button-fill")
        await self.click(self.people[0], "button-start")

    async def play(self, each_round=None):
        """Everyone presses something on each prompt that is theirs, until the game is over."""
        for _ in range(400):
            if self.people[0].offered(self.words("button-rematch")):
                return
            if each_round:
                await each_round()
            acted = [await self._take_turn(person) for person in self.people]
            await self.wait(1.01 if any(acted) else 4)
        raise AssertionError(f"the game hangs:\n{self.discord.transcript()[-3000:]}")

    async def _take_turn(self, person):
        if person.user.dm_error and self._looked.get(person) != len(self.public()):
            self._looked[person] = len(self.public())
            if offer := person.offered(self.words("button-me")):
                await person.press(*offer)
                await self.surface.drain(5)
        for post in person.sees():
            answers = [control for control in post.controls if " answer " in control.custom_id]
            theirs = post.readers or person.id in post.versions[0].pings
            if answers and theirs and (key := (person, answers[0])) not in self._answered:
                self._answered.add(key)
                others = [answer for answer in answers if person.name not in answer.label]
                if not (await person.press(post, self._chance.choice(others))).acked:
                    self._answered.remove(key)
                return True
        return False
