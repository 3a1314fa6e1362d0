"""A visitor's own page, over HTTP."""

import pytest

from tests.web.browsing import one_loop
from tests.web.finishing import fetch, finished
from tests.web.serving import new_cookie

pytestmark = one_loop


async def post(site, headers, **form):
    async with site.http.post(f"{site.url}/profile", data=form, headers=headers) as response:
        return response.status, await response.text()


async def a_game(site):
    (ann,) = await finished(site, "one-night", "Zephyrine", commands=("addbot 2",))
    return ann


async def test_a_profile_shows_its_own_games_and_a_stranger_none(site):
    ann = await a_game(site)
    me = ann.table["seats"][0]
    _, page = await fetch(site, "/profile", ann.cookie)
    assert "Zephyrine" in page
    assert f'href="{ann.path}/replay"' in page
    assert f'<use href="#role-{me["role"]}"/>' in page
    score = "1 win in 1 game (100%)" if me["won"] else "0 wins in 1 game (0%)"
    assert page.count(score) == len(["game", "team", "role"])
    response, page = await fetch(site, "/profile")
    assert response.headers["Cache-Control"] == "no-store"
    assert "No games yet" in page
    assert ann.path not in page


async def test_a_nickname_is_changed_or_refused_with_its_reason(site):
    cookie = new_cookie()
    assert (await post(site, cookie, name="Sam"))[0] == 200
    status, page = await post(site, cookie, name="x" * 33)
    assert status == 400
    assert 'class="trouble"' in page
    assert "<bdi>Sam</bdi>" in page


@pytest.mark.parametrize("form", [{}, {"forget": "no"}, {"name": " "}])
async def test_a_form_that_asks_for_nothing_is_refused(site, form):
    assert await post(site, new_cookie(), **form) == (
        400,
        "Give a `name`, or `forget` the value yes.\n",
    )


async def test_someone_still_at_a_table_is_told_why_they_cannot_be_forgotten(site):
    (ann,) = await site.table("classic", "Zephyrine")
    status, page = await post(site, ann.cookie, forget="yes")
    assert status == 400
    assert "You are still at a table" in page
    assert "Zephyrine" in page


async def test_another_site_cannot_have_a_visitor_forgotten(site):
    ann = await a_game(site)
    elsewhere = ann.cookie | {"Origin": "https://elsewhere.example"}
    assert (await post(site, elsewhere, forget="yes"))[0] == 403
    assert "Zephyrine" in (await fetch(site, "/profile", ann.cookie))[1]
