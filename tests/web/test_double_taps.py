"""A double tap does one thing, whatever comes to lie under the finger after its first half."""

from playwright.async_api import expect

from tests.web.browsing import button, one_loop, place
from tests.web.games import Party

pytestmark = one_loop

SLOW_FINGER = """{
    window.clicks = 0;
    addEventListener("click", ({ target }) => target.closest("button, a") && window.clicks++, true);
    const later = setTimeout, ends = [];
    window.setTimeout = (call, wait) =>
        wait > 300 && wait <= 500 ? ends.push(call) : later(call, wait);
    window.liftFinger = () => ends.splice(0).forEach((end) => end());
}"""
"""Makes the guard last until the test ends it, so that a busy machine cannot outlast it."""


async def double_tap(page, target, then):
    """Taps again once `then` is on the screen. Only the first tap may reach a control."""
    await expect(target).to_be_enabled()
    box = await target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.evaluate("clicks = 0")
    await page.mouse.click(x, y)
    await expect(then).to_be_visible()
    await page.mouse.click(x + 6, y - 6)
    assert await page.evaluate("liftFinger(), clicks") == 1
    await expect(then).to_be_visible()


async def test_a_double_tap_on_each_button_of_a_game_does_one_thing(site, visit):
    party = await Party.deal(site, "classic", 9, "set board hunter9")
    hunter, wolf = party.the("hunter"), party.the("werewolf")
    await party.play_to("last_words", kill=hunter)
    page = await visit(hunter, script=SLOW_FINGER, guarded=True)
    confirm, dialog = page.locator(".confirm:enabled"), page.get_by_role("dialog")
    await double_tap(page, button(page, "End my last words"), button(page, "Hold fire"))
    await double_tap(page, place(page, wolf.seat), confirm)
    await double_tap(page, confirm, page.locator(f'.dead[data-place="{wolf.seat}"]'))
    for opener in (*(button(page, name) for name in ("Menu", "Roles", "Votes")), place(page, 2)):
        await double_tap(page, opener, dialog)
        await double_tap(page, button(page, "Close"), page.locator("body:not(:has([open]))"))
    await double_tap(page, page.locator("#card"), page.locator(".role-card"))

    await site.settle()
    mate = party.every("werewolf")[1]
    await party.play_to(lambda: mate.prompt("speak"))
    page = await visit(mate, script=SLOW_FINGER, guarded=True)
    habit = await button(page, "End my speech").bounding_box()
    await double_tap(page, button(page, "Self-destruct…"), button(page, "Not now"))
    accept = await button(page, "Self-destruct").bounding_box()
    assert accept["y"] + accept["height"] < habit["y"]
    await double_tap(page, button(page, "Not now"), button(page, "End my speech"))
    await double_tap(page, button(page, "End my speech"), page.locator(".prompt:not([data-kind])"))
    await site.settle()
    await party.play_to("vote")
    await double_tap(page, button(page, "Abstain"), page.locator(".choice"))
    assert not party.table["seats"][mate.seat - 1]["dead"]


async def test_the_lobbys_buttons_stay_put_while_bots_and_cards_are_added(site, visit):
    (host,) = await site.table("classic", "Ann")
    page = await visit(host, guarded=True)
    add, remove = button(page, "Add a bot", exact=False), button(page, "Remove a bot")
    await expect(add).to_be_visible()
    boxes = [await one.bounding_box() for one in (add, remove)]
    for seat in range(2, 9):
        await page.mouse.click(boxes[0]["x"] + 20, boxes[0]["y"] + 20)
        await expect(place(page, seat)).to_be_visible()
        assert [await one.bounding_box() for one in (add, remove)] == boxes
    tile = page.locator('[data-key="villager"] .tile')
    await tile.scroll_into_view_if_needed()
    box = await tile.bounding_box()
    await tile.click()
    await expect(page.locator("#doing")).to_contain_text("9 of 8")
    assert await tile.bounding_box() == box

    # The guard ends by itself: this waits for it.
    await page.locator("#open-settings").click()
    await page.keyboard.press("Escape")
    await page.locator("#open-settings").click()
    await expect(page.locator("#settings")).to_be_visible()
