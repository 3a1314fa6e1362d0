"""Playing in one room: what a neighbour can see of a phone, and what the narrator says."""

import re

from playwright.async_api import expect

from tests.web.browsing import COUNT_TONES, DESKTOP, button, one_loop, place
from tests.web.games import MOVING, Party

pytestmark = one_loop

RECORD_SPEECH = """window.spoken = [];
    speechSynthesis.speak = ({ text, lang }) => window.spoken.push([lang, text]);"""
SLOW_REMINDERS = """{
    const later = setTimeout;
    window.setTimeout = (call, wait) => later(call, wait >= 8000 ? wait * 100 : wait);
}"""
"""Screens are compared one after another, so none may move on by itself in between."""


async def read(page):
    """Gives what the button shows. A key keeps it down, where a finger would take time."""
    await page.locator("#peek").press("Enter")
    await expect(page.locator("#whisper p").first).to_be_visible()
    said = await page.locator("#whisper").inner_text()
    await page.keyboard.press("Enter")
    return said


async def tap(page, *keys):
    """Taps seats and keys, and then Confirm."""
    for key in (*keys, "Confirm"):
        await (button(page, key) if isinstance(key, str) else place(page, key.seat)).click()


async def assert_alike(pages):
    """`pages` maps clients to their pages. Only the clock and those clients' names are left out."""
    shots = set()
    for page in pages.values():
        await page.mouse.move(0, 0)
        own = [place(page, client.seat).locator(".name") for client in pages]
        shots.add((await page.screenshot(mask=[page.locator(".clock"), *own]), await page.title()))
    assert len(shots) == 1


async def open_phones(visit, *clients):
    pages = {one: await visit(one, script=COUNT_TONES + SLOW_REMINDERS) for one in clients}
    for page in pages.values():
        await expect(page.locator("#peek")).to_be_visible()
    return pages


async def test_night_screens_of_different_roles_differ_in_no_pixel(site, visit):
    party = await Party.deal(site, "classic", 6, "set in_person on")
    wolf, seer, witch, villager = map(party.the, ("werewolf", "seer", "witch", "villager"))
    mate = party.every("werewolf")[1]
    pages = await open_phones(visit, wolf, seer, witch, villager)
    await expect(pages[villager].get_by_role("timer")).to_be_visible()
    await assert_alike(pages)
    await pages[wolf].locator("#peek").click()
    await expect(pages[wolf].locator("#instruction")).to_contain_text("Keep your finger on")
    await tap(pages[wolf], villager)
    await site.settle()
    assert not wolf.prompt("kill")["answer"]
    first = await read(pages[wolf])
    assert first.startswith("Whom do you attack") and " den" not in first
    assert "Time left: 0:" in first and "A god is" in first
    assert "Whom do you check" in await read(pages[seer])
    assert "Nothing is asked of you" in await read(pages[witch])
    assert "You win when every wolf is dead" in await read(pages[villager])
    for one, page in pages.items():
        await tap(page, seer if one is seer else villager)
        await expect(page.locator("#instruction")).to_contain_text("hold the button once more")
    await assert_alike(pages)
    assert f"not taken. You cannot choose this: {seer.seat} " in await read(pages[seer])
    await tap(pages[seer], villager)
    await mate.answer("kill", villager.seat)
    await site.settle()
    assert witch.prompt("potion") and not seer.prompt("check")
    await assert_alike(pages)
    result = await read(pages[seer])
    assert result.startswith(f"Your answer was taken: {villager.seat} ")
    assert f"#{villager.seat} " in result and "is good" in result and "🔮" not in result

    # Tapping the victim after the antidote's letter must not turn it into poison.
    assert "A = Use the antidote" in await read(pages[witch])
    await tap(pages[witch], "A", villager)
    await expect(pages[wolf].locator("#feed")).to_contain_text("nobody died")
    await expect(pages[wolf].locator("#doing")).to_contain_text("see what you learned")
    await expect(pages[wolf].locator("#rooms:visible, .den:visible, .pip.seen")).to_have_count(0)
    await expect(pages[seer].locator("#results:visible, .private:visible, .secret")).to_have_count(
        0
    )
    assert [await page.evaluate("tones") for page in pages.values()] == [0] * 4


async def test_a_pretend_prompt_never_turns_real_and_poison_takes_its_own_letter(site, visit):
    party = await Party.deal(site, "classic", 6, "set in_person on")
    witch, wolf, victim = map(party.the, ("witch", "werewolf", "villager"))
    page = await visit(witch)
    assert "Nothing is asked of you" in await read(page)
    await party.play_to("potion", kill=victim)
    await tap(page, "B", wolf)
    assert "Save #" in await read(page)
    await tap(page, victim)
    assert "not taken. A seat alone is no answer" in await read(page)
    assert witch.prompt("potion")
    await tap(page, "B", wolf)
    await expect(page.locator(".seat.dead")).to_have_count(2)
    await expect(place(page, wolf.seat)).to_have_class(re.compile("dead"))

    await page.locator("#card").press("Enter")
    await expect(page.locator(".plain-card")).to_contain_text("you poisoned")
    await expect(page.locator("#face :is(svg, b)")).to_have_count(0)


async def test_one_nights_screens_are_alike_too(site, visit):
    party = await Party.deal(site, "one-night", 5, MOVING + ", tanner", "set in_person on")
    swapper = await party.play_to("swap")
    other = next(client for client in party.clients if client is not swapper)
    pages = await open_phones(visit, swapper, other)
    two = [client for client in party.clients if client not in pages][:2]
    for page in pages.values():
        await read(page)
        await tap(page, *two)
    await assert_alike(pages)
    assert "You exchange the cards" in str(await party.play_to("discuss") and swapper.you["known"])


async def test_everyone_has_the_button_for_a_power_and_a_knights_is_real(site, visit):
    party = await Party.deal(site, "classic", 9, "set in_person on")
    await party.play_to("speak")
    wolf, knight = party.the("werewolf"), party.the("knight")
    villager = next(one for one in party.every("villager") if not one.prompt("speak"))
    pages = {one: await visit(one) for one in (villager, knight)}
    for page in pages.values():
        await button(page, "Menu").click()
        await expect(page.get_by_text("Duel")).to_have_count(0)
        await button(page, "Use a power in secret…").click()
    for page in pages.values():
        await read(page)
        await tap(page, wolf)
    await expect(place(pages[villager], wolf.seat)).to_have_class(re.compile("dead"))
    await expect(pages[villager].locator(".seat.dead")).to_have_count(1)


async def test_the_dead_look_alike_while_one_of_them_may_shoot(site, visit):
    party = await Party.deal(site, "classic", 9, "set board hunter9", "set in_person on")
    hunter, poisoned = party.the("hunter"), party.the("villager")
    await party.play_to("shoot", kill=hunter, potion=poisoned)
    pages = await open_phones(visit, hunter, poisoned)
    await assert_alike(pages)
    assert "You have one shot" in await read(pages[hunter])


async def test_a_shared_screen_narrates_the_night_the_ending_and_the_next_game(site, visit):
    party = await Party.deal(site, "classic", 6, "set in_person on")
    wolf = party.the("werewolf")
    page = await visit(wolf, "?shared", size=DESKTOP, script=RECORD_SPEECH)

    async def hears(words):
        await page.wait_for_function("words => String(spoken).includes(words)", arg=words)

    await expect(page.locator("#feed")).to_contain_text("pick up your phone")
    await expect(page.get_by_role("timer")).to_be_visible()
    await expect(page.locator("#card:visible, .den, .private, .seat.open")).to_have_count(0)
    await button(page, "Narrate").click()
    await party.play_to("speak")
    await hears("you have the floor")
    assert re.search("put your phone down.*nobody died", await page.evaluate("String(spoken)"))
    await party.finish(vote=party.the("seer"), kill=party.the("witch"))
    await hears("Every god is dead")
    spoken = await page.evaluate("spoken.splice(0)")
    assert {language for language, _ in spoken} == {"en"}
    assert "close your eyes" not in str(spoken) and "Who was who" not in str(spoken)

    code = (await party.host.do("command", text="again"))["table"]
    await expect(page).to_have_url(f"{site.url}/t/{code}?shared")
    await expect(page.locator("#link")).to_have_value(f"{site.url}/t/{code}")
    await (await site.connect(f"/t/{code}", party.host.cookie)).do("command", text="start")
    await hears("pick up your phone")
