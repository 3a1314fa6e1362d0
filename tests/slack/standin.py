"""A Slack workspace on loopback, for the real client library to talk to.

    async with Slack(time_scale=0.01) as slack:
        ...  # start a surface on slack.api_url, or `wolfmoot serve` with slack.environment
        village, ann = slack.channel("village"), slack.person("Ann")
        await slack.connected()
        await ann.command(village, "new")
        await ann.click("Start")
        await slack.until(lambda: ann.sees(ann.dm))
        print(slack.transcript(ann))

It outlives its clients, so a server can be killed and started again. A command or click made
while none is connected is lost (`Act.acked` is False), and a message is retried, as on Slack.
Whatever Slack would refuse or forbids goes into `violations`, and fails the `async with`.

Trouble: `slack.faults` (calls, tokens, handshakes, repeats), `slack.sockets` (`disconnect`,
`cut`, `go_silent`, and `holding` to reorder), and a conversation's `invited` and `error`.
"""

import asyncio
import secrets
import time
from collections import Counter

from aiohttp import web

from tests.slack.faults import Faults
from tests.slack.people import Person
from tests.slack.sockets import Sockets
from tests.slack.webapi import APP_TOKEN, BOT_TOKEN, WebApi
from tests.slack.workspace import BOT, TEAM, Workspace
from wolfmoot.surfaces.slack.setup import manifest

_EVENTS = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}


class Slack:
    def __init__(self, *, time_scale=1, clock=time.time, latency=0):
        """`clock` stamps messages and drives the limits; `time_scale` shortens the rate limits.

        An acknowledgement always has three real seconds. Each call takes `latency` to arrive.
        """
        self.time_scale = time_scale
        self.clock = clock
        self.latency = latency
        self.scopes = manifest()["oauth_config"]["scopes"]["bot"]
        self.events = manifest()["settings"]["event_subscriptions"]["bot_events"]
        self.calls = Counter()
        """Requests by method, with "response_url" as one."""
        self.limited = Counter()
        """The 429s that the client brought on itself, by method."""
        self.violations = []
        self.faults = Faults()
        self.workspace = Workspace(clock)
        self.posts = self.workspace.posts
        self.sockets = Sockets(self)
        self.api = WebApi(self)

    async def __aenter__(self):
        app = web.Application()
        app.router.add_route("*", "/api/{method}", self.api.method)
        app.router.add_post("/respond/{act}", self.api.response_url)
        app.router.add_get("/socket/{ticket}", self.sockets.handle)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url = f"{self.url}/api/"
        return self

    async def __aexit__(self, failed, *_):
        self.sockets.close()
        await self._runner.cleanup()
        assert failed or not self.violations, self.violations

    @property
    def settings(self):
        """The keyword arguments for `SlackSurface`."""
        return {"bot_token": BOT_TOKEN, "app_token": APP_TOKEN, "api_url": self.api_url}

    @property
    def environment(self):
        """What `wolfmoot serve` needs to play here."""
        return {
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
            "WOLFMOOT_SLACK_API_URL": self.api_url,
            "WOLFMOOT_TIME_SCALE": str(self.time_scale),
            "no_proxy": "127.0.0.1",
        }

    def channel(self, name, *, invited=True, private=False):
        return self.workspace.add(name, "group" if private else "channel", invited=invited)

    def person(self, name, *, locale="en-US", outsider=False):
        account = f"{'W' if outsider else 'U'}{len(self.workspace.people) + 1:04}"
        person = self.workspace.people[account] = Person(self, account, name, locale, outsider)
        return person

    async def until(self, look, seconds=10):
        """Wait for `look()` to give something, and return that."""
        deadline = time.monotonic() + seconds
        while not (found := look()):
            assert time.monotonic() < deadline, "waited in vain, after:\n" + self._tail()
            await asyncio.sleep(0.003)
        return found

    async def connected(self, seconds=10):
        await self.until(lambda: self.sockets.open, seconds)

    def transcript(self, reader=None, *, edits=False):
        """Everything, or what one person can read; with `edits`, every version of it."""
        return self.workspace.transcript(reader.sees() if reader else self.posts, edits=edits)

    async def delete(self, post):
        post.deleted = True
        await self.message_event(post.conversation, self._deletion(post))

    async def event(self, event):
        return await self.sockets.deliver("events_api", _callback(event))

    async def message_event(self, where, event):
        return self._hears(where) and await self.event(_message(where, event))

    def echo(self, post):
        """The bot hears its own posts and deletions."""
        if self._hears(post.conversation):
            event = {"user": BOT, "bot_id": "B1", "text": post.preview, "ts": post.ts}
            event = self._deletion(post) if post.deleted else event
            self.sockets.echo(_callback(_message(post.conversation, event)))

    def _deletion(self, post):
        return {"subtype": "message_deleted", "deleted_ts": post.ts, "ts": self.workspace.stamp()}

    def _hears(self, where):
        return where.invited and f"message.{_EVENTS[where.kind]}" in self.events

    def _tail(self):
        return self.workspace.transcript(self.posts[-8:])


def _message(where, event):
    return {"type": "message", "channel": where.id, "channel_type": where.kind, **event}


def _callback(event):
    event_id = "Ev" + secrets.token_hex(6)
    return {"type": "event_callback", "event_id": event_id, "team_id": TEAM, "event": event}
