"""The table's page, one part at a time."""

import re

from playwright.async_api import expect

from tests.web.browsing import COUNT_TONES, DESKTOP, button, one_loop, place
from tests.web.games import Party
from tests.web.serving import text

pytestmark = one_loop


async def test_the_card_is_face_down_until_held_and_any_rule_can_be_read(site, visit):
    party = await Party.deal(site)
    page = await visit(party.the("witch"))
    card = page.locator(".role-card")
    await page.locator("#card").hover()
    await expect(card).to_have_count(0)
    await page.mouse.down()
    await expect(card).to_contain_text("antidote")
    await expect(card).to_contain_text("You win when every wolf is dead")
    await expect(card).to_contain_text("A god is a good player with a power. At this table: Seer")
    # A hold is told from a tap by its length, so only time can end it.
    await page.evaluate("new Promise((held) => setTimeout(held, 300))")
    await page.mouse.up()
    await expect(card).to_have_count(0)
    await expect(page.get_by_text("First, look at your card.")).to_have_count(0)
    await button(page, "First game? See how to play").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The deal.")
    await expect(page.get_by_role("dialog")).to_contain_text("You win when every wolf is dead")
    await page.keyboard.press("Escape")
    await button(page, "Roles").click()
    await expect(page.locator(".rule")).to_have_count(len(party.host.parts["roles"]))


async def test_a_turn_changes_the_title_and_chimes_unless_muted(site, visit):
    party = await Party.deal(site)
    villager = party.the("villager")
    page = await visit(villager, script=COUNT_TONES)
    await page.locator("#card").click()
    await expect(page).to_have_title("Night · Wolfmoot")
    await party.play_to(lambda: villager.prompt("speak"))
    await expect(page).to_have_title(re.compile("Your turn · Speeches"))
    assert await page.evaluate("tones") == 2
    await page.keyboard.press("Escape")
    await button(page, "Menu").click()
    await button(page, "Sound on your turn").click()
    await party.play_to("vote")
    await expect(page).to_have_title(re.compile("Your turn · Exile vote"))
    assert await page.evaluate("tones") == 2


async def test_ballots_are_secret_then_drawn_as_arrows(site, visit):
    party = await Party.deal(site)
    await party.play_to("vote")
    wolf = party.the("werewolf")
    page = await visit(party.host.path)
    for client in party.clients:
        await client.answer("vote", "pass" if client is wolf else wolf.seat)
    await expect(page.locator(".pip.answered")).to_have_count(6)
    await expect(page.locator(".arrows g")).to_have_count(0)
    await site.wait(5)
    await expect(page.locator(f'.arrows g[data-key$=">{wolf.seat}"]')).to_have_count(5)
    await expect(place(page, wolf.seat).locator(".tally")).to_have_text("5")
    await expect(page.locator(".tag.ballot")).to_contain_text([f"→{wolf.seat}"] * 5)
    await expect(page.locator("#headline")).to_contain_text("is exiled")
    await expect(page.get_by_label("Your message")).to_be_disabled()


async def test_talk_shows_what_was_heard_and_the_menu_says_it_without_typing(site, visit):
    party = await Party.deal(site)
    await party.play_to("speak")
    page = await visit(party.host)
    # A night against computer players alone can be over before the page has loaded.
    await expect(page.get_by_text("First, look at your card.")).to_be_visible()
    await page.get_by_label("Your message").fill("i think bo is a wolf")
    await button(page, "Send").click()
    await expect(page.locator(".understood")).to_contain_text(re.compile("Heard as: .*#2 Bo"))
    for label in ("Say it without typing", "I am the…", "Seer"):
        await button(page, label).click()
    await expect(page.locator(".said.mine").nth(1)).to_contain_text("I am the Seer")


async def test_hostile_names_and_talk_stay_text(site, visit):
    names = ("<img src=x onerror=alert(1)>", "</script><b>x", "**{ $seat }**", "`\ue001`", "@here")
    party = await Party.deal(site, "classic", 6, names=(*names, "<!channel>"))
    await party.play_to("speak")
    said = '<a href="/">**click**</a> {{ 7*7 }} \ue001'
    await party.clients[1].do("talk", text=said)
    page = await visit(party.host, size=DESKTOP)
    await expect(page.locator(".said p")).to_have_text(said)
    for seat, name in enumerate(names[:3], 1):
        await expect(place(page, seat).locator(".name")).to_have_text(name)
        await expect(page.locator(".told", has_text="speaking order")).to_contain_text(name)
    await expect(page.locator("img, #feed a, .said b, .name b")).to_have_count(0)


async def test_the_den_and_the_dead_each_have_a_chat_of_their_own(site, visit):
    party = await Party.deal(site, "classic", 7)
    (mate, wolf), victim = party.every("werewolf"), party.the("villager")
    den, grave = await visit(wolf), await visit(victim)
    await den.get_by_placeholder("Tell the pack").fill("This one.")
    await button(den, "Send").click()
    await mate.answer("kill", victim.seat)
    await expect(den.locator(".arrows g")).to_have_count(1)
    await den.get_by_label("Your message").fill("Half a thought")
    await party.play_to("speak", kill=victim)
    await expect(den.locator("body")).to_have_attribute("data-look", "day")
    await expect(den.get_by_placeholder("Tell the table")).to_have_value("")
    await expect(den.get_by_label("Your message")).not_to_be_focused()
    await den.get_by_label("Who hears it").select_option("den")
    await expect(den.get_by_placeholder("Tell the pack")).to_have_value("Half a thought")
    await party.play_to(lambda: wolf.prompt("speak"))
    await expect(den.get_by_placeholder("Tell the table")).to_have_value("")
    await grave.get_by_placeholder("Talk with the dead").fill("Alas.")
    await button(grave, "Send").click()
    await expect(grave.locator(".said")).to_have_text([re.compile("The dead only.*Alas.")])
    await site.settle()
    assert [text(item["lines"]) for item in mate.feed if "seat" in item] == ["This one."]


async def test_a_lost_connection_is_shown_and_mends_itself(site, visit):
    party = await Party.deal(site)
    await party.play_to("vote")
    page = await visit(party.host)
    await expect(page.locator('[data-kind="vote"]')).to_be_visible()
    told = await page.locator("#feed > *").count()
    await site.surface.stop()
    await expect(page.locator("#connection")).to_contain_text("Connection lost")
    await page.get_by_label("Your message").fill("Still there?")
    await button(page, "Send").click()
    await expect(page.get_by_role("alert")).to_contain_text("may not have arrived")
    await expect(page.get_by_label("Your message")).to_have_value("Still there?")
    await site.restart()
    await expect(page.locator("#connection")).to_be_empty()
    await place(page, 2).click()
    await expect(place(page, 1).locator(".answered")).to_be_visible()
    await expect(page.locator("#feed > *")).to_have_count(told)


async def test_a_seat_passes_to_a_computer_player_and_is_taken_back(site, visit):
    party = await Party.deal(site)
    ann, bo, *_ = party.clients
    page = await visit(ann)
    await party.play_to(lambda: party.table["seats"][0]["computer"], but=[ann])
    await expect(page.locator("#doing")).to_contain_text("A computer player is holding your seat")
    assert [seat["seat"] for seat in bo.table["seats"] if seat["host"]] == [2]
    await button(page, "I'm back").click()
    await expect(place(page, 1)).not_to_have_accessible_name(re.compile("computer player"))
    await expect(page.locator("dialog[open]")).to_have_count(0)
    await button(page, "Menu").click()
    await expect(page.get_by_role("link", name="My profile")).to_have_attribute("href", "/profile")
    await button(page, "Let a bot play for me").click()
    await expect(place(page, 1)).to_have_accessible_name(re.compile("computer player"))


async def test_settings_are_one_form_with_presets_and_a_board_is_one_choice(site, visit):
    ann, bo = await site.table("classic", "Ann", "Bo")
    page = await visit(ann, size=DESKTOP)
    await button(page, "Choose a board").click()
    await button(page, "Seer, Witch, Hunter, Idiot", exact=False).click()
    await expect(page.locator(".vacant")).to_have_count(10)
    await button(page, "Settings").click()
    vote = page.get_by_label("Vote time")
    await button(page, "Quick game").click()
    await expect(vote).to_have_value("30")
    await vote.fill("2")
    await vote.press("Tab")
    await expect(page.locator("#settings-status")).to_contain_text(
        re.compile(r"^Vote time \(seconds\) takes .* 86,400")
    )
    await expect(vote).to_have_value("30")
    await page.get_by_label("Reveal on death").select_option("true")
    await expect(page.locator("#settings-status")).to_contain_text("Reveal on death: on")
    await site.settle()
    values = {dial["name"]: dial["value"] for dial in bo.table["settings"]}
    assert values.items() >= {"vote_time": "30", "reveal_on_death": "true"}.items()


async def test_the_language_switch_is_remembered(site, visit):
    (host,) = await site.table("classic", "Ann")
    page = await visit(host)
    await button(page, "Menu").click()
    await page.get_by_role("link", name="한국어").click()
    await expect(page.locator("#doing")).to_contain_text("방장")
    await expect(page).to_have_url(site.url + host.path)
    await page.goto(site.url)
    await expect(page.locator("html")).to_have_attribute("lang", "ko")
