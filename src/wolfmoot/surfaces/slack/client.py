"""One Socket Mode connection, which acknowledges all that it gets and never reconnects."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import aiohttp
import structlog
from slack_sdk.socket_mode.aiohttp import SocketModeClient

from wolfmoot.host.surface import TryLater
from wolfmoot.host.tasks import Tasks
from wolfmoot.surfaces.slack.api import SILENT, TIMEOUT, Api

log = structlog.get_logger()

Envelope = dict[str, Any]
Receive = Callable[[Envelope], asyncio.Event]
"""Takes an envelope without waiting. Returns an event that is set when the host has handled it."""

PATIENCE = 1.5
"""Seconds to wait for the host. The rest of Slack's 3 is for the way here and back."""
_GOODBYE = 1.0


class Client(SocketModeClient):
    """slack_sdk's client, made to give up at a failed handshake, which it would retry for ever."""

    def __init__(self, api: Api, app_token: str, receive: Receive, *, own: int) -> None:
        """`own` counts this server's connections, this one included."""
        super().__init__(
            app_token, logger=SILENT, web_client=api.client, auto_reconnect_enabled=False
        )
        self._proxy = api.proxy
        self._frames = 0
        self._receive = receive
        self._own = own
        self._acks = Tasks()
        self.disconnect_reason = ""
        """The reason that Slack gave for ending the connection, if it has."""
        trace = aiohttp.TraceConfig()
        trace.on_request_end.append(self._give_up_unless_accepted)
        trace.on_request_exception.append(self._give_up_unless_accepted)
        trace.freeze()
        self.aiohttp_client_session.trace_configs.append(trace)

    async def open(self, url: str) -> None:
        """Connect. If the handshake fails, it closes the client and raises `TryLater`."""
        self.wss_uri, self.proxy = url, self._proxy.to(url)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT):
                    await self.connect()  # type: ignore[no-untyped-call]
            if not await self.is_connected():
                raise TryLater("the socket was refused")
        except BaseException:
            await self.hang_up()
            raise

    @property
    def is_open(self) -> bool:
        return not (self.closed or self.current_session is None)

    @property
    def received(self) -> object:
        return self._frames, self.last_ping_pong_time

    async def probe(self) -> None:
        if self.current_session:
            # The library notes the answer only to a ping of this form.
            await self.current_session.ping(f"sdk-ping-pong:{time.time()}".encode())

    async def hang_up(self) -> None:
        await self._acks.wait(PATIENCE)
        await self.close()  # type: ignore[no-untyped-call]

    async def disconnect(self) -> None:
        # A dead peer never answers the goodbye.
        with suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE):
                await super().disconnect()  # type: ignore[no-untyped-call]

    async def run_message_listeners(self, message: Envelope, raw_message: str) -> None:
        """Handle one frame.

        Frames start in order but run side by side, so each is handed on before the first await.
        """
        self._frames += 1
        if "envelope_id" in message:
            self._acks.spawn(self._acknowledge(message, self._receive(message)))
        elif message.get("type") == "disconnect":
            self.disconnect_reason = message.get("reason") or "no reason"
        elif message.get("type") == "hello" and message.get("num_connections", 1) > self._own:
            log.warning(
                "slack app has several connections",
                connections=message["num_connections"],
                mend="Slack shares the clicks out among them. Stop any other server that uses "
                "this app's tokens, unless it shares this server's PostgreSQL database.",
            )

    async def _acknowledge(self, envelope: Envelope, handled: asyncio.Event) -> None:
        """Acknowledge once the host has committed, or after `PATIENCE` seconds at the latest.

        It waits for the commit because most clicks get no other confirmation.
        """
        with suppress(TimeoutError):
            await asyncio.wait_for(handled.wait(), PATIENCE)
        with suppress(OSError, aiohttp.ClientError):
            await self.send_socket_mode_response({"envelope_id": envelope["envelope_id"]})

    async def _give_up_unless_accepted(self, _session: object, _context: object, end: Any) -> None:
        if not isinstance(end, aiohttp.TraceRequestEndParams) or end.response.status != 101:
            self.closed = True
