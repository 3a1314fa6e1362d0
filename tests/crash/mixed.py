"""A chat's table with a guest at it, and a player who is in the chat and a browser at once."""

import re
from contextlib import suppress

import aiohttp

from tests.crash import ledger
from tests.crash.browser import BrowserCircle, Visitor
from tests.crash.chats import ChatCircle
from tests.crash.people import until

SITE = "http://127.0.0.1"
"""The servers' public address. Only the paths of its links are used, since each start has a new
port."""


class MixedCircle(ChatCircle):
    server = BrowserCircle.server

    def __init__(self, platform, game, random):
        super().__init__(platform, game, random, idling=0.0)
        self.players = self._members = self.players[:2]

    async def run(self):
        try:
            await super().run()
        finally:
            await self._close_tabs()

    async def open(self):
        await self._close_tabs()
        await super().open()
        guest = Visitor(self, "Cat")
        guest.open(await self._address(self.players[0], "invite", "t"))
        self.players = [*self._members, guest]

    async def _begin(self):
        """The link is followed in the first night, which moves a Slack den that it concerns."""
        await super()._begin()
        member = self._members[1]
        browser = Visitor(self, member.who)
        while not self.over and not browser.watching:
            path = await self._address(member, "link", "s")
            with suppress(aiohttp.ClientError):
                url, how = await self.server() + path, {"allow_redirects": False}
                async with self.trial.http.post(url, headers=browser.cookie, **how) as response:
                    if response.status == 303:
                        browser.open(response.headers["Location"])
                        self.players.append(browser)

    async def _address(self, member, command, kind):
        """Give the command until an address is shown that was not there before."""

        def shown():
            posts = member._person.sees(self.channel)
            return re.findall(rf"{SITE}(/{kind}/[\w-]+)(?![\w/])", " ".join(p.text for p in posts))

        before = set(shown())
        while True:
            await self._insist(member, command, ledger.Open())
            if new := await until(lambda: [path for path in shown() if path not in before], 5):
                return new[-1]

    async def _close_tabs(self):
        tabs, self.players = self.players[len(self._members) :], self._members
        for tab in tabs:
            await tab.close()
