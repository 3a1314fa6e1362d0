"""The replay and the profile, in a real browser."""

from types import SimpleNamespace

from playwright.async_api import expect

from tests.web.browsing import DESKTOP, button, one_loop, place, serious_faults
from tests.web.finishing import fetch, finished, seen_by, story

pytestmark = one_loop

HOSTILE = "</script><img src=x onerror=a()>"


async def scrolls_sideways(page):
    return await page.evaluate("document.documentElement.scrollWidth > innerWidth")


async def test_a_classic_game_is_stepped_through_every_way(site, visit):
    (ann,) = await finished(site, "classic", "Ann")
    page = await visit(f"{ann.path}/replay", size=DESKTOP)
    slider, chapter = page.get_by_role("slider"), page.locator('#chapters [aria-current="true"]')
    await expect(page.locator("#table-view .seat .face .emblem")).to_have_count(6)
    await button(page, "Step forward").click()
    await expect(page.locator("#announcer")).to_contain_text("Night falls")
    await page.keyboard.press("ArrowRight")
    await expect(slider).to_have_value("2")
    await page.keyboard.press("Shift+ArrowRight")
    await expect(chapter).to_have_text("Day 1")
    await expect(page.locator("body")).to_have_attribute("data-look", "day")
    await button(page, "Step back").click()
    await expect(chapter).to_have_text("Night 1")
    await expect(page.locator("#chart b").first).to_have_text("–")

    await page.locator(".strip").first.click(position={"x": 1, "y": 5})
    await expect(chapter).to_have_text("Day 1")
    await expect(page.locator("#chart")).to_contain_text("%")
    await page.get_by_text("The figures").click()
    await expect(page.get_by_role("rowheader")).to_have_count(6)
    assert await serious_faults(page) == []

    replay = await story(site, ann.path)
    tables = [replay["tables"][step["table"]] for step in seen_by(replay, 0)]
    vote = next(n for n, table in enumerate(tables) if table["ballots"])
    await slider.fill(str(vote))
    cast = [ballot for ballot in tables[vote]["ballots"] if ballot["choice"] != "pass"]
    await expect(page.locator(".arrows g")).to_have_count(len(cast))
    await button(page, "Game over").click()
    await expect(page.locator(".seat.dead")).to_have_count(
        sum(seat["dead"] for seat in ann.table["seats"])
    )
    async with page.expect_download() as saved:
        await page.get_by_role("link", name="Download as JSON").click()
    assert (await saved.value).suggested_filename.startswith("wolfmoot-classic-")


async def test_one_nights_cards_move_and_a_seat_sees_only_what_it_saw(site, visit):
    (ann,) = await finished(site, "one-night", HOSTILE, commands=("addbot 5",), says=HOSTILE)
    page = await visit(f"{ann.path}/replay", "?lang=ko", reduced_motion="no-preference")
    steps = seen_by(await story(site, ann.path), 0)
    at = next(n for n, step in enumerate(steps) if n and "cards" in step)
    card = next(card for card in steps[at]["cards"] if card["origin"] != card["place"])
    for step, where in ((at - 1, "origin"), (at, "place")):
        await page.get_by_role("slider").fill(str(step))
        face = place(page, card[where]).locator(".face use")
        await expect(face).to_have_attribute("href", f"#role-{card['face']}")
    assert await page.evaluate("document.getAnimations().some(({id}) => id === 'move')")

    await page.emulate_media(reduced_motion="reduce")
    await page.get_by_role("combobox").select_option("1")
    await expect(page.locator('#chapters [aria-current="true"]')).to_have_text("1일차 밤")
    await button(page, "1일차 낮").click()
    pictured = await page.locator("#table-view [data-place]:has(.emblem)").evaluate_all(
        "places => places.map((place) => place.dataset.place)"
    )
    assert set(pictured) == {"1", *(seen["place"] for seen in ann.you["shown"])}
    await page.keyboard.press("Shift+ArrowRight")
    await page.keyboard.press("ArrowLeft")
    await expect(page.locator(".said.mine p").first).to_have_text(HOSTILE)
    await expect(place(page, 1).locator(".name")).to_have_text(HOSTILE)
    await expect(page.locator("img")).to_have_count(0)
    assert await serious_faults(page) == []
    assert not await scrolls_sideways(page)

    step = await page.get_by_role("slider").input_value()
    await page.get_by_role("link", name="English").click()
    await expect(page.locator('#chapters [aria-current="true"]')).to_have_text("Day 1")
    await expect(page.get_by_role("slider")).to_have_value(step)
    await expect(page.get_by_role("combobox")).to_have_value("1")
    await page.get_by_role("link", name="Back to the table").click()
    await expect(page.locator(".outcome")).to_be_visible()


async def test_a_profile_leads_to_a_replay_and_can_be_forgotten(site, visit):
    (ann,) = await finished(site, "one-night", "Zephyrine", commands=("addbot 2",))
    page = await visit(SimpleNamespace(cookie=ann.cookie, path="/"))
    await page.get_by_role("link", name="My profile").click()
    await page.get_by_label("Nickname").fill(HOSTILE)
    await button(page, "Save").click()
    await expect(page.get_by_role("heading", level=1)).to_have_text(HOSTILE)
    assert await serious_faults(page) == []
    assert not await scrolls_sideways(page)
    await page.get_by_role("link", name="Replay").click()
    await expect(place(page, 1)).to_contain_text("Zephyrine")

    await page.goto(f"{site.url}/profile")
    await page.get_by_text("Forget me", exact=True).click()
    await button(page, "Yes, forget me").click()
    await expect(page.get_by_role("alert")).to_contain_text("forgotten you")
    await expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    assert await serious_faults(page) == []
    assert "Zephyrine" not in (await fetch(site, f"{ann.path}/replay"))[1]
    await page.get_by_role("link", name="Find a seat").click()
    await expect(page.get_by_label("Your name")).to_be_empty()
