"""An evening in the browser: finding your table again, and following it to the next game."""

import re

from playwright.async_api import expect

from tests.web.browsing import button, one_loop, overflow
from tests.web.serving import new_cookie, text

pytestmark = one_loop


async def get(site, path, cookie=None):
    async with site.http.get(site.url + path, headers=cookie, allow_redirects=False) as response:
        return response, await response.text()


def links(page):
    return re.findall(r'href="(/t/\w+)"', page)


async def test_the_home_page_and_the_profile_list_your_open_tables(site):
    ann, bo = await site.table("classic", "Ann", "Bo")
    closed = await site.connect(
        (await site.post(bo.cookie, new="classic")).headers["Location"], bo.cookie
    )
    await closed.do("command", text="cancel")

    for path in ("/", "/profile"):
        assert links((await get(site, path, bo.cookie))[1]) == [ann.path]
        assert links((await get(site, path, new_cookie()))[1]) == []


async def test_a_refusal_leads_to_the_tables_that_it_speaks_of(site):
    cookie = new_cookie()
    paths = {(await site.post(cookie, new="classic")).headers["Location"] for _ in range(5)}

    for path, form in (("/", {"new": "classic"}), ("/profile", {"forget": "yes"})):
        async with site.http.post(site.url + path, data=form, headers=cookie) as refused:
            assert refused.status == 400
            assert set(links(await refused.text())) == paths
    client = await site.connect(min(paths), cookie)
    (message,) = (await client.send("command", text="forget"))["messages"]
    assert {span[3] for line in message["lines"] for span in line if span[1:2] == ["link"]} == paths


async def test_any_older_link_leads_to_the_newest_table_in_one_step(site):
    (client,) = await site.table("classic", "Ann")
    older = []
    for _ in range(3):
        older.append(client.path)
        await client.do("command", text="cancel")
        code = (await client.do("command", text="again"))["table"]
        client = await site.connect(f"/t/{code}", client.cookie)

    for path in older:
        response, _ = await get(site, f"{path}?lang=ko")
        assert (response.status, response.headers["Location"]) == (303, f"{client.path}?lang=ko")
    assert (await get(site, client.path))[0].status == 200


async def test_a_cancelled_game_shows_its_cards_and_again_takes_every_browser_along(site, visit):
    ann, bo = await site.table("classic", "Ann", "Bo", commands=["addbot 4", "start"])
    pages = [await visit(ann), await visit(bo), await visit(ann.path)]
    await ann.do("command", text="cancel")
    await expect(pages[2].locator("#story")).to_contain_text("Who was who")
    assert bo.table["seats"][0]["role"] == ann.you["role"]

    await button(pages[1], "Same players again", exact=False).click()

    for page in pages:
        await expect(page.locator("#invite")).to_be_visible()
    assert {page.url for page in pages} == {f"{site.url}/t/{ann.table['rematch']}"}


async def test_in_a_pause_another_player_takes_over_unless_the_host_answers(site, visit):
    ann, bo, cy = await site.table(
        "classic", "Ann", "Bo", "Cy", commands=["addbot 3", "start", "pause"]
    )
    hosts, others = await visit(ann), await visit(bo)

    await cy.do("command", text="host")
    await expect(hosts.get_by_text("asks to be the host")).to_be_visible()
    assert await overflow(hosts) == []
    await button(hosts, "stay host", exact=False).click()
    await expect(hosts.get_by_text("asks to be the host")).to_be_hidden()
    await button(others, "Ask to be host").click()
    await expect(others.get_by_text("#2 Bo asks to be the host")).to_be_visible()
    await expect(button(others, "stay host", exact=False)).to_have_count(0)
    await expect(hosts.get_by_text("asks to be the host")).to_be_visible()
    await site.wait(30)

    await button(others, "Resume").click()
    await expect(others.locator("#feed")).to_contain_text("The game goes on")


async def test_someone_who_is_removed_sees_why_and_has_no_way_to_join(site):
    ann, bo = await site.table("classic", "Ann", "Bo")
    (menu,) = [m for m in ann.you["controls"]["menus"] if m["placeholder"] == "Remove a player"]

    await ann.do("press", action=menu["options"][0]["action"])
    await site.settle()

    assert "has removed you" in bo.you["hint"]
    assert not bo.you["controls"]["may_join"]
    assert (await bo.send("join"))["refused"] == "removed"


async def test_a_new_name_reaches_the_lobby_and_a_taken_one_is_questioned(site):
    ann, bo = await site.table("classic", "Ann", "Bo")

    reply = await (await site.connect(ann.path)).do("join", name="Ann")
    await bo.do("command", text="nick Bobby")
    await site.settle()

    assert "also called Ann" in text(reply["messages"][0]["lines"])
    assert [seat["name"] for seat in ann.table["seats"]] == ["Ann", "Bobby", "Ann"]
    for path in ("/", ann.path):
        assert 'name="name" value="Bobby"' in (await get(site, path, bo.cookie))[1]


async def test_the_last_games_players_can_go_on_from_an_abandoned_rematch(site):
    ann, bo = await site.table("classic", "Ann", "Bo", commands=["addbot 4", "start", "cancel"])
    _, empty = bo.you["controls"]["buttons"][0]
    path = "/t/" + (await bo.do("press", action=empty["action"]))["table"]
    await (await site.connect(path, bo.cookie)).do("command", text="leave")

    there = await site.connect(path, ann.cookie)
    reply = await there.do("press", action=there.you["controls"]["buttons"][0][0]["action"])

    assert (await site.connect(f"/t/{reply['table']}", bo.cookie)).seat == 2
