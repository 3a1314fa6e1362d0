"""What every screen must be: accessible, no wider than a phone, and fully worded and drawn."""

import re
from pathlib import Path

import pytest

import wolfmoot.surfaces.web
from tests.web.browsing import DESKTOP, PHONE, one_loop, overflow, serious_faults, small_targets
from tests.web.tours import TOURS, Guide
from wolfmoot.rules.games import GAMES
from wolfmoot.views.words import page_words

WEB = Path(wolfmoot.surfaces.web.__file__).parent
LANGUAGES = ("en", "zh-CN", "ko", "zh-TW", "ko")


@one_loop
@pytest.mark.parametrize(("tour", "language"), list(zip(TOURS, LANGUAGES, strict=True)))
async def test_every_screen_is_accessible_and_fits_a_phone(site, visit, tour, language):
    found = {}

    async def look(name, page):
        found[name] = await serious_faults(page) + await overflow(page) + await small_targets(page)
        assert "undefined" not in await page.locator("body").inner_text()

    await tour(Guide(site, await visit(size=PHONE, locale=language), look))
    assert found
    assert {name: faults for name, faults in found.items() if faults} == {}


@one_loop
async def test_the_checks_find_faults_where_there_are_some(visit):
    page = await visit(size=DESKTOP)
    await page.evaluate("""() => {
        const button = document.body.appendChild(document.createElement("button"));
        button.style.cssText = "position: absolute; left: 99vw; width: 9rem";
    }""")
    assert [fault[0] for fault in await serious_faults(page)] == ["button-name"]
    assert len(await overflow(page)) == 1


def test_every_role_has_an_emblem_of_its_own():
    drawn = (WEB / "templates" / "emblems.svg").read_text(encoding="utf-8")
    emblems = dict(
        re.findall(r'call emblem\("(\w+)", "#\w+"\) %}(.*?){% endcall', drawn, re.DOTALL)
    )
    assert set(emblems) == {"unknown", *(role for game in GAMES.values() for role in game.roles)}
    assert len(set(emblems.values())) == len(emblems)


def test_the_pages_use_only_words_that_the_catalogue_has():
    files = [*(WEB / "static").glob("*.js"), *(WEB / "templates").glob("*.html")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    used = {dot or key for dot, key in re.findall(r'\bwords(?:\.(\w+)|\["([\w-]+)"\])', source)}
    assert len(used) > 50
    assert used - set(page_words("en")) == set()
