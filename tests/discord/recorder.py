"""A host that only takes notes, for tests of what the surface itself does."""

import asyncio

from wolfmoot.languages import LANGUAGES, catalogue, language_of
from wolfmoot.model.command import CommandInfo, Option
from wolfmoot.model.message import Message, Span
from wolfmoot.model.request import Reply

TIME_SCALE = 0.001


def note(text, **more):
    return Message(tuple((Span(line),) for line in text.split("\n")), **more)


def _option(name, kind, completes=False):
    return Option(name, {}, {"en": name}, kind, required=False, completes=completes)


class Recorder:
    languages = LANGUAGES
    time_scale = TIME_SCALE

    def __init__(self):
        self.heard = []
        self.online = []
        self.reply = Reply()
        self.listening = True
        self.suggestions = []
        self.awake = asyncio.Event()
        self.awake.set()

    async def _take(self, *call):
        self.heard.append(call)
        await self.awake.wait()
        return self.reply

    async def command(self, request, text):
        return await self._take("command", request, text)

    async def press(self, request, action, values):
        return await self._take("press", request, action, values)

    async def message(self, request, text, addressed, at):
        return await self._take("message", request, text, addressed)

    async def channel_gone(self, channel):
        await self._take("channel_gone", channel.id)

    async def space_gone(self, surface, space):
        await self._take("space_gone", space)

    async def message_deleted(self, channel, ref):
        await self._take("message_deleted", channel.id, ref)

    async def set_online(self, name, online, silent=0):
        if self.online[-1:] != [online]:
            self.online.append(online)

    async def say(self, request, key):
        return note(self.words(language_of(request.locale) or "en", key).replace("**", ""))

    def words(self, language, key):
        return catalogue(language).text(key)

    def attach(self, surface):
        self.surface = surface

    def listens(self, channel):
        return self.listening

    def complete(self, command, option, typed, locale):
        self.heard.append(("complete", command, option, typed, locale))
        return self.suggestions

    def commands(self):
        options = (
            _option("who", "person"),
            _option("many", "number"),
            _option("why", "text", True),
        )
        names = {"en": "try", "ko": "한번 해보기", "zh-TW": "試試"}
        return (CommandInfo("try", names, dict.fromkeys(LANGUAGES, "Try it " * 20), options),)
