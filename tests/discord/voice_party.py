"""Friends who play in a voice channel."""

import asyncio
from contextlib import asynccontextmanager

from tests.discord.party import Party
from tests.discord.recorder import TIME_SCALE
from tests.discord.standin import Discord
from tests.discord.world import INVITED, TO_MUTE
from tests.hosting import FakeClock, open_host
from wolfmoot.model.request import Request
from wolfmoot.store import mutes, tables

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")


@asynccontextmanager
async def friends(people, *, granted=INVITED | TO_MUTE, locale="en-US"):
    """A stand-in with these people in its voice channel, and no bot yet."""
    clock = FakeClock()
    async with Discord(time_scale=TIME_SCALE, clock=clock.now) as discord:
        discord.server.granted = granted
        discord.clock, discord.room = clock, discord.voice.channel("Village", discord.server)
        discord.people = [discord.person(name, locale=locale) for name in NAMES[:people]]
        discord.voice.join(discord.room, *discord.people)
        yield discord


@asynccontextmanager
async def serving(discord, location, language="en", **config):
    """A host for them. It ends as a crash does, with no time to unmute."""
    async with open_host(
        location, discord.clock, TIME_SCALE, new_seed=lambda: "a seed", **config
    ) as host:
        party = VoiceParty(discord, host, language, discord.people)
        try:
            await party.surface.start()
            await discord.connected()
            await party.seen()
            yield party
        finally:
            await host.stop()
            await party.surface.stop()


@asynccontextmanager
async def voice_party(location, people, **how):
    async with friends(people, **how) as discord, serving(discord, location) as party:
        yield party


class VoiceParty(Party):
    voice = property(lambda self: self.discord.voice)
    room = property(lambda self: self.discord.room)
    names = property(lambda self: [person.name for person in self.people])

    async def seen(self):
        """Wait until the bot has heard what is so in voice, and has done all that it will."""

        def in_step():
            presence = self.surface.voice.presence(self.discord.server.id)
            return presence and {
                account: (one.channel, one.muted) for account, one in presence.connected.items()
            } == {
                user.id: (channel.id, (server, user) in self.voice.mutes)
                for (server, user), channel in self.voice.connected.items()
            }

        calls = None
        while calls != self.discord.calls["mute"]:
            calls = self.discord.calls["mute"]
            await self.discord.until(in_step)
            await asyncio.sleep(0)
            await self.host.settle()

    async def muted(self):
        await self.seen()
        return self.voice.muted()

    async def do(self, person, text, where=None):
        """Use a command, and return its answer once all has followed from it."""
        act = await person.command(where or self.channel, text)
        await self.wait(1.01)
        await self.seen()
        return act.text

    async def open(self, game, mode, *settings):
        """Open a table in the voice channel."""
        for text in (
            f"new {game}",
            "voice",
            f"set voice_mute {mode}",
            "set night quick",
            *settings,
        ):
            await self.people[0].command(self.channel, text)
        await self.wait(1.01)

    async def deal(self, game, mode, *settings):
        await self.open(game, mode, *settings)
        await self.do(self.people[0], "start")

    async def stored(self):
        """The channel's open table, and its game."""

        def read(tx):
            (code,) = mutes.open_tables(tx, "discord", self.discord.server.id)
            return tables.load(tx, code, lock=False)

        return await self.host.database.run(read)

    async def state(self):
        return (await self.stored())[1]

    async def recorded(self):
        await self.seen()
        where = "discord", self.discord.server.id
        accounts = await self.host.database.run(lambda tx: mutes.in_space(tx, *where))
        return {person.name for person in self.people if person.id in accounts}

    async def answer(self, kind, *choices, settle=True):
        """Everyone who is asked this gives the same answer."""
        table, state = await self.stored()
        for question in (question for question in state.questions if question.kind == kind):
            places = " ".join(str(question.choices.index(str(choice))) for choice in choices)
            for seat in question.waiting:
                request = Request(table.people[seat], "", table.channel)
                reply = await self.host.press(
                    request, f"{table.code} answer {question.id} {places} sure"
                )
                assert not reply.refused
        if settle:
            await self.seen()

    async def run_out(self):
        """Let time pass until the game's next deadline."""
        await self.wait(1.01)
        await self.wait(((await self.state()).due - self.host.clock.now()) / TIME_SCALE + 0.01)
        await self.seen()

    async def dawn(self, victim="pass"):
        await self.answer("kill", victim)
        while (await self.state()).step.dark:
            await self.run_out()

    def calls_since(self, count):
        """The mutes as "-Ann", and the unmutes as "+Ann"."""
        return [("-" if call.mute else "+") + call.name for call in self.voice.calls[count:]]
