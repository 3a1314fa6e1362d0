"""Pages in a real browser, and the checks that every screen must pass."""

from contextlib import asynccontextmanager

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

from tests.web.serving import PATIENCE

one_loop = pytest.mark.asyncio(loop_scope="session")
"""The `pytestmark` of a module that uses the fixtures `site`, `browser` or `visit`."""

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
expect.set_options(timeout=PATIENCE * 1000)


@asynccontextmanager
async def open_tabs(browser, site):
    tabs = Tabs(browser, site)
    try:
        yield tabs
    finally:
        for context in tabs.contexts:
            await context.close()


class Tabs:
    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.contexts, self.errors = [], []

    async def visit(self, where="/", query="", *, size=PHONE, script=None, **options):
        """A path, as a newcomer; or a client's table, as that person. `script` runs first."""
        options = {"locale": "en", "reduced_motion": "reduce"} | options
        context = await self.browser.new_context(viewport=size, **options)
        context.set_default_timeout(PATIENCE * 1000)
        self.contexts.append(context)
        # Chromium reports a breach of the content security policy on the console too.
        context.on("console", self._logged)
        context.on("weberror", lambda event: self.errors.append(event.error.stack))
        if script:
            await context.add_init_script(script)
        if not isinstance(where, str):
            name, value = where.cookie["Cookie"].split("=")
            await context.add_cookies([{"name": name, "value": value, "url": self.site.url}])
            where = where.path
        page = await context.new_page()
        await page.goto(self.site.url + where + query)
        return page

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


async def overflow(page):
    """Whatever sticks out at the side, even where the page clips it."""
    return await page.evaluate("""() => [...document.querySelectorAll("body *:not(svg *)")]
        .filter((element) => element.checkVisibility() && !element.closest(".unseen, .sprites"))
        .filter((element) => {
            const { left, right } = element.getBoundingClientRect();
            return left < -1 || right > document.documentElement.clientWidth + 1;
        })
        .map((element) => element.outerHTML.slice(0, 120))""")
