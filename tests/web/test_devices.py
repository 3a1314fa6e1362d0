"""What differs from one browser or network to the next."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from playwright.async_api import expect

from tests.web.browsing import one_loop
from tests.web.finishing import finished
from tests.web.games import Party

pytestmark = one_loop

COUNT_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => {
        window.locks++;
        return { release() { window.locks--; this.onrelease(); } };
    };"""
BLOCK_SOCKETS = """window.WebSocket = class extends WebSocket {
    constructor(url) { super(url); this.close(); }
};"""


async def test_the_screen_stays_awake_until_the_game_ends(site, visit):
    party = await Party.deal(site)
    page = await visit(party.host, script=COUNT_LOCKS)
    await page.wait_for_function("() => locks === 1")
    await party.host.do("press", action=f"{party.host.path.removeprefix('/t/')} cancel yes")
    await page.wait_for_function("() => locks === 0")


async def test_an_old_browser_and_a_blocked_socket_are_each_told_why(site, visit):
    (host,) = await site.table("classic", "Ann")
    page = await visit(host, script=BLOCK_SOCKETS)
    await expect(page.locator("#connection")).to_contain_text("may be blocking WebSockets")
    await expect(page.locator("#too-old")).to_be_hidden()
    page = await visit(script="delete Array.prototype.findLast;")
    assert (await page.locator("body").inner_text()).startswith("This browser is too old")
    await expect(page.locator("main")).to_be_hidden()


async def test_dates_are_in_the_viewers_time_zone(site, visit):
    (ann,) = await finished(site, "one-night", "Ann", commands=("addbot 2",))
    page = await visit(SimpleNamespace(cookie=ann.cookie, path="/"))
    browser = await page.context.new_cdp_session(page)
    # These zones are more than a day apart, so their dates always differ.
    for zone, hours, path in [("-14", 14, "/profile"), ("+12", -12, f"{ann.path}/replay")]:
        await browser.send("Emulation.setTimezoneOverride", {"timezoneId": f"Etc/GMT{zone}"})
        await page.goto(site.url + path)
        time = page.locator("time")
        ended = datetime.fromtimestamp(float(await time.get_attribute("data-at")), UTC)
        assert abs(ended.timestamp() - site.host.clock.now()) < 600
        day = ended + timedelta(hours=hours)
        await expect(time).to_have_text(f"{day:%b} {day.day}, {day.year}")
    await browser.detach()
