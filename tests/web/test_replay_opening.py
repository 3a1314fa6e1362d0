"""A replay opens on the deal, whatever the table was told before it."""

from playwright.async_api import expect

from tests.web.browsing import one_loop
from tests.web.finishing import finished, story

pytestmark = one_loop


async def test_the_replay_of_a_table_with_drawn_seats_opens_on_the_deal(site, visit):
    commands = ("addbot 5", "set shuffle_seats on")
    (ann,) = await finished(site, "classic", "Ann", commands=commands)
    steps = (await story(site, ann.path))["steps"]
    assert all(step["chapter"] and step["table"] >= 0 for step in steps)

    page = await visit(f"{ann.path}/replay")
    await expect(page.locator("#feed")).to_contain_text("The seats have been drawn")
    await expect(page.locator(".seat .role")).to_have_count(6)
