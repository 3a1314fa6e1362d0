"""One whole game in Safari's engine. It finds things as a person does: by their words and seats."""

import os

import pytest

from tests import webkit
from tests.web.games import due
from tests.web.serving import open_site

WATCH = """window.faults = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (e) => faults.push(`${kind} ${e.message ?? e.reason}`));"""
SEATS_IN_REACH = """return [...document.querySelectorAll("[data-place]")].filter((seat) => {
    const { x, y, width, height } = seat.getBoundingClientRect();
    return seat.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


@pytest.fixture
async def page(tmp_path):
    if not webkit.installed():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(webkit.MISSING)
    async with webkit.open_page(tmp_path) as page:
        yield page


def button(words):
    return f'//button[not(ancestor::dialog)][contains(normalize-space(), "{words}")]'


async def answer(page, me, prompt):
    """Tap the last other seat on offer, or else the first word. A witch poisons nobody."""
    seats = [c for c in prompt["choices"] if c.isdecimal() and c != str(me.seat)]
    await page.shows(prompt["lines"][0][-1][0].strip())
    if seats and prompt["kind"] != "potion":
        await page.click(f'//*[@data-place="{seats[-1]}"]')
        if not prompt["changeable"]:
            await page.click(button(f"✓ {prompt['labels'][seats[-1]]}"))
    else:
        word = "pass" if "pass" in prompt["choices"] else prompt["choices"][0]
        await page.click(button(prompt["labels"][word]))
    while (now := due(me)) and now["id"] == prompt["id"]:
        await me.next_update()


async def test_a_game_from_the_home_page_to_its_ending(tmp_path, page):
    async with open_site(tmp_path) as site:
        await page.call("/window/rect", width=500, height=900)
        await page.goto(f"{site.url}/?lang=en")
        await page.click(button("Play now"))
        await page.shows("First, look at your card.")
        await page.run(WATCH)
        cookie = {"Cookie": f"wolfmoot={await page.cookie('wolfmoot')}"}
        me = await site.connect(await page.run("return location.pathname"), cookie)
        assert await page.run(SEATS_IN_REACH) == 6

        await page.click('//*[@aria-controls="face"]')
        await page.shows(me.parts["roles"][me.you["role"]]["about"][0][0][0])
        await page.escape()
        while me.table["paused"]:
            await me.next_update()

        answered = set()
        for _ in range(300):
            if me.table["stage"] != "playing":
                break
            if prompt := due(me):
                await answer(page, me, prompt)
                answered.add(prompt["kind"])
            await site.wait(0 if prompt else 10)

        assert me.table["stage"] == "over"
        assert {"speak", "vote"} <= answered
        await page.shows(me.table["ending"]["title"])
        assert await page.run("return faults") == []
