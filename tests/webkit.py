"""Drives WebKitGTK, which is Safari's engine, through WebDriver on a virtual screen.

Playwright drives only its own builds of WebKit, and a test needs just these few commands.
"""

import asyncio
import os
import shutil
import signal
import socket
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.web.serving import PATIENCE

MISSING = "WebKitGTK is not installed (on Debian: apt install webkit2gtk-driver xvfb)"
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_ESCAPE = "\ue00c"
_NOT_YET = (
    *("no such element", "stale element reference"),
    *("element not interactable", "element click intercepted"),
)


def installed():
    return all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))


class NotYet(Exception):
    """The page does not show what was asked for, though it may in a moment."""


class Page:
    def __init__(self, http, url):
        self._http, self._url = http, url

    async def call(self, path, **body):
        async with self._http.post(self._url + path, json=body) as response:
            value = (await response.json())["value"]
        if response.status != 200:
            raise (NotYet if value["error"] in _NOT_YET else RuntimeError)(value)
        return value

    async def goto(self, url):
        await self.call("/url", url=url)

    async def run(self, script, *args):
        return await self.call("/execute/sync", script=script, args=args)

    async def cookie(self, name):
        async with self._http.get(f"{self._url}/cookie/{name}") as response:
            return (await response.json())["value"]["value"]

    async def click(self, xpath):
        """Click as a pointer would, once the element is there and nothing lies on it."""

        async def once():
            found = await self.call("/element", using="xpath", value=xpath)
            await self.call(f"/element/{found[_ELEMENT]}/click")

        await _patiently(once, NotYet)

    async def escape(self):
        keys = [{"type": way, "value": _ESCAPE} for way in ("keyDown", "keyUp")]
        await self.call("/actions", actions=[{"type": "key", "id": "keys", "actions": keys}])

    async def shows(self, text):
        async def once():
            seen = await self.run("return document.body.innerText")
            assert text in seen, seen

        await _patiently(once, AssertionError)


@asynccontextmanager
async def open_page(home):
    """A browser whose files all lie in the folder `home`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    async with _running("Xvfb", "-displayfd", "1", "-nolisten", "tcp") as screen:
        display = await asyncio.wait_for(screen.stdout.readline(), PATIENCE)
        environment = {
            **{"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"},
            **{"DISPLAY": f":{int(display)}", "NO_AT_BRIDGE": "1"},
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        async with (
            _running("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", env=environment),
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(2 * PATIENCE)) as http,
        ):
            url = f"http://127.0.0.1:{port}/session"
            session = await _patiently(
                lambda: Page(http, url).call("", capabilities={}), aiohttp.ClientConnectorError
            )
            yield Page(http, f"{url}/{session['sessionId']}")


@asynccontextmanager
async def _running(*command, env=None):
    """Run a program in a process group of its own, so that its children end with it."""
    process = await asyncio.create_subprocess_exec(
        *command, env=env, stdout=asyncio.subprocess.PIPE, start_new_session=True
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        await process.communicate()


async def _patiently(attempt, error):
    until = asyncio.get_running_loop().time() + PATIENCE
    while asyncio.get_running_loop().time() < until:
        with suppress(error):
            return await attempt()
        await asyncio.sleep(0.05)
    return await attempt()
