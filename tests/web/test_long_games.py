"""A game full of talk is read, worded and sent a piece at a time."""

import asyncio
import math
import tracemalloc

import pytest
from msgspec import json

from tests.store.helpers import sql
from tests.web.finishing import fetch, play_out, story
from tests.web.serving import Frames, open_site
from wolfmoot.host.transactions import cache, journals
from wolfmoot.model.journal import Talk
from wolfmoot.model.request import Request
from wolfmoot.rules.core.events import Said, Told
from wolfmoot.rules.core.statements import Wolf
from wolfmoot.store import tables
from wolfmoot.structs import replace
from wolfmoot.views.live import broadcast, rendering
from wolfmoot.views.live.updates import LiveTables
from wolfmoot.views.replay import odds
from wolfmoot.views.replay.pieces import PIECE

TEXTS = [f"🐺 {number} </script><!-- ".ljust(2_000, "<") for number in range(1_200)]
"""As many characters as twelve seats may say."""


@pytest.fixture
async def site(tmp_path):
    async with open_site(tmp_path) as site:
        yield site


@pytest.fixture
async def code(site):
    """A finished game, in whose first night the dead are made to say all that."""
    clients = await site.table("one-night", "Ann", commands=("addbot 2", "start"))
    code = clients[0].path.removeprefix("/t/")

    def talk(unit):
        for text in TEXTS:
            unit.lock(code).entries.append(Talk(2, "dead", (2,), text=text))
            unit.save()

    await site.host.runner.run(talk)
    await play_out(site, clients)
    await clients[0].close()
    return code


async def test_the_replay_is_whole_though_it_is_never_in_memory_at_once(site, code):
    steps = (await story(site, f"/t/{code}"))["steps"]
    journal = json.decode((await fetch(site, f"/t/{code}/replay.json"))[1])["journal"]
    dead = [step["item"] for step in steps if step["item"]["where"] == "dead"]
    assert [item["lines"][0][0][0] for item in dead] == TEXTS
    assert [line["text"] for line in journal if line["where"] == "dead"] == TEXTS

    tracemalloc.start()
    try:
        async with site.http.get(f"{site.url}/t/{code}/replay") as page:
            size = sum([len(piece) async for piece in page.content.iter_any()])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert size > 200 * PIECE
    assert peak < size / 4


async def test_the_journal_is_read_in_pages_between_other_work(site, code, monkeypatch):
    entries, order = tables.entries, []

    def noted(*given, **named):
        order.append(len(found := entries(*given, **named)))
        return found

    monkeypatch.setattr(tables, "entries", noted)
    reading = asyncio.create_task(cache.TableCache(site.host.runner).read(code))
    await asyncio.sleep(0)
    await site.host.database.run(lambda tx: order.append("other"))

    assert (await reading).journal == (await site.host.cache.read(code)).journal
    assert order[:3] == [cache.PAGE, "other", cache.PAGE]


async def test_talk_that_is_erased_between_two_pages_is_not_kept(site, code):
    def erase(unit):
        locked = unit.lock(code)
        locked.journal = replace(locked.journal, erasures=1)
        tables.erase_talk(unit.tx, code, 2)

    reading = asyncio.create_task(cache.TableCache(site.host.runner).read(code))
    await asyncio.sleep(0)
    await site.host.runner.run(erase)

    snapshot = await reading
    assert len(snapshot.journal) == snapshot.table.journal.length
    assert {entry.text for entry in snapshot.journal if getattr(entry, "where", "") == "dead"} == {
        ""
    }


@pytest.mark.parametrize("command", ["me", "table", "votes"])
async def test_no_command_reads_it_all_in_a_transaction(site, code, command, monkeypatch):
    table = (await site.host.cache.read(code)).table
    request, entries, read = Request(table.people[1], "Ann", table.channel), tables.entries, []
    with monkeypatch.context() as patch:
        patch.setattr(journals, "LONG", math.inf)
        expected = await site.host.command(request, command)

    def noted(*given, **named):
        read.extend(found := entries(*given, **named))
        return found

    monkeypatch.setattr(tables, "entries", noted)
    assert await site.host.command(request, command) == expected
    assert (expected.refused, read) == ("", [])


async def test_a_first_viewer_lets_others_run_while_the_feed_is_worded(site, code, monkeypatch):
    item, worded = rendering.item_of, [0]

    def counted(*given):
        worded[-1] += 1
        return item(*given)

    monkeypatch.setattr(rendering, "item_of", counted)
    live = LiveTables(site.host.cache, site.host.clock)
    frames = Frames()
    showing = asyncio.create_task(live.show(frames, code, None, "ko"))
    while frames.empty():
        worded.append(0)
        await asyncio.sleep(0)
    showing.cancel()

    assert sum(worded) > len(TEXTS)
    assert max(worded) == broadcast.AT_ONCE


async def test_a_game_that_reached_the_last_releases_limit_opens_and_can_talk(site, code, tmp_path):
    path = str(tmp_path / "wolfmoot.db")
    counted = """replace(CAST(document AS TEXT), '"journal":{', '"journal":{"talked":5000,')"""
    sql(path, f"UPDATE tables SET document = CAST({counted} AS BLOB), document_crc = NULL")
    assert b'"talked":5000' in sql(path, "SELECT document FROM tables")[0][0]

    table = (await cache.TableCache(site.host.runner).read(code)).table
    request = Request(table.people[1], "Ann", table.channel)
    assert not (await site.host.talk(request, "Good game.", "table")).refused


async def test_the_chart_weighs_only_the_start_of_a_seats_flood(site, code, monkeypatch):
    snapshot, heard = await site.host.cache.read(code), []
    flood = [Told(Said(1, (Wolf(2), Wolf(3))), "table", ())] * 1_000
    *before, ending = snapshot.journal
    monkeypatch.setattr(odds, "suspicions", lambda view: heard.append(view.heard) or {})

    odds.weigh(snapshot.table, [*before, *flood, Told(Said(3, (Wolf(1),)), "table", ()), ending])

    assert [seat for seat, _ in heard[-1]].count(1) == odds.MOST_STATEMENTS
    assert heard[-1][-1] == (3, Wolf(1))
