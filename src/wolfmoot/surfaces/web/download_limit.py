"""Limits how many large responses are sent at once.

Each stays in memory until it is read, and a talkative game's replay is large.
"""

import asyncio

from aiohttp import web

LARGE = 2**20
AT_ONCE = 2
PATIENCE = 120


class DownloadLimit:
    def __init__(self) -> None:
        self._sending = 0

    async def send(self, request: web.Request, response: web.Response) -> web.Response:
        if (response.content_length or 0) < LARGE:
            return response
        if self._sending >= AT_ONCE:
            # Not raised: a traceback would keep the long response for as long as the connection.
            return web.Response(
                status=503,
                text="Other long replays are being sent. Try again in a minute.\n",
                headers={"Retry-After": "60"},
            )
        self._sending += 1
        try:
            async with asyncio.timeout(PATIENCE):
                await response.prepare(request)
                await response.write_eof()
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:
            self._sending -= 1
        return response
