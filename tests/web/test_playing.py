"""Whole games, played in real browsers by tapping what a person would tap."""

import re

from playwright.async_api import expect

from tests.web.browsing import DESKTOP, button, one_loop, place
from tests.web.games import MOVING, Party, due, first
from tests.web.serving import text

pytestmark = one_loop


async def shadow(site, page):
    """A socket with this page's cookie, which tells the test what the page should be showing."""
    cookies = {cookie["name"]: cookie["value"] for cookie in await page.context.cookies()}
    path = page.url.removeprefix(site.url)
    return await site.connect(path, {"Cookie": f"wolfmoot={cookies['wolfmoot']}"})


async def tap_an_answer(page, client):
    """The last seat on offer, or else the first button. A witch poisons nobody."""
    prompt = due(client)
    panel = page.locator(f'.prompt[data-key="{prompt["id"]}"]')
    await expect(panel).to_be_visible()
    seats = [c for c in prompt["choices"] if c.isdecimal() and c != str(client.seat)]
    if seats and prompt["kind"] != "potion":
        for seat in seats[-2 if seats[-1] in prompt["paired"] else -1 :]:
            await place(page, seat).click()
        if not prompt["changeable"]:
            await panel.locator(".confirm").click()
    elif "c1" in prompt["choices"]:
        await place(page, "c1").click()
        await panel.locator(".confirm").click()
    else:
        await panel.locator("[data-choice]").first.click()
    while (now := due(client)) and now["id"] == prompt["id"]:
        await client.next_update()


async def play(site, pages, until):
    """`pages` maps each person's shadow to their page."""
    for _ in range(1_000):
        await site.settle()
        if until():
            return
        assert next(iter(pages)).table["stage"] == "playing"
        if client := next(filter(due, pages), None):
            await tap_an_answer(pages[client], client)
        else:
            await site.wait(5)
    raise AssertionError("The game is stuck")


async def test_three_browsers_play_from_the_home_page_to_a_rematch(site, visit):
    ann = await visit(size=DESKTOP)
    await ann.get_by_label("Your name").fill("Ann")
    await button(ann, "New table", exact=False).first.click()
    await expect(ann.get_by_role("img", name="QR code")).to_be_visible()
    link = (await ann.get_by_label("This table's link", exact=True).input_value()).removeprefix(
        site.url
    )
    bo, cy = await visit(link, locale="ko"), await visit(link, locale="zh-TW")
    for seat, page, name, join in [(2, bo, "보라", "참가"), (3, cy, "小慈", "加入")]:
        await page.locator("#join input").fill(name)
        await button(page, join).click()
        await expect(place(ann, seat)).to_contain_text(name)
    await ann.locator('[data-key$=" fill"]').click()
    await expect(place(ann, 6)).to_be_visible()
    await button(ann, "Start", exact=False).click()
    await expect(bo.locator("body")).to_have_attribute("data-look", "night")
    pages = {await shadow(site, page): page for page in (ann, bo, cy)}
    host, reloader, _ = pages

    await play(site, pages, until=lambda: any(one.prompt("vote") for one in pages))
    await expect(bo.locator("body")).to_have_attribute("data-look", "day")
    await bo.reload()
    await expect(place(bo, 2)).to_have_class(re.compile("mine"))
    told = [item for item in reloader.feed if item["lines"]]
    await expect(bo.locator("#feed > *")).to_have_count(len(told))

    await play(site, pages, until=lambda: host.table["stage"] == "over")
    await expect(ann.locator(".outcome")).to_have_text(host.table["ending"]["title"])
    await expect(cy.locator(".outcome")).to_contain_text("獲勝")
    # The feed tells a screen reader who won. The eye reads it once, in the heading.
    await expect(cy.locator("#feed .unseen")).to_contain_text("獲勝")
    await expect(cy.locator("#story, #feed > :not(.unseen)").get_by_text("獲勝")).to_have_count(0)
    await expect(cy.locator(".seat .face .emblem")).to_have_count(6)
    await expect(ann.get_by_role("link", name="Replay")).to_have_attribute("href", f"{link}/replay")

    await bo.locator('#doing [data-key$=" rematch"]').click()
    await expect(bo.locator("#invite")).to_be_visible()
    await button(ann, "Go to the rematch").click()
    await expect(ann.locator("#join input")).to_have_value("Ann")
    await button(ann, "Join").click()
    await expect(place(bo, 2)).to_contain_text("Ann")


async def test_play_now_is_one_click_from_a_game_with_five_computer_players(site, visit):
    page = await visit()
    await button(page, "Play now", exact=False).first.click()
    await expect(page.get_by_text("First, look at your card.")).to_be_visible()
    await expect(button(page, "computer player", exact=False)).to_have_count(5)
    await button(page, "Begin without looking").click()
    await expect(button(page, "Begin without looking")).to_be_hidden()
    me = await shadow(site, page)
    await play(site, {me: page}, until=lambda: me.table["stage"] == "over")
    await expect(page.locator("#doing")).to_contain_text(me.you["hint"])
    await expect(page.locator(".said").first).to_be_attached()


async def test_one_night_from_the_deck_builder_to_the_moving_cards(site, visit):
    clients = await site.table("one-night", "Ann", "Bo", "Cy", commands=["set night quick", MOVING])
    page = await visit(clients[0], reduced_motion="no-preference")
    deck = page.locator("#doing")
    await expect(deck).to_contain_text("7 of 6")
    for left, role in [(6, "Seer"), (5, "Villager"), (4, "Villager")]:
        await button(page, f"One fewer: {role}").click()
        await expect(deck).to_contain_text(f"{left} of 6")
    await button(page, "Start", exact=False).click()
    await expect(page.get_by_role("alert")).to_contain_text("2")
    for copies in range(2):
        await button(page, f"Mason ×{copies}").click()
        await expect(button(page, f"Mason ×{copies + 1}")).to_be_visible()
    await button(page, "Robber ×1").click()
    await expect(page.get_by_role("alert")).to_contain_text("at most 1 of the Robber")
    await button(page, "Start", exact=False).click()
    await expect(page.locator("#card")).to_be_visible()
    party = Party(site, clients)
    await site.settle()
    await party.play_to("discuss", rob=first("rob"), swap=first("swap", 2))
    await button(page, "Ready to vote").click()
    await expect(place(page, 1).locator(".answered")).to_be_visible()
    await button(page, "Not ready after all").click()
    await expect(place(page, 1).locator(".answered")).to_be_hidden()
    await button(page, "Ready to vote").click()
    await expect(place(page, 1).locator(".answered")).to_be_visible()
    await site.settle()
    await party.finish()

    cards = party.table["ending"]["cards"]
    moved = [card["place"] for card in cards if card["origin"] != card["place"]]
    assert moved
    for card in cards:
        face = place(page, card["place"]).locator(".face use")
        await expect(face).to_have_attribute("href", f"#role-{card['face']}")
    moving = await button(page, "Watch the cards move").evaluate("""(button) => {
        button.click();
        return document.getAnimations().map(({ effect }) => effect.target)
            .filter((part) => part.matches(".face"))
            .map((face) => face.closest("button").dataset.place);
    }""")
    assert sorted(moving) == sorted(moved)
    await expect(page.locator("#story")).to_contain_text(text(party.table["ending"]["lines"][-1:]))


async def tab_to(page, target):
    await expect(target).to_be_visible()
    for _ in range(30):
        if await target.evaluate("(target) => target === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


async def test_a_keyboard_is_enough(site, visit):
    party = await Party.deal(site)
    seer, wolf = party.the("seer"), party.the("werewolf")
    page = await visit(seer, size=DESKTOP)
    keys = page.keyboard
    await expect(page.locator("#announcer")).to_contain_text("Whom do you check")
    await tab_to(page, place(page, wolf.seat))
    await keys.press("Enter")
    await tab_to(page, page.locator("#card"))
    await keys.press("Space")
    await expect(page.locator(".role-card h2")).to_have_text("Seer")
    await keys.press("Escape")
    await expect(page.locator(".role-card")).to_have_count(0)
    await tab_to(page, page.locator(".confirm"))
    await keys.press("Enter")
    await expect(page.locator('[data-kind="check"]')).to_have_count(0)
    await site.settle()
    await party.play_to(lambda: seer.prompt("speak"))
    await expect(place(page, wolf.seat)).to_have_accessible_name(re.compile(", wolf$"))
    await tab_to(page, page.get_by_label("Your message"))
    await keys.type("Hi")
    await keys.press("Enter")
    await expect(page.locator(".said.mine")).to_contain_text("Hi")
    await party.play_to("vote")
    await expect(page.locator('[data-kind="vote"]')).to_be_visible()
    await tab_to(page, place(page, wolf.seat))
    await keys.press("Space")
    await expect(place(page, wolf.seat)).to_have_attribute("aria-pressed", "true")
    await expect(place(page, wolf.seat)).to_be_focused()
