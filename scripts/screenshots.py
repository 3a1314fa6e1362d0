"""Retakes the README's screenshots, from a seeded game against eleven sharp computer players.

Run it from the repository's root: python -m scripts.screenshots
"""

import asyncio
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright, expect

from scripts.palette import shrink
from tests import chromium
from tests.web.browsing import Windows, open_tabs
from tests.web.games import Party
from tests.web.serving import open_site

IMAGES = Path(__file__).parents[1] / "docs" / "images"
WIDE, PHONE = {"width": 1200, "height": 720}, {"width": 390, "height": 720}
SETUP = ("set board standard12", "addbot 11 sharp")
PLAYERS = {"en": "Otter", "zh-TW": "水獺", "ko": "수달"}
REGULAR = 'localStorage.played = "yes"; localStorage["card-read"] = location.pathname;'
"""Someone who has played before and has seen their card, and so is given no first hints."""


def last(client):
    return client.prompt("vote")["choices"][-2]


async def take(browser, language, name):
    """A phone as the first exile vote opens, and a wide screen with that vote's arrows."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_site(Path(folder)) as site, open_tabs(Windows(browser), site) as tabs:
            party = await Party.deal(site, "classic", 1, *SETUP, names=[name])

            async def save(picture, size, once):
                page = await tabs.visit(party.host, size=size, locale=language, script=REGULAR)
                await expect(page.locator(once).first).to_be_attached()
                path = IMAGES / f"{picture}.{language}.png"
                path.write_bytes(await shrink(await browser.new_page(), await page.screenshot()))
                print(f"{path.name}: {path.stat().st_size // 1024} KB")

            await party.play_to(lambda: party.table["phase"] == "exile", vote=last)
            await save("phone", PHONE, ".claim")
            await party.play_to(lambda: party.table["ballots"], vote=last)
            await save("table", WIDE, ".arrows g")


async def main():
    async with async_playwright() as playwright:
        browser = await chromium.launch(playwright)
        for language, name in PLAYERS.items():
            await take(browser, language, name)
        await browser.close()


if __name__ == "__main__":
    asyncio.run(main())
