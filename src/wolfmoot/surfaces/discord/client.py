"""discord.py's client, with our endpoints, timeouts and rate limits.

The library's undocumented settings are changed here and nowhere else.
"""

import asyncio
import copy
import logging
import re
from contextlib import suppress
from typing import Any

import aiohttp
import discord
import structlog
from discord.gateway import DiscordWebSocket
from discord.http import HTTPClient, Route
from yarl import URL

from wolfmoot.host import liveness
from wolfmoot.host.tasks import Tasks
from wolfmoot.model.proxy import Proxy
from wolfmoot.surfaces.discord.errors import cause_of
from wolfmoot.surfaces.discord.limits import RateLimits, rationed

log = structlog.get_logger()


class Client(discord.AutoShardedClient):
    """A client for one login. It resumes a dropped session, and ends at any worse trouble."""

    REQUEST_TIMEOUT = 15.0

    def __init__(
        self,
        limits: RateLimits,
        *,
        api_url: str | None,
        gateway_url: str | None,
        proxy: Proxy,
        reads_talk: bool,
    ) -> None:
        _quieten_library()
        if api_url:
            Route.BASE = api_url.rstrip("/")
        super().__init__(
            intents=discord.Intents(
                guilds=True,
                guild_messages=True,
                dm_messages=True,
                voice_states=True,
                message_content=reads_talk,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_connect_timeout=None,
            proxy=proxy.to(Route.BASE),
        )
        self._limits = limits
        self._gateway_url = gateway_url
        self._proxy = proxy
        self._hung_up = asyncio.Event()
        self._plain_request = self.http.request
        self.http.request = self._request  # type: ignore[method-assign]
        self.http.ws_connect = self._dial  # type: ignore[method-assign]
        self._parse_guild = self._connection.parsers["GUILD_CREATE"]
        self._connection.parsers["GUILD_CREATE"] = self._guild_described

    async def log_in(self, token: str) -> None:
        await asyncio.sleep(self._limits.logins.delay(asyncio.get_running_loop().time()))
        if not re.fullmatch(r"[!-~]+", token.strip()):
            raise discord.LoginFailure("This cannot even be sent as a header.")
        await self.login(token)

    async def listen(self) -> None:
        """Receive the gateway's events until it fails. Raises `ConnectionError` if cut off."""
        shards, url, limit = await self.http.get_bot_gateway()
        self.shard_count = self._limits.dials.shards = shards
        # Every new session dials this, whatever the API said.
        DiscordWebSocket.DEFAULT_GATEWAY = URL(url)
        wait = rationed(limit["remaining"], limit["total"], limit["reset_after"] / 1000, shards)
        if wait:
            log.warning("Few Discord logins are left for today", seconds_to_wait=round(wait))
            await asyncio.sleep(wait)
        # The library can swallow a cancellation, so it gets a task of its own, which `shut` ends.
        hearing = asyncio.create_task(self.connect(reconnect=False))
        hung_up = asyncio.create_task(self._hung_up.wait())
        probes = Tasks()
        for shard in range(shards):
            probes.spawn(self._probe(shard))
        try:
            await asyncio.wait([hearing, hung_up], return_when=asyncio.FIRST_COMPLETED)
            if not hearing.done():
                raise ConnectionError
            hearing.result()
        finally:
            hearing.cancel()
            hung_up.cancel()
            await probes.stop()

    async def shut(self) -> None:
        """Close, without waiting long for a gateway that no longer answers."""
        if self.shards:
            await asyncio.wait([asyncio.create_task(self.close())], timeout=1.5)
        await self.http.close()

    async def register(self, command: Any) -> None:
        """Make this the application's only slash command."""
        await asyncio.sleep(self._limits.registrations.delay(self.loop.time()))
        await self.http.bulk_upsert_global_commands(self.application_id or 0, [command])

    @staticmethod
    def voice_states(guild: discord.Guild) -> dict[int, discord.VoiceState]:
        """Each member's voice state, copied in one step so that another thread may ask."""
        return guild._voice_states.copy()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._limits.identifies.acquire()

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        log.exception("A Discord event could not be handled", handler=event_method)

    def _guild_described(self, data: Any) -> None:
        """Take in a server, and send `on_guild_described`. The library's own event is late."""
        if guild := self.get_guild(int(data["id"])):
            # After a server's outage the library would keep those who left voice meanwhile.
            guild._voice_states.clear()
        self._parse_guild(data)
        self.dispatch("guild_described", str(data["id"]))

    async def _probe(self, shard: int) -> None:
        """Watch each socket that a shard opens, and send `on_shard_silent` events about it."""

        async def report(silent: float) -> None:
            self.dispatch("shard_silent", shard, silent)

        while True:
            socket = _Socket(self._get_websocket(shard_id=shard)) if self.get_shard(shard) else None
            if not (socket and socket.is_open):
                await asyncio.sleep(liveness.EVERY / 10)
            elif await liveness.watch(socket, report):
                log.warning("Discord's gateway fell silent, and is dialled again")
                await socket.abandon()

    async def _dial(self, url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
        """Open a gateway socket in its turn, for each shard's first connection and each resume."""
        if self._gateway_url:
            url = str(URL(self._gateway_url).update_query(URL(url).query))
        await asyncio.sleep(self._limits.dials.delay(self.loop.time()))
        # The library has one proxy for everything, but the gateway is another host.
        http = copy.copy(self.http)
        http.proxy = self._proxy.to(url)
        try:
            async with asyncio.timeout(self.REQUEST_TIMEOUT):
                return await HTTPClient.ws_connect(http, url, compress=compress)
        except (aiohttp.ClientError, OSError) as error:
            log.warning("Discord's gateway cannot be reached", cause=cause_of(error))
            # Wait to be cancelled, or the library would try again at a pace of its own.
            self._hung_up.set()
            await asyncio.sleep(self.REQUEST_TIMEOUT)
            raise

    async def _request(self, route: Route, **options: Any) -> Any:
        await self._limits.requests.acquire()
        timeout = aiohttp.ClientTimeout(total=self.REQUEST_TIMEOUT)
        try:
            # Cancelled while it sits out a global rate limit, the library never sends again.
            answer = await asyncio.shield(self._plain_request(route, timeout=timeout, **options))
        except discord.HTTPException as error:
            if error.status == 401:
                # The next login will tell whether the token is revoked.
                self._hung_up.set()
            raise
        except (ValueError, RuntimeError) as error:
            # Broken JSON, or the client was shut meanwhile.
            raise aiohttp.ClientPayloadError from error
        if isinstance(answer, str) and answer:
            raise aiohttp.ClientPayloadError
        return answer


class _Socket:
    """One gateway socket, as `liveness` sees it."""

    def __init__(self, ws: DiscordWebSocket) -> None:
        self._ws = ws

    @property
    def is_open(self) -> bool:
        return self._ws.open

    @property
    def received(self) -> object:
        return self._ws._keep_alive and self._ws._keep_alive._last_recv

    async def probe(self) -> None:
        if self._ws._keep_alive:
            await self._ws.send_heartbeat(self._ws._keep_alive.beat())

    async def abandon(self) -> None:
        """Close with a code that has the library resume, and wait little for the goodbye."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ws.close(4000), 1)


def _quieten_library() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Its debug lines quote whole messages, with the roles in them.
    logging.getLogger("discord").setLevel(logging.WARNING)
