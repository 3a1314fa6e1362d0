"""A real `wolfmoot serve` process, which can be killed and started again."""

import asyncio
import json
import os
import re
import sys
import time
from contextlib import suppress

# Nothing else is inherited, so no token or proxy of a developer's can lead to a real service.
INHERITED = ("PATH", "HOME", "PYTHONPATH", "OPENBLAS_NUM_THREADS")
ARGUMENTS = ("-m", "wolfmoot", "serve", "--host", "127.0.0.1", "--port", "0")


class Server:
    def __init__(self, folder, settings, python=sys.executable):
        self._folder, self._python = folder, python
        self._log = folder / "server.log"
        self._environment = {n: os.environ[n] for n in INHERITED if n in os.environ} | settings
        self._process, self._killable = None, False
        self.url = ""
        """Set only while it is ready: afterwards the port may be anyone's."""
        self.start_took = 0.0

    @property
    def pid(self):
        return self._process.pid

    async def launch(self):
        self._launched = time.monotonic()
        with self._log.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                self._python,
                *ARGUMENTS,
                cwd=self._folder,
                env=self._environment,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        self._killable = True

    async def ready(self):
        async with asyncio.timeout(180):
            found = None
            while not found and (line := await self._process.stdout.readline()):
                found = re.search(r"http://127\.0\.0\.1:\d+", line.decode())
        assert found, f"the server did not start:\n{self._log.read_text()[-3000:]}"
        self.url, self.start_took = found[0], time.monotonic() - self._launched

    async def start(self):
        await self.launch()
        await self.ready()

    def kill(self):
        """SIGKILL, with no await, so that it can land between any two lines of a stand-in."""
        self.url = ""
        # A second signal could reap the process behind asyncio's back, and lose its exit code.
        if self._killable:
            self._killable = False
            with suppress(ProcessLookupError):
                self._process.kill()

    def terminate(self):
        self.url, self.terminated = "", time.time()
        self._process.terminate()

    async def exit_code(self):
        async with asyncio.timeout(60):
            return await self._process.wait() if self._process else None

    def errors(self):
        """What it has logged as an error, and whatever it printed past its log."""
        lines = self._log.read_text().splitlines()
        return [
            line
            for line in lines
            if not line.startswith("{") or json.loads(line)["level"] not in ("info", "warning")
        ]
