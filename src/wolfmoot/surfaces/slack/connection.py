"""Keeps one working connection to Slack, and tells the host when there is none."""

import asyncio
import time
from collections.abc import Awaitable, Callable

import structlog

from wolfmoot.host import liveness
from wolfmoot.host.backoff import backoff
from wolfmoot.host.surface import TryLater
from wolfmoot.host.tasks import Tasks
from wolfmoot.surfaces.slack.api import Api
from wolfmoot.surfaces.slack.client import Client, Receive
from wolfmoot.surfaces.slack.credentials import BadToken, Tokens

log = structlog.get_logger()

_LOOK_EVERY = 0.5
_FIRST_WAIT = 1.0
_LONGEST_WAIT = 60.0
_SHORTEST_SLEEP = 0.01
_ROUTINE = ("warning", "refresh_requested")


class SlackConnection:
    def __init__(
        self,
        api: Api,
        tokens: Tokens,
        receive: Receive,
        set_online: Callable[[bool, float], Awaitable[None]],
        time_scale: float,
    ) -> None:
        self._api = api
        self._tokens = tokens
        self._receive = receive
        self._set_online = set_online
        self._scale = min(1.0, time_scale)
        self._client: Client | None = None
        self._tasks = Tasks()
        self._trouble = ""
        self._online: bool | None = None

    async def start(self) -> None:
        """Connect, and keep reconnecting in the background. Raises `BadToken`.

        An outage does not stop the start, since the other surfaces can run.
        """
        try:
            await self._connect()
        except TryLater as failed:
            await self._drop(str(failed))
        self._tasks.spawn(self._watch())

    async def stop(self) -> None:
        await self._tasks.stop()
        if self._client:
            await self._client.hang_up()
            self._client = None

    async def _watch(self) -> None:
        failures = 0
        while True:
            since = time.monotonic()
            await self._until_spent()
            # Slack may allow as little as one new socket a minute, so only one that lasted
            # is replaced at once.
            if time.monotonic() - since >= _LONGEST_WAIT * self._scale:
                failures = 0
            await self._sleep(backoff(failures, _FIRST_WAIT, _LONGEST_WAIT) if failures else 0)
            failures += 1
            try:
                await self._connect()
            except (TryLater, BadToken) as failed:
                await self._drop(str(failed))
            except Exception as error:
                await self._drop(type(error).__name__)

    async def _until_spent(self) -> None:
        while client := self._client:
            if self._api.refusal:
                await self._drop(self._api.refusal)
            elif client.disconnect_reason in _ROUTINE:
                return
            elif client.disconnect_reason or not await client.is_connected():
                await self._drop(client.disconnect_reason or "the connection was lost")
            else:
                await self._sleep(_LOOK_EVERY)

    async def _connect(self) -> None:
        """Open a connection, and only then close any old one, since Slack never resends a click."""
        url = await self._tokens.admit()
        old = self._client
        new = Client(self._api, self._tokens.app_token, self._receive, own=2 if old else 1)
        await new.open(url)
        self._client, self._trouble = new, ""
        if old:
            await old.hang_up()
        else:
            log.info("slack is connected", workspace=self._tokens.space)
        await self._tell(online=True)
        self._tasks.spawn(self._probe(new))

    async def _probe(self, client: Client) -> None:
        async def report(silent: float) -> None:
            if client is self._client:
                await self._tell(online=not silent, silent=silent)

        if await liveness.watch(client, report):
            client.disconnect_reason = "the connection fell silent"

    async def _drop(self, cause: str) -> None:
        if cause != self._trouble:
            log.warning("slack is offline, and its games wait", cause=cause)
        self._trouble = cause
        client, self._client = self._client, None
        # The clocks stop first, since a dead peer makes the goodbye slow.
        try:
            await self._tell(online=False)
        finally:
            if client:
                await client.hang_up()

    async def _tell(self, *, online: bool, silent: float = 0) -> None:
        if online != self._online:
            self._online = online
            await self._set_online(online, silent)

    async def _sleep(self, seconds: float) -> None:
        await asyncio.sleep(max(_SHORTEST_SLEEP, seconds * self._scale))
