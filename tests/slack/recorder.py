"""A host that only takes notes, for tests of what the surface alone does."""

import asyncio
import time
from typing import NamedTuple

from wolfmoot.languages import catalogue, language_of
from wolfmoot.model.message import Message, Span
from wolfmoot.model.request import Reply, Request


class Heard(NamedTuple):
    kind: str
    request: Request
    text: str
    more: dict


def saying(text, **more):
    return Message(((Span(text),),), **more)


class Recorder:
    time_scale = 0.002

    def __init__(self):
        self.clock = self
        self.skipped = 0
        """Seconds by which the clock is ahead."""
        self.heard = []
        self.notes = []
        self.online = []
        self.listening = True
        self.reply = Reply()
        self.busy = asyncio.Lock()
        """Hold it to make the host slow."""

    def now(self):
        return time.time() + self.skipped

    def attach(self, surface):
        self.notes.append(("attach", surface.name))

    def listens(self, channel):
        return self.listening

    async def set_online(self, name, online, silent=0):
        self.online.append(online)

    async def command(self, request, text):
        return await self._hear(Heard("command", request, text, {}))

    async def press(self, request, action, values):
        return await self._hear(Heard("press", request, action, values))

    async def message(self, request, text, **more):
        return await self._hear(Heard("message", request, text, more))

    async def message_deleted(self, channel, ref):
        self.notes.append(("deleted", channel.id, ref))

    async def space_gone(self, surface, space):
        self.notes.append(("gone", surface, space))

    async def say(self, request, key):
        return saying(catalogue(language_of(request.locale) or "en").text(key))

    async def _hear(self, heard):
        async with self.busy:
            self.heard.append(heard)
            if isinstance(self.reply, Exception):
                raise self.reply
            return self.reply
