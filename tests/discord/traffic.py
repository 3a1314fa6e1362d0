"""What stands between a request and its handler: injected faults, and rate limits."""

import asyncio
import json
import math
import time
from dataclasses import dataclass

from aiohttp import web

FAULTS = (
    *("429", "global-429", "banned", "500", "502", "503"),
    *("html", "html-200", "timeout", "dropped"),
)
_PAGE = "<!DOCTYPE html><html><body>Something went wrong</body></html>"


def reply(data, status=200, headers=None):
    """discord.py takes a body for JSON only if its type has no charset."""
    headers = {"Content-Type": "application/json", "Via": "1.1 google"} | (headers or {})
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def too_many(seconds, scope):
    everywhere = scope == "global"
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
    return reply(body, 429, headers | ({"X-RateLimit-Global": "true"} if everywhere else {}))


@dataclass
class Fault:
    kind: str | tuple[int, int]
    times: float
    call: str | None
    channel_id: str | None
    after: float

    def strikes(self, call, channel_id):
        return (
            self.times > 0 and self.call in (None, call) and self.channel_id in (None, channel_id)
        )

    async def spoil(self, request, handle):
        """`timeout`, `dropped` and `html-200` strike after the request has had its effect."""
        self.times -= 1
        if isinstance(self.kind, tuple):
            return reply({"code": self.kind[1], "message": "Injected"}, self.kind[0])
        if self.kind in ("429", "global-429"):
            return too_many(self.after, "user" if self.kind == "429" else "global")
        if self.kind.isdecimal():
            return reply({"code": 0, "message": "Server error"}, int(self.kind))
        if self.kind in ("html", "banned"):
            status = 520 if self.kind == "html" else 429
            return web.Response(status=status, text=_PAGE, content_type="text/html")
        handle()
        while self.kind == "timeout" and request.transport:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        if self.kind == "dropped" and request.transport:
            request.transport.abort()
        return web.Response(text=_PAGE, content_type="text/html")


class RateLimits:
    """50 calls a second in all, and for each route and channel the 5 in 5 s that people report.

    For mutes they report 10 in 10 s in each server.
    """

    def __init__(self, time_scale):
        self._scale = time_scale
        self._windows = {}
        self.mute_window = 10

    def _take(self, key, most, seconds):
        now = time.monotonic()
        used, ends = self._windows.get(key, (0, 0))
        if now >= ends:
            used, ends = 0, now + seconds * self._scale
        self._windows[key] = (used + 1, ends)
        return most - used - 1, ends - now

    def admit(self, call, channel_id, guild_id=None):
        """A 429 or None, and the headers for the response."""
        left, wait = self._take("global", 50, 1)
        if left < 0:
            return too_many(wait, "global"), {}
        if not (channel_id or guild_id):
            return None, {}
        most, seconds = (5, 5) if channel_id else (10, self.mute_window)
        left, wait = self._take((call, channel_id or guild_id), most, seconds)
        headers = {
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{math.ceil(wait * 1000) / 1000}",
            "X-RateLimit-Bucket": call,
        }
        return too_many(wait, "user") if left < 0 else None, headers
