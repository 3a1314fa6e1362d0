"""Long replays that nobody reads must not pile up in memory."""

import asyncio

import aiohttp
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from wolfmoot.surfaces.web.download_limit import AT_ONCE, DownloadLimit

MORE_THAN_SOCKETS_HOLD = b"x" * 2**25


async def test_only_a_few_long_answers_wait_for_their_readers():
    limit, finished = DownloadLimit(), asyncio.Queue()

    async def answer(request):
        body = b"short" if request.path == "/short" else MORE_THAN_SOCKETS_HOLD
        try:
            return await limit.send(request, web.Response(body=body))
        finally:
            finished.put_nowait(None)

    async with RawTestServer(answer) as server, aiohttp.ClientSession(server.make_url("")) as http:
        unread = [await http.get("/") for _ in range(AT_ONCE)]
        async with http.get("/") as refused:
            assert (refused.status, refused.headers["Retry-After"]) == (503, "60")
        async with http.get("/short") as short:
            assert await short.read() == b"short"
        for response in unread:
            response.close()
        for _ in range(AT_ONCE + 2):
            await asyncio.wait_for(finished.get(), 30)
        async with http.get("/") as served:
            assert await served.read() == MORE_THAN_SOCKETS_HOLD
