"""Pages in a real browser, and the checks that every screen must pass."""

from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

from tests.web.serving import PATIENCE

one_loop = pytest.mark.asyncio(loop_scope="session")
"""The `pytestmark` of a module that uses the fixtures `site`, `windows` or `visit`."""

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
UNGUARDED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".tap-guard { display: none }");
    document.adoptedStyleSheets = [sheet];
}"""
"""A test taps faster than a person can, and would spend seconds waiting out the tap guard."""
COUNT_TONES = """window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at); };"""
expect.set_options(timeout=PATIENCE * 1000)


class Windows:
    """Each is a browser context with one page. They are lent again, being slow to open."""

    def __init__(self, browser):
        self._browser, self._spare = browser, []

    @asynccontextmanager
    async def lend(self):
        page = self._spare.pop() if self._spare else await self._browser.new_page()
        try:
            yield page
        finally:
            await page.evaluate("location.protocol === 'http:' && localStorage.clear()")
            await page.goto("about:blank")
            await page.context.clear_cookies()
            self._spare.append(page)


@asynccontextmanager
async def open_tabs(windows, site):
    async with AsyncExitStack() as stack:
        yield Tabs(windows, site, stack)


class Tabs:
    def __init__(self, windows, site, stack):
        self._windows, self._site, self._stack = windows, site, stack
        self.errors = []

    async def visit(
        self,
        where="/",
        query="",
        *,
        size=PHONE,
        script="",
        locale="en",
        reduced_motion="reduce",
        guarded=False,
    ):
        """A path, as a newcomer; or a client's table, as that person. `script` runs first."""
        page = await self._stack.enter_async_context(self._windows.lend())
        page.set_default_timeout(PATIENCE * 1000)
        await page.set_viewport_size(size)
        await page.emulate_media(reduced_motion=reduced_motion)
        await page.set_extra_http_headers({"Accept-Language": locale})
        # Chromium reports a breach of the content security policy on the console too.
        for event, listener in (("console", self._logged), ("pageerror", self._thrown)):
            page.on(event, listener)
            self._stack.callback(page.remove_listener, event, listener)
        if script := script + ("" if guarded else UNGUARDED):
            await self._stack.enter_async_context(await page.add_init_script(script))
        if not isinstance(where, str):
            name, value = where.cookie["Cookie"].split("=")
            await page.context.add_cookies([{"name": name, "value": value, "url": self._site.url}])
            where = where.path
        await page.goto(self._site.url + where + query)
        return page

    def _thrown(self, error):
        self.errors.append(error.stack)

    def _logged(self, message):
        # A refusal's status, or a server that a test has stopped, is no fault of the page.
        expected = ("Failed to load resource", "WebSocket connection to")
        missing_file = "/static/" in message.location.get("url", "") and "404" in message.text
        if message.type == "error" and (missing_file or not message.text.startswith(expected)):
            self.errors.append(message.text)


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def place(page, at):
    """A seat or a centre card."""
    return page.locator(f'[data-place="{at}"]')


async def serious_faults(page):
    """What axe finds that is serious or worse."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE_SCRIPT)
    found = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    return [
        (fault["id"], node["target"], node["failureSummary"])
        for fault in found["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


async def small_targets(page):
    """The controls in view that are under 44 px either way."""
    return await page.evaluate("""() => [...document.querySelectorAll("button, a, input, select")]
        .filter((control) => control.checkVisibility())
        .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
        .map((control) => control.outerHTML.slice(0, 120))""")


async def overflow(page):
    """Whatever sticks out at the side, even where the page clips it."""
    return await page.evaluate("""() => [...document.querySelectorAll("body *:not(svg *)")]
        .filter((element) => element.checkVisibility() && !element.closest(".unseen, .sprites"))
        .filter((element) => {
            const { left, right } = element.getBoundingClientRect();
            return left < -1 || right > document.documentElement.clientWidth + 1;
        })
        .map((element) => element.outerHTML.slice(0, 120))""")
