"""People who answer at random, at tables on any surface."""

import random

from tests.host.chat import Chat
from wolfmoot.model.request import Request
from wolfmoot.model.voice import Connected, Presence


class Sink:
    """A chat platform that takes every message, unless it is told to fail."""

    spacing, greets = 0, False

    def __init__(self, name):
        self.name, self.group_den = name, name == "slack"
        self.sent, self.error = [], None

    async def send(self, to, message, nonce):
        if self.error:
            raise self.error
        self.sent.append(message)
        return nonce

    async def edit(self, to, ref, message):
        if self.error:
            raise self.error

    async def delete(self, to, ref):
        if self.error:
            raise self.error


class Voice:
    """A server whose one voice channel holds these accounts, each muted or not."""

    def __init__(self):
        self.muted = {}

    def watch(self, changed):
        self.changed = changed

    def presence(self, space):
        there = {name: Connected("V1", name, muted) for name, muted in self.muted.items()}
        return Presence(there, {}, "")

    async def set_muted(self, space, account, muted, reason):
        self.muted[account] = muted


class Crowd:
    moment = Chat.moment

    def __init__(self, host):
        self.host = host
        self.chance = random.Random(1)
        self.sinks = [Sink("slack"), Sink("discord")]
        self.voice = self.sinks[1].voice = Voice()
        for sink in self.sinks:
            host.attach(sink)

    async def command(self, code, text):
        """As the table's host."""
        table = (await self.moment(code)).table
        reply = await self.host.command(Request(table.host, "", table.channel), text)
        assert not reply.refused, (text, reply.refused)

    async def answer(self, code):
        """One person answers one prompt. Returns whether anyone had one to answer."""
        moment = await self.moment(code)
        table = moment.table
        prompts = [
            prompt
            for seat in table.people.keys() - table.bots
            for prompt in moment.state.prompts(seat)
            if prompt.answer is None and (prompt.deadline or self.chance.random() < 0.02)
        ]
        if prompts:
            prompt = self.chance.choice(prompts)
            request = Request(table.people[prompt.seat], "", table.channel)
            await self.host.answer(request, prompt.id, self.chance.choice(prompt.answers))
        return bool(prompts)

    async def wait(self, seconds):
        await self.host.clock.advance(seconds)
        await self.host.settle()
