"""A chat's table at which some people play in a browser, by a link or as guests."""

import re
from contextlib import asynccontextmanager

from tests.contract import venues
from tests.contract.evening import SEED, TIME_SCALE, Evening
from tests.hosting import FakeClock, open_host
from tests.web.serving import new_cookie


@asynccontextmanager
async def mixed_evening(path, chat):
    """The server's address is the one that `--lan` would give."""
    config = {"new_seed": lambda: SEED, "lan_url": lambda: browser.site.url}
    async with (
        open_host(path, FakeClock(), TIME_SCALE, **config) as host,
        venues.browser(host) as browser,
        venues.CHATS[chat](host) as channel,
    ):
        yield Evening(host, Mixed(channel, browser.site))


class Mixed:
    """A venue like the others. Someone with both places uses them in turn."""

    def __init__(self, chat, site):
        self.chat, self.site = chat, site
        self.group_den = chat.group_den
        self.web = venues.Browser(site)
        self.web.people = self.tabs = {}
        """The browser of each seat that has one."""
        self.guests = set()
        self._answers = 0

    def __getattr__(self, name):
        return getattr(self.chat, name)

    async def drain(self):
        await self.chat.drain()
        for client in self.site.clients:
            await client.flush()

    def address(self, seat, kind):
        """The path in the latest message to this seat that has such an address."""
        shown = "\n".join(post.text for post in self.chat.people[seat].sees())
        return re.findall(rf"{re.escape(self.site.url)}(/{kind}/[\w-]+)", shown)[-1]

    async def ask_for_link(self, seat):
        await self.chat.command(seat, "link")
        await self.drain()
        return self.address(seat, "s")

    async def fetch(self, method, path, cookie=None):
        url, how = self.site.url + path, {"headers": cookie, "allow_redirects": False}
        async with self.site.http.request(method, url, **how) as response:
            return response.status, response.headers.get("Location") or await response.text()

    async def link(self, seat):
        cookie = new_cookie()
        status, path = await self.fetch("POST", await self.ask_for_link(seat), cookie)
        assert status == 303
        self.tabs[seat] = await self.site.connect(path, cookie)
        return self.tabs[seat]

    async def come(self, path=None, query=""):
        """A new browser opens the channel's latest invitation, and keeps its cookies."""
        path, cookie = path or self.address(0, "t"), new_cookie()
        async with self.site.http.get(self.site.url + path, headers=cookie) as page:
            kept = "; ".join(f"{name}={set.value}" for name, set in page.cookies.items())
        return await self.site.connect(path, {"Cookie": kept} if kept else cookie, query)

    async def seat_guest(self, name):
        guest = await self.come()
        await guest.do("join", name=name)
        await self.site.settle()
        self.guests.add(guest.seat)
        self.tabs[guest.seat] = guest
        return guest

    async def whisper(self, seat, text):
        await (self.web if seat in self.guests else self.chat).whisper(seat, text)

    async def answer(self, seat, prompt, chance):
        self._answers += 1
        in_browser = seat in self.guests or (seat in self.tabs and self._answers % 2)
        await (self.web if in_browser else self.chat).answer(seat, prompt, chance)

    def sights(self, seat):
        in_chat = [] if seat in self.guests else self.chat.sights(seat)
        return in_chat + (self.web.sights(seat) if seat in self.tabs else [])
