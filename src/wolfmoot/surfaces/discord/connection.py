"""Keeps a client logged in and listening, and tells the host whether clicks can arrive."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord
import structlog

from wolfmoot.host import Host
from wolfmoot.host.surface import CannotStart, TryLater
from wolfmoot.host.tasks import Tasks
from wolfmoot.surfaces.discord import credentials
from wolfmoot.surfaces.discord.client import Client
from wolfmoot.surfaces.discord.errors import CALL_ERRORS, cause_of, failure_of
from wolfmoot.surfaces.discord.origin import SURFACE
from wolfmoot.surfaces.discord.slash import definition

log = structlog.get_logger()

_BAD_TOKEN = 4004
# 4011 (more shards needed) is not among them: the next client asks again how many to run.
_HOPELESS = (4010, 4012, 4013)
_LONGEST_START = 10.0


class DiscordConnection:
    """Keeps the gateway connected, and tells the host whether clicks can arrive."""

    def __init__(
        self, host: Host, token: str, build: Callable[[bool], Client], attach: Callable[[], None]
    ) -> None:
        """`build` makes a client, with or without the Message Content intent.

        `attach` is called at the first connection and no sooner, since it means "online" too.
        """
        self._host = host
        self._token = token
        self._build = build
        self._attach: Callable[[], None] | None = attach
        self._reads_talk = True
        self._client: Client | None = None
        self._shards: set[int] = set()
        self._silent: set[int] = set()
        self._telling = asyncio.Lock()
        self._tried = asyncio.Event()
        self._verdict = ""
        self._tasks = Tasks()
        self._registering: asyncio.Task[None] | None = None
        self._registered = False

    @property
    def client(self) -> Client:
        """The client that is logged in. Raises `TryLater` between logins."""
        if self._client is None or self._client.is_closed():
            raise TryLater("not logged in to Discord")
        return self._client

    @property
    def online(self) -> bool:
        working = self._shards - self._silent
        return self._client is not None and len(working) == self._client.shard_count

    async def open(self) -> None:
        """Start connecting, and wait for the first attempt.

        Raises `CannotStart` only for trouble that no retry can mend.
        """
        await self._tell()
        self._tasks.spawn(self._keep())
        with suppress(TimeoutError):
            await asyncio.wait_for(self._tried.wait(), _LONGEST_START)
        if self._verdict:
            raise CannotStart(self._verdict)

    async def close(self) -> None:
        await self._tasks.stop()

    def new_client(self) -> Client:
        """A client that becomes the one in use as soon as it has logged in."""
        client = self._build(self._reads_talk)

        @client.event
        async def setup_hook() -> None:
            self._client = client
            if not self._registered:
                self._registering = self._tasks.spawn(self._register(client))

        @client.event
        async def on_shard_connect(shard: int) -> None:
            self._shards.add(shard)
            self._silent.discard(shard)
            if self._attach:
                self._attach()
                self._attach = None
            await self._tell()
            self._tried.set()

        @client.event
        async def on_shard_resumed(shard: int) -> None:
            await on_shard_connect(shard)

        @client.event
        async def on_shard_disconnect(shard: int) -> None:
            self._shards.discard(shard)
            await self._tell()

        @client.event
        async def on_shard_silent(shard: int, seconds: float) -> None:
            (self._silent.add if seconds else self._silent.discard)(shard)
            await self._tell(seconds)

        return client

    async def _keep(self) -> None:
        while not self._verdict:
            client = self.new_client()
            try:
                await client.log_in(self._token)
                await client.listen()
            except discord.PrivilegedIntentsRequired:
                log.warning(f"{credentials.NO_INTENT} {credentials.TURN_ON_INTENT}")
                self._reads_talk = False
                continue
            except CALL_ERRORS as error:
                self._judge(error)
            except Exception:
                log.exception("The Discord client crashed, and will be started again")
            finally:
                await self._retire(client)
            self._tried.set()

    def _judge(self, error: Exception) -> None:
        code = error.code if isinstance(error, discord.ConnectionClosed) else None
        if isinstance(error, discord.LoginFailure) or code == _BAD_TOKEN:
            self._verdict = f"{credentials.BAD_TOKEN} {credentials.NEW_TOKEN}"
        elif code in _HOPELESS:
            self._verdict = f"Discord will not talk to this release: {cause_of(error)}. Upgrade it."
        else:
            log.warning("No connection to Discord; trying again", cause=cause_of(error))
        if self._verdict and self._tried.is_set():
            log.error(f"Games on Discord wait until Wolfmoot is restarted. {self._verdict}")

    async def _retire(self, client: Client) -> None:
        self._client = None
        if self._registering:
            self._registering.cancel()
        await client.shut()
        self._shards.clear()
        await self._tell()

    async def _tell(self, silent: float = 0) -> None:
        async with self._telling:
            await self._host.set_online(SURFACE, self.online, silent)

    async def _register(self, client: Client) -> None:
        """Register the slash command, with retries.

        It runs apart from the login, so that games go on while Discord is slow to take it.
        """
        while not self._registered:
            try:
                await client.register(definition(self._host))
                self._registered = True
            except CALL_ERRORS as error:
                log.error("Discord did not take the slash command", cause=cause_of(error))
                if not isinstance(failure_of(error), TryLater):
                    return
            except Exception:
                log.exception("The slash command could not be built")
                return
