"""The table on a phone: where things lie, what a finger hits, and what helps a player think."""

import re

from playwright.async_api import expect

from tests.web.browsing import button, one_loop, place, small_targets
from tests.web.games import NAMES, Party

pytestmark = one_loop

LONG_NAMES = ("Christopher", "Christophe", "Wolfgang Amadeus Hohenzollern II", *NAMES[3:])
UPRIGHT = [(320, 568), (360, 640), (390, 844)]
ON_ITS_SIDE = [(640, 360), (568, 320)]
KEYBOARD_UP = [(360, 340)]
LAPTOP = (1366, 640)
EVERY_TAG = {"badge", "claim", "accused", "cleared", "secret", "mark", "tally", "ballot", "status"}

CROWD_EVERY_SEAT = """() => {
    const parts = [".portrait > *", ".tags > :first-child > *", ".tags > :last-child > *"];
    for (const part of parts) {
        const all = [...document.querySelectorAll(`.seat ${part}`)];
        const kinds = new Map(all.map((one) => [one.className, one]));
        for (const seat of document.querySelectorAll(".seat")) {
            const parent = seat.querySelector(part.replace(" > *", ""));
            for (const [kind, one] of kinds)
                if (![...parent.children].some((own) => own.className === kind))
                    parent.append(one.cloneNode(true));
        }
    }
    return [...document.querySelector(".seat").querySelectorAll(".pip, .tag")]
        .map((one) => one.className);
}"""
"""Copies each kind of tag that is on the table to every seat, and lists the kinds."""
MISSES = """() => [...document.querySelectorAll(".seat")].flatMap((seat) =>
    [...seat.querySelectorAll(".portrait, .name")].flatMap((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        for (let x = left + 1; x < right; x += 3)
            for (let y = top + 1; y < bottom; y += 3)
                if (document.elementFromPoint(x, y)?.closest(".seat") !== seat)
                    return [[seat.dataset.place, x, y]];
        return [];
    }))"""
OUT_OF_VIEW = """() => [...document.querySelectorAll(".seat, .prompt, .prompt button, #say input")]
    .filter((part) => {
        const { left, right, top, bottom, height } = part.getBoundingClientRect();
        return !height || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    }).map((part) => part.outerHTML.slice(0, 80))"""
TALK_SHARE = 'document.querySelector("#talk").offsetHeight / innerHeight'


async def resize(page, width, height):
    await page.set_viewport_size({"width": width, "height": height})
    await expect(page.locator("body")).to_have_css("height", f"{height}px")
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")


async def test_twelve_seats_the_prompt_and_the_talk_fit_and_each_tap_hits_its_seat(site, visit):
    party = await Party.deal(site, "classic", 12, "set board white_king12", names=LONG_NAMES)
    seer, (wolf, mate, _), villager = (
        party.the("seer"),
        party.every("werewolf"),
        party.the("villager"),
    )
    rivals = (seer, wolf)
    await party.play_to("speak", check=mate, stand=lambda one: "yes" if one in rivals else "pass")
    await seer.do("talk", text=f"I am the seer, and {mate.seat} is a wolf.")
    await wolf.do("talk", text=f"I am the seer, and {mate.seat} is good.")
    await party.play_to("direction", vote=seer)
    await party.play_to(lambda: mate.prompt("speak"))

    # A wolf's own speech is the fullest: it has the button to self-destruct too.
    page = await visit(mate)
    for _ in range(2):
        await page.locator("#card").press("Enter")
    for size in (*UPRIGHT, *ON_ITS_SIDE, *KEYBOARD_UP):
        await resize(page, *size)
        assert await page.evaluate(OUT_OF_VIEW) + await small_targets(page) == [], size
        assert await page.evaluate(TALK_SHARE) >= 0.4, size
        await expect(page.locator("#feed > :last-child")).to_be_in_viewport()
    await resize(page, 320, 568)
    ends = [place(page, seat).locator(".name > :last-child") for seat in (1, 2)]
    assert [await end.inner_text() for end in ends] == ["her", "phe"]
    for end in ends:
        await expect(end).to_be_in_viewport(ratio=1)

    await party.play_to("vote")
    await party.play_to("last_words", vote=lambda one: villager if one is not villager else seer)
    page = await visit(seer)
    await place(page, wolf.seat).click()
    await button(page, "Wolf").click()
    await button(page, "Close").click()
    for size in (*UPRIGHT, LAPTOP):
        await resize(page, *size)
        kinds = " ".join(await page.evaluate(CROWD_EVERY_SEAT)).split()
        assert set(kinds) >= EVERY_TAG
        assert await page.evaluate(MISSES) == [], size


async def test_a_seats_sheet_the_ballots_and_a_private_result_outlast_a_reload(site, visit):
    party = await Party.deal(site, "classic", 9)
    seer, wolf, villager = map(party.the, ("seer", "werewolf", "villager"))
    page = await visit(seer)
    await party.play_to("speak", check=wolf)
    await wolf.do("talk", text=f"I am the seer, and {villager.seat} is a wolf.")
    await wolf.do("talk", text="I am the witch.", where="den")
    await party.play_to("vote")
    await place(page, wolf.seat).click()
    await expect(page.locator(".choice")).to_have_text(f"Your choice: {label(party, wolf)}")
    await party.play_to("last_words", vote=lambda one: seer if one is villager else villager)

    await expect(place(page, wolf.seat).locator(".claim")).to_have_text("“Seer”")
    await expect(place(page, villager.seat).locator(".claim.accused")).to_contain_text(
        f"{wolf.seat}"
    )
    await place(page, wolf.seat).click()
    sheet = page.get_by_role("dialog")
    await expect(sheet.locator(".said")).to_have_text([re.compile("I am the seer")])
    await expect(sheet.locator(".told")).to_contain_text(f"→ {label(party, villager)}")
    await button(page, "Wolf").click()
    await page.reload()
    await expect(place(page, wolf.seat)).to_have_accessible_name(re.compile("your note: Wolf"))
    await place(page, villager.seat).click()
    await expect(sheet).to_contain_text("is exiled")
    await expect(sheet.locator(".claims")).to_contain_text(f"{label(party, wolf)}: “wolf”")
    await button(page, "Close").click()
    await button(page, "Votes").click()
    await expect(sheet).to_contain_text(re.compile("Day 1.*Exile vote.*gets 7"))
    await button(page, "Close").click()

    await expect(page.locator("#results")).to_contain_text("is a wolf")
    await button(page, "Got it").click()
    await page.reload()
    await expect(page.locator(".said")).to_be_attached()
    await expect(page.locator("#results")).to_be_hidden()


async def test_a_seers_last_word_on_a_seat_stands_until_they_give_up_the_role(site):
    party = await Party.deal(site)
    await party.play_to("speak")
    ann, bo, *_ = party.clients

    async def after(client, said):
        await client.do("talk", text=said)
        await site.settle()
        return party.table["seats"][0]["claim"], party.table["seats"][2]["reports"]

    assert await after(bo, "3 is a wolf.") == (None, [])
    assert await after(ann, "I am the seer. 3 is a wolf.") == ("seer", [{"seat": 1, "wolf": True}])
    assert await after(ann, "3 is good.") == ("seer", [{"seat": 1, "wolf": False}])
    assert await after(ann, "I am a villager.") == ("villager", [])


def label(party, client):
    return party.table["seats"][client.seat - 1]["label"]


async def test_saving_and_poisoning_are_separate_acts(site, visit):
    party = await Party.deal(site)
    victim, wolf = party.the("villager"), party.the("werewolf")
    page = await visit(await party.play_to("potion", kill=victim))
    await expect(button(page, "Use the antidote")).to_be_visible()
    await expect(page.locator(".seat.open, .confirm")).to_have_count(0)
    await button(page, "Poison someone…").click()
    await expect(button(page, "Use the antidote")).to_have_count(0)
    await place(page, victim.seat).click()
    await button(page, "Back").click()
    await button(page, "Poison someone…").click()
    await expect(page.locator(".confirm")).to_be_disabled()
    await place(page, wolf.seat).click()
    await button(page, f"✓ Poison {label(party, wolf)}").click()
    await expect(page.locator("#results")).to_contain_text("you poisoned")
