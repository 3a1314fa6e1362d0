"""Walks through every screen. At each, `look(name, page)` is awaited."""

from playwright.async_api import expect

from tests.web.browsing import place
from tests.web.games import MOVING, NAMES, Party, first
from tests.web.serving import new_cookie

LONG_NAMES = ("Ann", "Wolfgang Amadeus Hohenzollern II", "陳小明", "김민준", *NAMES[4:])


class Guide:
    """One page, which becomes each viewer in turn."""

    def __init__(self, site, page, look):
        self.site, self.page, self._look = site, page, look

    async def be(self, client, query="", path=None):
        cookie = (client.cookie if client else new_cookie())["Cookie"].split("=")[1]
        cookies = [{"name": "wolfmoot", "value": cookie, "url": self.site.url}]
        await self.page.context.add_cookies(cookies)
        await self.page.goto(self.site.url + (path or client.path) + query)
        await expect(self.page.locator("body[data-stage]")).to_be_visible()

    async def look(self, name, once="main"):
        await expect(self.page.locator(once).first).to_be_visible()
        await self._look(name, self.page)

    async def dialog(self, name, *clicks, keys=None, once="dialog[open]"):
        if keys:
            await self.page.locator(keys).press("Enter")
        for selector in clicks:
            await self.page.locator(selector).first.click()
        await self.look(name, once)
        await self.page.keyboard.press("Escape")


def pressing(command):
    return f'button[data-key$=" {command}"]:visible'


def asking(kind):
    return f'[data-kind="{kind}"]'


async def before_the_deal(guide):
    site, page = guide.site, guide.page
    await guide.look("home")
    await page.goto(f"{site.url}/t/nothing")
    await guide.look("missing")
    host, _ = await site.table("classic", "Ann", "Bo", commands=["addbot 2"])
    await guide.be(host)
    await guide.look("lobby")
    await guide.dialog("settings", "#open-settings")
    await guide.dialog("roles", "#open-roles")
    await guide.be(None, path=host.path)
    await guide.look("invited", "#join")
    (host,) = await site.table("one-night", "Ann", commands=["addbot 4"])
    await guide.be(host)
    await guide.look("deck builder")
    await guide.be(host, "?shared")
    await guide.look("shared lobby")
    await host.do("command", text="cancel")
    await guide.look("closed", '[data-stage="closed"]')


async def a_crowded_night(guide):
    party = await Party.deal(guide.site, "classic", 12, "set board white_king12", names=LONG_NAMES)
    wolf, other, *_ = party.every("werewolf")
    victim = party.the("villager")
    await guide.be(wolf)
    await other.answer("kill", victim.seat)
    await other.do("talk", text="This one, I think.", where="den")
    await guide.look("den", ".said.den")
    await guide.dialog("role card", "#card", once=".role-card")
    await guide.be(await party.play_to("potion", kill=victim))
    await guide.look("witch")
    await guide.page.locator(".act").click()
    await place(guide.page, wolf.seat).click()
    await guide.look("poison", ".confirm:enabled")
    await party.play_to("stand")
    await guide.look("election", asking("stand"))
    rivals = (party.the("seer"), wolf)
    await party.play_to("vote", stand=lambda client: "yes" if client in rivals else "pass")
    await guide.be(await party.play_to("direction", vote=rivals[0]))
    await guide.look("sheriff")
    await party.play_to("speak")
    await guide.be(party.the("knight"))
    await guide.page.locator(".offer").click()
    await place(guide.page, wolf.seat).click()
    await guide.look("duel", asking("duel"))
    await party.the("knight").answer("duel", wolf.seat)
    await party.host.do("command", text="pause")
    await guide.look("paused", '[data-look="night"]')


async def a_day(guide):
    party = await Party.deal(guide.site, "classic", 9, "set board hunter9", "set self_destruct off")
    seer, wolf, hunter = map(party.the, ("seer", "werewolf", "hunter"))
    victim = party.the("villager")
    await guide.be(seer)
    await place(guide.page, wolf.seat).click()
    await guide.look("seer", ".confirm:enabled")
    await party.play_to(lambda: seer.prompt("speak"), kill=victim, check=wolf)
    await seer.do("talk", text=f"I am the seer, and {wolf.seat} is a wolf.")
    await guide.look("speech", ".understood")
    await guide.dialog("menu", "#open-menu")
    await party.play_to("vote")
    await wolf.answer("vote", hunter.seat)
    await place(guide.page, wolf.seat).click()
    await guide.look("vote", '.open[aria-pressed="true"]')
    living = [client for client in party.clients if client not in (victim, seer, wolf)]
    await party.play_to("speak", vote=lambda client: (wolf, hunter)[living.index(client) % 2])
    await guide.look("run-off", ".tally")
    await guide.dialog("ballots", "#open-ballots")
    await guide.dialog("seat", f'[data-place="{seer.seat}"]')
    await guide.be(await party.play_to("shoot", vote=hunter))
    await guide.look("shot")
    await hunter.answer("shoot", wolf.seat)
    await victim.do("talk", text="Well shot!", where="dead")
    await guide.look("dead", ".said.dead")
    await guide.be(seer)
    await seer.do("command", text="leave")
    await guide.look("away", pressing("join"))
    await seer.do("command", text="join")
    await party.finish(kill=seer, potion="pass", vote=party.the("witch"))
    await guide.look("ending", ".outcome")


async def one_night(guide):
    party = await Party.deal(guide.site, "one-night", 7, MOVING + ", sentinel, minion, tanner")
    await guide.be(await party.play_to("see"))
    for card in ("c1", "c3"):
        await place(guide.page, card).click()
    await guide.look("centre cards", ".confirm:enabled")
    await party.play_to("discuss", see=["c1", "c3"], rob=first("rob"), swap=first("swap", 2))
    await guide.look("discussion", asking("discuss"))
    await guide.dialog("tell", "#tell", once=pressing("tell claim"))
    await guide.be(party.host, "?shared")
    await guide.look("shared screen")
    await guide.be(None, path=party.host.path)
    await guide.look("onlooker")
    await guide.be(party.host)
    await party.finish(vote=lambda client: 2 if client.seat == 1 else 1)
    await guide.look("reveal", ".outcome")


async def one_room(guide):
    party = await Party.deal(guide.site, "classic", 6, "set in_person on")
    await guide.be(party.the("villager"))
    await guide.look("discreet screen", "#peek")
    await guide.be(await party.play_to("potion", kill=party.the("seer")))
    await guide.page.locator("#peek").press("Enter")
    await guide.look("discreet prompt", asking("potion"))
    await party.play_to("speak")
    await guide.dialog("plain card", keys="#card", once=".plain-card")
    await guide.site.surface.stop()
    await guide.look("connection lost", "[data-offline]")
    await guide.site.restart()


TOURS = (before_the_deal, a_crowded_night, a_day, one_night, one_room)
