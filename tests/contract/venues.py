"""The three surfaces behind one face: what a person can do there, and all that they are shown.

People go by their seats. Seat 0 is an onlooker, who never joins.
"""

import json
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from tests.discord.standin import Discord
from tests.slack.standin import Slack
from tests.web.serving import Site, new_cookie, text
from wolfmoot.surfaces.discord import DiscordSurface
from wolfmoot.surfaces.slack import SlackSurface
from wolfmoot.surfaces.web import WebSurface

ONLOOKER = 0


class Sight(NamedTuple):
    """One version of a message, or one frame."""

    at: float
    lines: list[str]
    ids: list[str]
    preview: str = ""
    """What a private message shows on a lock screen."""


class Chat:
    def __init__(self, platform, surface, drain):
        self.platform, self.surface = platform, surface
        self.channel = platform.channel("village")
        self.group_den = surface.group_den
        self.drain = drain
        self.people = []

    async def open(self, game, names, language):
        """Returns the table's code."""
        locale = {"en": "en-US"}.get(language, language)
        self.people = [self.platform.person(name, locale=locale) for name in ("Onlooker", *names)]
        return await self.reopen(game)

    async def reopen(self, game):
        await self.command(1, f"new {game}")
        [control] = await self.platform.until(
            lambda: [c for _, c in self.controls(1) if c.action.endswith(" join")]
        )
        return control.action.split()[0]

    async def join(self, seat):
        await self.press(seat, lambda action: action.endswith(" join"))

    async def command(self, seat, text):
        await self.people[seat].command(self.channel, text)

    async def click(self, seat, command):
        """Press the button for a command, looking under More… if it is not in sight."""

        def wanted(action):
            return action.partition(" ")[2] == command

        if not any(wanted(control.action) for _, control in self.controls(seat)):
            await self.press(seat, lambda action: action.endswith(" more"))
            await self.drain()
        assert any(wanted(control.action) for _, control in self.controls(seat)), command
        await self.press(seat, wanted)

    async def follow(self, code):
        """The channel shows the next table by itself."""

    async def whisper(self, seat, text):
        await self.people[seat].type(self.people[seat].dm, text)

    async def answer(self, seat, prompt, chance):
        """If the prompt has reached the seat. Of a pair, it may give only the first half."""
        await self.press(seat, lambda action: f" answer {prompt.id} " in action, chance)

    async def press(self, seat, wanted, chance=None):
        """Press a wanted control of the newest message that has any."""
        found = [(post, control) for post, control in self.controls(seat) if wanted(control.action)]
        if found := [one for one in found if one[0] is found[0][0]]:
            await self.people[seat].press(*(chance.choice(found) if chance else found[0]))

    def controls(self, seat):
        return ((post, c) for post in reversed(self.people[seat].sees()) for c in post.controls)

    def sights(self, seat):
        return [
            Sight(
                version.at,
                [
                    *f"{version.text}\n{version.preview}".split("\n"),
                    *(control.label for control in version.controls),
                ],
                [control.action for control in version.controls],
                version.preview if post.readers and not post.only_for else "",
            )
            for post in self.people[seat].sees(ever=True)
            if post.author != self.people[seat].id
            # A deletion is seen too, and counts as the last version once more.
            for version in post.versions + post.versions[-1:] * post.deleted
        ]


class Browser:
    group_den = False

    def __init__(self, site):
        self.site = site
        self.people = []
        self._sights = {}
        self._replied = {}

    async def open(self, game, names, language):
        self._names = names
        cookie = new_cookie()
        path = (await self.site.post(cookie, new=game, name=names[0])).headers["Location"]
        cookies = (None, cookie, *(None for _ in names[1:]))
        self.people = [await self.site.connect(path, one, f"&lang={language}") for one in cookies]
        return path.rpartition("/")[2]

    async def drain(self):
        for client in self.people:
            await client.flush()

    async def join(self, seat):
        await self.people[seat].do("join", name=self._names[seat - 1])

    async def command(self, seat, text):
        await self.people[seat].do("command", text=text)

    async def click(self, seat, command):
        """Press the button for a command: one of the controls, or of the last reply."""
        client = self.people[seat]
        offers = (client.you["controls"], *self._replied.pop(seat, ()))
        actions = [b["action"] for one in offers for row in one.get("buttons", ()) for b in row]
        (action,) = {action for action in actions if action.partition(" ")[2] == command}
        self._replied[seat] = (await client.do("press", action=action))["messages"]

    async def follow(self, code):
        """Go where the page would."""
        assert all(c.table["again"] and c.table["rematch"] == code for c in self.people)
        self.people = [await self.site.connect(f"/t/{code}", c.cookie) for c in self.people]
        self._sights = {}

    async def whisper(self, seat, text):
        await self.people[seat].do("talk", text=text, where="den")

    async def answer(self, seat, prompt, chance):
        client = self.people[seat]
        if shown := next((one for one in client.you["prompts"] if one["id"] == prompt.id), None):
            choices = [chance.choice(shown["choices"])]
            if choices[0] in shown["paired"]:
                choices = chance.sample(shown["paired"], 2)
            await client.do("answer", prompt=prompt.id, choices=choices)

    def sights(self, seat):
        sights = self._sights.setdefault(seat, [])
        for frame in self.people[seat].updates[len(sights) :]:
            sights.append(sight := Sight(frame["now"], [], []))
            # Everyone gets the same rules of every role.
            _read({part: value for part, value in frame.items() if part != "roles"}, sight)
        return list(sights)


def as_line(event):
    return json.dumps(event, sort_keys=True)


def _read(value, sight, name=""):
    """Every string in a frame, whatever its field, so that a new field is checked too."""
    if name in ("event", "deck"):
        sight.lines.append(as_line(value))
    elif name == "shown":
        sight.lines.extend(f"{one['place']} is {one['label']}" for one in value)
    elif isinstance(value, dict):
        if value.get("role") and "seat" in value:
            own = [field for field in ("role", "present_role", "team") if value.get(field)]
            sight.lines.extend(f"{value['seat']} is {value[field]}" for field in own)
            value = value | dict.fromkeys(own)
        for key, part in value.items():
            _read(part, sight, key)
    elif isinstance(value, list) and name in ("lines", "notes", "known", "goal"):
        sight.lines.extend(text(value).split("\n"))
    elif isinstance(value, list):
        for part in value:
            _read(part, sight)
    elif isinstance(value, str):
        (sight.ids if name in ("id", "action") else sight.lines).append(value)


@asynccontextmanager
async def _running(surface):
    await surface.start()
    try:
        yield surface
    finally:
        await surface.stop()


@asynccontextmanager
async def slack(host, **more):
    async with (
        Slack(time_scale=host.time_scale, clock=host.clock.now, **more) as platform,
        _running(SlackSurface(host, **platform.settings)) as surface,
    ):
        yield Chat(platform, surface, surface.settle)


@asynccontextmanager
async def discord(host, **more):
    async with (
        Discord(time_scale=host.time_scale, clock=host.clock.now, **more) as platform,
        _running(DiscordSurface(host, **platform.settings)) as surface,
    ):
        await platform.connected()
        yield Chat(platform, surface, lambda: surface.drain(5))


@asynccontextmanager
async def browser(host):
    async with (
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
        _running(WebSurface(host, address="127.0.0.1", port=0)) as surface,
    ):
        site = Site(host, surface, http)
        try:
            yield Browser(site)
        finally:
            for client in site.clients:
                await client.close()


CHATS = {"slack": slack, "discord": discord}
VENUES = {**CHATS, "browser": browser}
