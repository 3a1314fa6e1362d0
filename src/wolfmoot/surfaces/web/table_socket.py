"""One WebSocket: updates go out as the table changes, and each action gets one reply."""

import asyncio
from contextlib import suppress

import msgspec
import structlog
from aiohttp import WSCloseCode, WSMsgType, web
from aiolimiter import AsyncLimiter

from wolfmoot.host import Host
from wolfmoot.model import protocol
from wolfmoot.model.message import Message, Span
from wolfmoot.model.request import Reply
from wolfmoot.surfaces.web.visitor import Visitor
from wolfmoot.views.live.updates import LiveTables

LARGEST_FRAME = 32 * 1024
RATE, BURST = 10, 30
FLOOD = 200
"""Actions refused as too fast, with no pause between them, after which the socket is closed."""
PATIENCE = 10.0
"""Seconds that a client may leave us unable to write."""
NEVER_WAITS = 16 * 1024
"""Bytes that an empty buffer surely takes."""
NO_SUCH_TABLE = 4404

_ACTIONS: msgspec.json.Decoder[protocol.Action] = msgspec.json.Decoder(protocol.Action)
log = structlog.get_logger()


class ActionLimit:
    """Allows one socket `BURST` actions at once and `RATE` a second, and counts the refusals."""

    def __init__(self) -> None:
        self._limiter = AsyncLimiter(BURST, BURST / RATE)
        self.refused = 0
        """Actions refused since a whole burst was last available."""

    async def allow(self) -> bool:
        """Count one action if there is room for it. It never waits for room."""
        if self._limiter.has_capacity(BURST):
            self.refused = 0
        if not self._limiter.has_capacity():
            self.refused += 1
            return False
        await self._limiter.acquire()
        return True


class TableSocket:
    def __init__(
        self, host: Host, live: LiveTables, visitor: Visitor, code: str, http: web.Request
    ) -> None:
        self._host, self._live = host, live
        self._visitor, self._code, self._http = visitor, code, http
        self._shared = "shared" in http.query
        self._limit = ActionLimit()
        # Compression would cost time and memory for each socket, and let sizes betray secrets.
        self._socket = web.WebSocketResponse(
            max_msg_size=LARGEST_FRAME + 1, compress=False, heartbeat=30, timeout=1
        )

    async def serve(self) -> web.StreamResponse:
        if self._http.query.get("v") != str(protocol.VERSION):
            text = (
                f"This server speaks version {protocol.VERSION}: connect with ?v={protocol.VERSION}"
            )
            raise web.HTTPBadRequest(text=text + "\n")
        found = await self._visitor.find(self._host, self._code)
        try:
            await self._visitor.remembered(self._socket).prepare(self._http)
        except ConnectionError:
            # The tab was closed while its table was being read.
            return web.Response(status=400)
        if not found:
            await self.close(NO_SUCH_TABLE)
            return self._socket
        # The address may have been an invitation's.
        self._code = found.code
        updates = asyncio.create_task(self._send_updates())
        try:
            await self._take_actions()
        finally:
            updates.cancel()
            await asyncio.wait([updates])
        return self._socket

    async def close(self, code: int) -> None:
        if not self._socket.prepared:
            return
        try:
            async with asyncio.timeout(1):
                await self._socket.close(code=code)
        except TimeoutError:
            self._drop()

    def _drop(self) -> None:
        if transport := self._http.transport:
            transport.abort()

    async def send(self, frame: bytes) -> None:
        if await self.offer(frame):
            return
        try:
            async with asyncio.timeout(PATIENCE):
                await self._socket.send_frame(frame, WSMsgType.TEXT)
        except (TimeoutError, ConnectionError):
            self._drop()

    async def offer(self, frame: bytes) -> bool:
        transport = self._http.transport
        if len(frame) >= NEVER_WAITS or not transport or transport.get_write_buffer_size():
            return False
        try:
            await self._socket.send_frame(frame, WSMsgType.TEXT)
        except ConnectionError:
            self._drop()
        return True

    async def _send_updates(self) -> None:
        visitor = self._visitor
        person = None if self._shared else visitor.person
        try:
            barred = await self._live.show(
                self, self._code, person, visitor.language, visitor.may_see
            )
        except Exception:
            log.exception("screen failed")
            await self.close(WSCloseCode.INTERNAL_ERROR)
        else:
            await self.close(NO_SUCH_TABLE if barred else WSCloseCode.SERVICE_RESTART)

    async def _take_actions(self) -> None:
        async for frame in self._socket:
            if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                return
            action = _read(frame.data)
            reply = await self._reply(action)
            answered = protocol.Answered(
                action.id if action else "",
                self._host.clock.now(),
                reply.refused,
                reply.messages,
                reply.form,
                reply.table,
            )
            await self.send(msgspec.json.encode(answered))
            if self._limit.refused >= FLOOD:
                await self.close(WSCloseCode.POLICY_VIOLATION)

    async def _reply(self, action: protocol.Action | None) -> Reply:
        if not await self._limit.allow():
            return self._refuse("too-fast")
        if action is None:
            return self._refuse("bad-frame")
        if self._shared and not isinstance(action, protocol.Ping):
            return self._refuse("shared-screen")
        return await self._act(action)

    async def _act(self, action: protocol.Action) -> Reply:
        host, request = self._host, self._visitor.request(self._code)
        match action:
            case protocol.Ping():
                return Reply()
            case protocol.Answer():
                return await host.answer(request, action.prompt, action.choices)
            case protocol.Talk():
                return await host.talk(request, action.text, action.where)
            case protocol.Press():
                return await host.press(request, action.action, action.values)
            case protocol.Command():
                return await host.command(request, action.text)
            case protocol.Read():
                return await host.read(request, action.what)
            case protocol.Join():
                refusal = await self._visitor.rename(host, action.name)
                return refusal or await host.command(request, "join")

    def _refuse(self, reason: str) -> Reply:
        """Word a refusal without the database, so that a flood costs the other tables nothing."""
        line = (Span(self._host.words(self._visitor.language, f"refused-{reason}")),)
        return Reply((Message((line,)),), refused=reason)


def _read(data: str | bytes) -> protocol.Action | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return _ACTIONS.decode(data)
    return None
