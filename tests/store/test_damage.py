"""One changed byte costs the record that it is in, and nothing else."""

from contextlib import asynccontextmanager

import pytest
from structlog.testing import capture_logs

from tests.host.chat import SIX, Chat, words
from tests.hosting import FakeClock
from tests.store.helpers import change_byte, errors, sql
from tests.web.finishing import fetch, finished
from tests.web.serving import open_site
from wolfmoot.host.surface import TryLater
from wolfmoot.store import is_postgres

TOLD = "record of this game is damaged"
LOGGED = "a damaged {} was set aside: run `wolfmoot doctor`"
CHANGES = {
    "state": ("tables", "state", b'{"game"', b'["game"'),
    "state that decodes": ("tables", "state", b'"players":6', b'"players":5'),
    "role": ("tables", "state", b'"seer"', b'"sear"'),
    "document": ("tables", "document", b'"players":', b'"players"\xff'),
    "document that decodes": ("tables", "document", b'"general"', b'"generam"'),
    "journal": ("journal", "entries", b'"witch"', b'"watch"'),
}


def kept(location):
    return [bytes(stored or b"") for (stored,) in sql(location, "SELECT stored FROM set_aside")]


@asynccontextmanager
async def two_games(location):
    """The same people in #other and in #general, whose code is `chat.code`."""
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.deal(*SIX, channel="other")
        chat.other = chat.code
        await chat.deal(*SIX)
        yield chat


@pytest.mark.parametrize(
    ("location", "change"),
    [
        *(("sqlite", change) for change in CHANGES),
        ("postgres", "document"),
        ("postgres", "journal"),
    ],
    indirect=["location"],
)
async def test_the_game_is_set_aside_and_all_else_goes_on(location, wolfmoot, change):
    async with two_games(location) as chat:
        code = chat.code
        damaged = change_byte(location, *CHANGES[change], where=f"code = '{code}'")
        before = wolfmoot(location, "doctor")

        with capture_logs() as logs:
            assert "Seer" in words(*(await chat.command("Cy", "me", channel=None)).messages)
            for command in ("help", "table", "votes", "score"):
                assert not (await chat.command("Cy", command)).refused
            assert (await chat.press("Cy", "Ann")).refused == "game-over"
            assert not (await chat.command("Ann", "new")).refused
            for _ in range(4):
                await chat.wait(30)

        assert errors(logs) == [LOGGED.format("game")]
        assert (chat.said().count(TOLD), chat.said("other").count(TOLD)) == (1, 0)
        assert (await chat.moment(chat.other)).state.floor
        await chat.wait(30 * 86_400)

    assert damaged in kept(location)
    after = wolfmoot(location, "doctor")
    assert (before.exit_code, after.exit_code) == (1, 1)
    assert f"The game at table {code} is damaged" in before.output
    assert f"The game at table {code} was damaged, and has been set aside" in after.output
    if not is_postgres(location):
        backup = wolfmoot(location, "backup", "copy.db")
        assert (backup.exit_code, code in backup.output) == (0, True)
    sql(location, after.output.partition("SQL: ")[2].splitlines()[0])
    assert wolfmoot(location, "doctor").exit_code == 0


@pytest.mark.parametrize("change", ["state", "role", "state that decodes", "document"])
async def test_a_start_sets_aside_a_game_with_no_checksum_and_tells_it_in_its_language(
    tmp_path, change
):
    path, chat, clock = str(tmp_path / "wolfmoot.db"), Chat(), FakeClock()
    async with chat.hosted(path, clock):
        await chat.deal(*SIX, commands=("lang ko",))
    damaged = change_byte(path, *CHANGES[change])
    sql(path, "UPDATE tables SET state_crc = NULL, document_crc = NULL")
    sql(path, "DELETE FROM channels")

    for _ in range(2):
        async with chat.hosted(path, clock):
            assert chat.said().count("손상되어") == 1
    assert damaged in kept(path)


async def test_a_game_that_can_neither_be_played_nor_cancelled_is_set_aside(tmp_path):
    path = str(tmp_path / "wolfmoot.db")
    async with Chat().hosted(path, FakeClock()) as chat:
        await chat.deal(*SIX)
        change_byte(path, "tables", "state", b'"topic":"kill"', b'"topic":"kilm"')
        sql(path, "UPDATE tables SET state_crc = NULL")

        for _ in range(10):
            await chat.wait(30)

        assert chat.said().count(TOLD) == 1
        assert any(b"kilm" in stored for stored in kept(path))


async def test_the_same_people_can_play_again_and_forget_reaches_the_kept_bytes(location):
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.deal(*SIX)
        change_byte(location, *CHANGES["state"])

        code = (await chat.command("Bo", "again")).table
        assert len((await chat.moment(code)).table.players) == 6
        await chat.command("Ann", "cancel")
        await chat.follow("Cy", await chat.command("Cy", "forget"), "forget me")

    assert kept(location) == []


@pytest.mark.parametrize(
    ("column", "old", "new"),
    [("envelope", b'"space":"acme"', b'"space":"acne"'), ("message", b'"lines"', b'"limes"')],
)
async def test_a_damaged_letter_is_dropped_and_a_prompt_posted_afresh(
    location, wolfmoot, column, old, new
):
    async with Chat().hosted(location, FakeClock()) as chat:
        chat.fail = lambda to, message: TryLater("down") if to.accounts == ("Cy",) else None
        await chat.deal(*SIX)
        rows = ("key = ''", "key <> ''")
        damaged = [change_byte(location, "outbox", column, old, new, where) for where in rows]
        chat.fail = lambda to, message: None

        with capture_logs() as logs:
            await chat.wait(5)

        assert errors(logs) == [LOGGED.format("message")] * 2
        assert chat.said().count("could not be sent") == 1
        assert not (await chat.press("Cy", "Ann")).refused
    assert set(damaged) <= set(kept(location))
    assert f"A message of table {chat.code} was damaged" in wolfmoot(location, "doctor").output


@pytest.mark.parametrize("checksum", ["document_crc", "NULL"])
async def test_a_damaged_setup_gives_way_to_the_defaults(location, wolfmoot, checksum):
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.gather(1, "classic", "set night quick", "cancel")
        damaged = change_byte(location, "setups", "document", b"quick", b"quack")
        sql(location, f"UPDATE setups SET document_crc = {checksum}")

        with capture_logs() as logs:
            await chat.gather(1)

        assert (await chat.moment()).table.options == {}
        assert (errors(logs), kept(location)) == ([LOGGED.format("setup")], [damaged])
    assert "setup of channel:chat:acme:general" in wolfmoot(location, "doctor").output


@pytest.mark.parametrize("change", ["state", "document"])
async def test_a_browser_is_shown_that_its_table_is_closed(tmp_path, change):
    async with open_site(tmp_path) as site:
        (ann,) = await site.table("classic", "Ann", commands=("addbot 5", "start"))
        change_byte(str(tmp_path / "wolfmoot.db"), *CHANGES[change])

        assert (await fetch(site, "/", ann.cookie))[0].status == 200
        await site.settle()

        assert (ann.table["stage"], ann.feed) == ("closed", [])
        assert TOLD in str(ann.table["notes"])


async def test_a_finished_game_loses_its_replay_but_not_its_record(tmp_path):
    async with open_site(tmp_path) as site:
        (ann,) = await finished(site, "one-night", "Ann", commands=("addbot 2",))
    change_byte(str(tmp_path / "wolfmoot.db"), "journal", "entries", b'"dealt"', b'"dealu"')

    async with open_site(tmp_path) as site:
        assert (await fetch(site, f"{ann.path}/replay"))[0].status == 404
        assert "in 1 game" in (await fetch(site, "/profile", ann.cookie))[1]


async def test_a_changed_format_number_costs_nothing_where_the_checksum_knows_better(
    location, wolfmoot
):
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.deal(*SIX)
        for table in ("tables", "journal"):
            sql(location, f"UPDATE {table} SET format = format + 1")

        assert wolfmoot(location, "doctor").exit_code == 0
        assert "Seer" in words(*(await chat.command("Cy", "me")).messages)
        assert not (await chat.press("Cy", "Ann")).refused


async def test_doctor_finds_a_row_that_its_index_no_longer_matches(tmp_path, wolfmoot):
    path = tmp_path / "wolfmoot.db"
    async with Chat().hosted(str(path), FakeClock()) as chat:
        await chat.deal(*SIX)
    path.write_bytes(path.read_bytes().replace(b"playingchatacme", b"playinfchatacme"))

    found = wolfmoot(str(path), "doctor")
    assert (found.exit_code, "REINDEX" in found.output) == (1, True)

    sql(str(path), "REINDEX")
    assert wolfmoot(str(path), "doctor").exit_code == 0
    async with chat.hosted(str(path), FakeClock()):
        for command in ("cancel", "new"):
            assert not (await chat.command("Ann", command)).refused
