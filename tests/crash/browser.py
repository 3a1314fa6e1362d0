"""People at a browser table, each on a real WebSocket that connects again when it is cut."""

import asyncio
import math
import time
from contextlib import suppress
from itertools import combinations

import aiohttp

from tests.crash import ledger
from tests.crash.people import Circle, until
from tests.web.serving import new_cookie, text

TRY_AGAIN = ("too-fast", "storage", "fault", "chat-down")


class BrowserCircle(Circle):
    name = "web"

    def __init__(self, trial, game, random):
        super().__init__(trial, game, random)
        self.players = []

    in_lobby = property(lambda self: self.players[0].stage in ("", "lobby"))
    over = property(lambda self: self.players[0].stage in ("over", "closed"))

    async def server(self):
        """Any that is up, as a load balancer would choose."""
        up = await until(lambda: [s.url for s in self.trial.servers if s.url], math.inf)
        return self.random.choice(up)

    async def run(self):
        try:
            await super().run()
        finally:
            await self._leave()

    async def open(self):
        await self._leave()
        self.code = ""
        while not self.code:
            self.players = [Visitor(self, name) for name in ("Ann", "Ben", "Cat")]
            host = self.players[0]
            form = {"new": self.game, "name": host.who}
            with suppress(aiohttp.ClientError):
                async with self.trial.http.post(
                    await self.server(), data=form, headers=host.cookie, allow_redirects=False
                ) as response:
                    self.code = response.headers.get("Location", "").removeprefix("/t/")
        for player in self.players:
            player.open(f"/t/{self.code}")

    async def _leave(self):
        for player in self.players:
            await player.close()

    def said(self):
        return [text(item["lines"]) for item in self.players[0].feed if item.get("lines")]

    def deadlines(self):
        asked = (ask for player in self.players for ask in player.asked.values())
        return {ask["id"]: ask["deadline"] for ask in asked if ask["deadline"]}


class Visitor:
    def __init__(self, circle, name):
        self._circle, self._trial = circle, circle.trial
        self.who = name
        self.cookie = new_cookie()
        self.stage, self.asked, self.feed = "", {}, []
        self.watching = self._socket = None

    def open(self, path):
        self.watching = asyncio.create_task(self._watch(path))

    async def close(self):
        if self.watching:
            self.watching.cancel()
            with suppress(asyncio.CancelledError):
                await self.watching

    async def _watch(self, path):
        while True:
            url = f"{await self._circle.server()}{path}?v=1"
            with suppress(aiohttp.ClientError):
                async with self._trial.http.ws_connect(url, headers=self.cookie) as socket:
                    await self._read(socket)
            await asyncio.sleep(0.05)

    async def _read(self, socket):
        self._socket, self._replies, self.feed = socket, asyncio.Queue(), []
        try:
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT:
                    self._take(message.json())
        finally:
            self._socket = None
            self._replies.put_nowait(None)

    def _take(self, frame):
        if frame["type"] == "reply":
            self._replies.put_nowait(frame)
            return
        self.feed += frame.get("feed", [])
        if "table" in frame:
            self.stage = frame["table"]["stage"]
        if "you" in frame:
            self.asked = {prompt["id"]: prompt for prompt in frame["you"]["prompts"]}
            self._trial.ledger.prompts.update((self.who, prompt) for prompt in self.asked)

    def prompts(self):
        return list(self.asked)

    def options(self, prompt):
        if not (ask := self.asked.get(prompt)):
            return []
        singles = [(choice,) for choice in ask["choices"] if choice not in ask["paired"]]
        return [*singles, *combinations(ask["paired"], 2)]

    def may_talk(self, prompt):
        return prompt in self.asked and self.asked[prompt]["choices"] == ["done"]

    async def command(self, text, deed):
        if text == "join":
            return await self._send(deed, type="join", name=self.who)
        return await self._send(deed, type="command", text=text)

    async def answer(self, prompt, choices):
        deed = ledger.Answer(prompt, choices)
        return await self._send(deed, type="answer", prompt=prompt, choices=choices)

    async def talk(self, text):
        return await self._send(ledger.Talk(), type="talk", text=text)

    async def _send(self, deed, **frame):
        socket = await until(lambda: self._socket, math.inf)
        replies, action = self._replies, self._circle.attempt(self, deed)
        with suppress(ConnectionError):
            await socket.send_json(frame)
        self._trial.happened("action")
        if (reply := await replies.get()) and not reply["refused"]:
            action.confirmed = time.time()
            self._trial.happened("confirmation")
        return bool(reply) and reply["refused"] not in TRY_AGAIN
