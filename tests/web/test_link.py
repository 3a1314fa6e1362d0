"""`link` opens your seat in another browser, and gives it nothing else."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from tests.host.chat import Chat, words
from tests.hosting import FakeClock
from tests.web.browsing import button, one_loop, overflow, place
from tests.web.games import Party
from tests.web.serving import new_cookie, open_site, text

pytestmark = one_loop


async def link(client):
    (message,) = (await client.do("command", text="link"))["messages"]
    return message["lines"][-1][0][3]


async def fetch(site, method, path, cookie=None):
    url = site.url + path
    async with site.http.request(method, url, headers=cookie, allow_redirects=False) as response:
        return response.status, response.headers.get("Location") or await response.text()


async def follow(site, path):
    cookie = new_cookie()
    status, table = await fetch(site, "POST", path, cookie)
    assert status == 303
    return await site.connect(table, cookie)


def stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "wolfmoot.db")) as database:
        rows = (database.execute(f"SELECT * FROM {name}") for name in ("links", "tables"))
        return repr([table.fetchall() for table in rows])


async def test_the_other_browser_plays_the_evening_for_one_record(site):
    party = await Party.deal(site, "one-night", 3)
    ann = party.host
    phone = await follow(site, await link(ann))
    assert (phone.you, phone.feed) == (ann.you, ann.feed)

    party.clients[0] = party.host = phone
    await party.finish()
    again = await phone.do("command", text="again")
    phone = await site.connect(f"/t/{again['table']}", phone.cookie)

    assert (phone.seat, phone.table["seats"][0]["name"]) == (1, "Ann")
    assert "/replay" in (await fetch(site, "GET", "/profile", ann.cookie))[1]
    assert "/t/" not in (await fetch(site, "GET", "/profile", phone.cookie))[1]


async def test_it_gives_nothing_but_that_seat(site):
    (ann,) = await site.table("classic", "Ann")
    other = (await site.post(ann.cookie, new="classic")).headers["Location"]
    phone = await follow(site, await link(ann))

    assert (await site.connect(other, phone.cookie)).seat is None
    assert (await phone.send("press", action=f"{other[3:]} cancel"))["refused"] == "not-seated"
    assert "Ann" not in str(await phone.do("command", text="stats"))
    opened = await phone.do("command", text="new")
    assert (await site.connect(f"/t/{opened['table']}", ann.cookie)).seat is None
    await phone.do("command", text="nick Eve")
    assert "Ann" in (await fetch(site, "GET", "/profile", ann.cookie))[1]


async def test_a_link_is_good_once_for_ten_minutes_and_a_preview_is_no_use(site, tmp_path):
    (ann,) = await site.table("classic", "Ann")
    replaced, path = await link(ann), await link(ann)
    await site.wait(599)
    before = stored(tmp_path)
    status, preview = await fetch(site, "GET", path)
    assert (status, stored(tmp_path)) == (200, before)
    assert [secret for secret in ("Ann", ann.path[3:]) if secret in preview] == []
    assert path[3:] not in before

    await follow(site, path)
    used = await fetch(site, "POST", path)
    late = await link(ann)
    await site.wait(600)
    assert used[0] == 404
    for dead in (replaced, path, late, "/s/guess"):
        for method in ("GET", "POST"):
            assert await fetch(site, method, dead) == used


async def test_the_menu_asks_before_a_new_link_ends_the_hold_even_of_an_open_socket(site):
    party = await Party.deal(site)
    phone = await follow(site, await link(party.host))
    (menu,) = party.host.you["controls"]["buttons"][-1]
    (message,) = (await party.host.do("press", action=menu["action"]))["messages"]
    await site.settle()
    assert phone.seat == 1
    assert "Another device has your seat" in text(message["lines"])
    await party.host.do("press", action=message["buttons"][0][0]["action"])
    await site.settle()

    assert "no longer has the seat" in text(phone.you["alerts"][0]["lines"])
    assert (await site.connect(phone.path)).you["alerts"] == []
    assert (phone.seat, phone.you["role"], party.host.seat) == (None, None, 1)
    assert {item["where"] for item in phone.feed} == {"table"}
    assert (await phone.send("command", text="pause"))["refused"] == "host-only"


async def test_a_linked_browser_keeps_the_seat_until_it_has_passed_it_on(site):
    (ann,) = await site.table("classic", "Ann")
    phone = await follow(site, await link(ann))
    path = await link(phone)
    await site.settle()
    assert phone.seat == 1

    tablet = await follow(site, path)
    await site.settle()
    assert (phone.seat, tablet.seat) == (None, 1)
    assert "a newer link was made" in text(phone.you["alerts"][0]["lines"])


async def test_only_a_player_gets_a_link_and_no_other_player_can_use_it(site):
    ann, bo = await site.table("classic", "Ann", "Bo")
    onlooker = await site.connect(ann.path)
    assert (await onlooker.send("command", text="link"))["refused"] == "not-seated"

    path = await link(ann)
    assert (await fetch(site, "POST", path, bo.cookie))[0] == 409
    assert (await follow(site, path)).seat == 1


async def test_forget_erases_links_and_holds(site, tmp_path):
    ann, bo = await site.table("classic", "Ann", "Bo")
    account = (await site.host.cache.read(ann.path[3:])).table.people[2].account
    phone = await follow(site, await link(bo))
    await link(phone)
    await bo.do("command", text="leave")
    assert account in stored(tmp_path)

    await bo.do("press", action="-en forget yes")
    assert account not in stored(tmp_path)


async def test_a_link_and_its_hold_outlast_a_restart(location):
    async with open_site(location) as site:
        (ann,) = await site.table("classic", "Ann")
        path = await link(ann)
    async with open_site(location) as site:
        phone = await follow(site, path)
    async with open_site(location) as site:
        assert (await site.connect(ann.path, phone.cookie)).seat == 1


async def test_of_two_processes_one_takes_a_link_and_either_ends_the_hold(cluster):
    location = cluster.emptied()
    async with open_site(location) as one, open_site(location) as other:
        (ann,) = await one.table("classic", "Ann")
        path, cookies = await link(ann), (new_cookie(), new_cookie())
        tries = (fetch(at, "POST", path, c) for at, c in zip((one, other), cookies, strict=True))
        statuses = [status for status, _ in await asyncio.gather(*tries)]
        assert sorted(statuses) == [303, 404]

        phone = await other.connect(ann.path, cookies[statuses.index(303)])
        assert phone.seat == 1
        await link(ann)
        while phone.seat:
            await phone.next_update()


async def test_a_chat_is_told_if_the_server_has_no_address(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        await chat.gather(1)
        assert "WOLFMOOT_PUBLIC_URL" in words(*(await chat.command("Ann", "link")).messages)


async def test_so_is_a_host_who_invites_and_no_button_offers_either(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        await chat.deal("werewolf")
        assert (await chat.command("Ann", "invite")).refused == "no-address"
        assert "Open in browser" not in repr(chat.posts)
        assert "Invite guests" not in repr(chat.posts)


async def test_a_table_gets_the_buttons_when_the_server_gets_an_address(tmp_path):
    site = []
    async with Chat().hosted(tmp_path, FakeClock(), lan_url=lambda: "".join(site)) as chat:
        await chat.gather(1)
        site.append("http://192.168.1.5:8000")
        await chat.command("Ann", "addbot")
        await chat.host.settle()
        assert "Open in browser" in repr(chat.posts)
        assert "Invite guests" in repr(chat.posts)


async def test_from_the_menu_to_the_seat_on_another_device(site, visit):
    party = await Party.deal(site)
    page = await visit(party.clients[1])
    await expect(place(page, 2)).to_be_visible()
    await page.locator("#open-menu").click()
    await button(page, "Continue on another device").click()
    await expect(page.get_by_role("img", name="link to your seat")).to_have_js_property(
        "naturalHeight", 205
    )
    assert await overflow(page) == []
    await button(page, "Copy link").click()
    await expect(button(page, "Link copied")).to_be_visible()
    address = await page.get_by_role("link", name=site.url).inner_text()

    phone = await visit(address.removeprefix(site.url))
    await button(phone, "Continue here").click()
    await expect(phone.locator(".mine[data-place]")).to_contain_text("Bo")


@pytest.mark.parametrize(
    ("lan", "headers", "address"),
    [
        (True, {"Host": "192.168.1.5:8000"}, "http://192.168.1.5:8000"),
        (True, {"Host": "wolf.example"}, "https://wolf.example"),
        (True, {"Host": "backend", "X-Forwarded-For": "203.0.113.9"}, "https://wolf.example"),
        (True, {}, "https://wolf.example"),
        (False, {"Host": "192.168.1.5:8000"}, "https://wolf.example"),
    ],
)
async def test_the_local_network_keeps_its_address_and_cookie(tmp_path, lan, headers, address):
    async with open_site(tmp_path, "https://wolf.example", lan=lan) as site:
        headers = headers | new_cookie()
        opened = await site.post(headers | {"Origin": address}, new="classic")
        path = opened.headers["Location"]
        ann = await site.connect(path, headers)
        (message,) = (await ann.do("command", text="link"))["messages"]

        assert bool(opened.cookies["wolfmoot"]["secure"]) == address.startswith("https")
        assert f'value="{address}{path}"' in (await fetch(site, "GET", path, headers))[1]
        assert f"{address}/s/" in text(message["lines"])
