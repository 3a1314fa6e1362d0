"""The stand-in's end of Socket Mode."""

import asyncio
import secrets
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from aiohttp import web

ACK_WITHIN = 3.0
RETRIES = (0, 60, 300)


@dataclass(eq=False)
class Delivery:
    """One envelope, sent once."""

    socket: web.WebSocketResponse
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    acked: bool = False


class Sockets:
    def __init__(self, slack):
        self._slack = slack
        self.open = {}
        """Each open socket, and its transport."""
        self.accepted = 0
        self._tickets = set()
        self._deliveries = {}
        self._held = None
        self._dead = set()
        self._background = set()

    @property
    def unacknowledged(self):
        return len(self._deliveries)

    def issue_url(self):
        ticket = secrets.token_hex(8)
        self._tickets.add(ticket)
        return f"{self._slack.url.replace('http', 'ws')}/socket/{ticket}"

    async def handle(self, request):
        faults, ticket = self._slack.faults, request.match_info["ticket"]
        if ticket not in self._tickets:
            self._slack.violations.append("a socket's address was used twice")
            return web.Response(status=403)
        self._tickets.remove(ticket)
        if faults.refuse_handshakes > 0:
            faults.refuse_handshakes -= 1
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=0.2)
        await socket.prepare(request)
        self.open[socket] = request.transport
        self.accepted += 1
        try:
            await socket.send_json({"type": "hello", "num_connections": len(self.open)})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    self._acknowledged(frame.json()["envelope_id"])
        finally:
            del self.open[socket]
            for delivery in self._deliveries.values():
                if delivery.socket is socket:
                    delivery.ended.set()
        return socket

    async def deliver(self, kind, payload):
        """Whether it was acknowledged. Only an event that was not is tried again."""
        envelope = {"type": kind, "payload": payload, "accepts_response_payload": False}
        if self._held is not None:
            self._held.append(envelope)
            return False
        acked = await self._send(envelope)
        if self._slack.faults.repeat_events:
            await self._send({**envelope, "retry_attempt": 1, "retry_reason": "timeout"})
        if not acked and kind == "events_api":
            self._in_background(self._retry(envelope))
        return acked

    def echo(self, payload):
        self._in_background(self._send({"type": "events_api", "payload": payload}))

    @contextmanager
    def holding(self):
        """Gives a list that collects the envelopes, for `send_all` to deliver in any order."""
        self._held = []
        try:
            yield self._held
        finally:
            self._held = None

    async def send_all(self, envelopes):
        """One straight after another, with no wait for the acknowledgements in between."""
        return await asyncio.gather(*(self._send(envelope) for envelope in envelopes))

    async def disconnect(self, reason="refresh_requested"):
        for socket in list(self.open):
            await socket.send_json({"type": "disconnect", "reason": reason})

    def cut(self):
        """Drop every connection without a word."""
        for transport in self.open.values():
            transport.abort()

    def go_silent(self):
        """The open sockets stay open, but nothing passes either way."""
        for socket, transport in self.open.items():
            transport.pause_reading()
            self._dead.add(socket)

    def close(self):
        self.cut()
        for task in self._background:
            task.cancel()

    async def _send(self, envelope):
        if not (live := [socket for socket in self.open if socket not in self._dead]):
            return False
        socket = self._slack.faults.random.choice(live)
        envelope_id = secrets.token_hex(8)
        delivery = self._deliveries[envelope_id] = Delivery(socket)
        try:
            async with asyncio.timeout(ACK_WITHIN):
                with suppress(ConnectionError):
                    await socket.send_json({**envelope, "envelope_id": envelope_id})
                    await delivery.ended.wait()
        except TimeoutError:
            self._slack.violations.append(f"{envelope['type']} not acknowledged within 3 s")
        finally:
            del self._deliveries[envelope_id]
        return delivery.acked

    def _acknowledged(self, envelope_id):
        if delivery := self._deliveries.get(envelope_id):
            delivery.acked = True
            delivery.ended.set()

    async def _retry(self, envelope):
        for attempt, seconds in enumerate(RETRIES, start=1):
            await asyncio.sleep(seconds * self._slack.time_scale)
            if await self._send({**envelope, "retry_attempt": attempt, "retry_reason": "timeout"}):
                return

    def _in_background(self, work):
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
