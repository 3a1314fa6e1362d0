"""One Chromium serves the whole run, so tests that use these fixtures share its event loop."""

import pytest_asyncio
from playwright.async_api import async_playwright

from tests import chromium
from tests.web.browsing import Windows, open_tabs
from tests.web.serving import open_site


@pytest_asyncio.fixture(loop_scope="session")
async def site(tmp_path):
    async with open_site(tmp_path) as site:
        yield site


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def windows():
    async with async_playwright() as playwright:
        browser = await chromium.launch(playwright)
        yield Windows(browser)
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def visit(windows, site):
    """Opens pages, and fails the test if one of them logged an error."""
    async with open_tabs(windows, site) as tabs:
        yield tabs.visit
    assert tabs.errors == []
