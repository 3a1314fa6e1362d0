"""A forward proxy on loopback, which reaches the stand-ins that it is given and nothing else."""

import asyncio
import base64
import re
from contextlib import suppress

from yarl import URL

_REQUEST = re.compile(rb"([A-Z]{3,7}) (\S+) HTTP/1\.1\r\n")
_LOGIN = b"Proxy-Authorization: Basic " + base64.b64encode(b"wolf:p@ss")


class ForwardProxy:
    def __init__(self, *stand_ins):
        self._ports = {URL(url).port for url in stand_ins}
        self._tasks = set()
        self.requests = []
        """The method and target of each, refused ones too."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.url = f"http://wolf:p%40ss@127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def count(self, part):
        return sum(part in target for _, target in self.requests)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        with suppress(asyncio.IncompleteReadError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            target = URL(head.split()[1].decode())
            self._note(head)
            if _LOGIN not in head:
                writer.write(b"HTTP/1.1 407 Who is it\r\nContent-Length: 0\r\n\r\n")
            elif target.host != "127.0.0.1" or target.port not in self._ports:
                writer.write(b"HTTP/1.1 403 Not there\r\nContent-Length: 0\r\n\r\n")
            else:
                answers, onward = await asyncio.open_connection("127.0.0.1", target.port)
                onward.write(head)
                await asyncio.gather(self._pass(reader, onward), self._pass(answers, writer))
        writer.close()

    async def _pass(self, reader, writer):
        try:
            with suppress(ConnectionError):
                while data := await reader.read(1 << 16):
                    self._note(data)
                    writer.write(data)
        finally:
            writer.close()

    def _note(self, data):
        self.requests += [(how.decode(), to.decode()) for how, to in _REQUEST.findall(data)]
