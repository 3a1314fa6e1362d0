"""Whatever goes wrong with the database, an action is refused whole and the game goes on after."""

from contextlib import contextmanager

import pytest
from structlog.testing import capture_logs

from tests.host.chat import SIX, Chat, words
from tests.hosting import FakeClock
from tests.store.helpers import connect, contents, ruin, sql, time_left, until
from wolfmoot.host.cluster.downtime import HEARTBEAT
from wolfmoot.host.surface import TryLater
from wolfmoot.store import StorageFailed, is_postgres, open_database
from wolfmoot.store.sqlite import SQLite

# The outbox is written after the game, so this fails a transaction that is half done.
FULL_POSTGRES = """
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE disk_full USING MESSAGE = 'the disk is full'; END $$;
    CREATE TRIGGER no_room BEFORE INSERT ON outbox EXECUTE FUNCTION no_room()
"""


@pytest.fixture
async def night(location):
    """Twenty seconds into the first night, which has forty left."""
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.deal(*SIX)
        await chat.wait(20)
        yield chat


@pytest.fixture
def pragmas(monkeypatch):
    """Run on each new connection to a file."""
    wanted, plain = ["busy_timeout = 10"], SQLite.connect

    def connect(self):
        connection = plain(self)
        for pragma in wanted:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(SQLite, "connect", connect)
    return wanted


@contextmanager
def unusable(location, request):
    if is_postgres(location):
        cluster = request.getfixturevalue("cluster")
        cluster.stop()
        try:
            yield
        finally:
            cluster.start()
    else:
        with connect(location) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield


def causes(logs):
    return " ".join(line.get("cause", "") for line in logs)


async def test_a_full_disk_refuses_the_whole_action(location, pragmas, night):
    if is_postgres(location):
        sql(location, FULL_POSTGRES)
    else:
        pragmas.append("max_page_count = 1")
        await night.host.database.run(lambda tx: tx.execute(f"PRAGMA {pragmas[-1]}"))
    try:
        with capture_logs() as logs:
            # A file fills up only once its free pages have gone.
            for number in range(100):
                before = contents(location)
                request = night.request("Ann", f"room{number}", id=f"event{number}")
                if (reply := await night.settled(night.host.command(request, "new"))).refused:
                    break
        assert reply.refused == "storage"
        assert "disk is full" in causes(logs)
        assert contents(location) == before
    finally:
        del pragmas[1:]
        if is_postgres(location):
            sql(location, "DROP FUNCTION no_room CASCADE")
        else:
            await night.host.database.run(lambda tx: tx.execute("PRAGMA max_page_count=9999"))

    assert (await night.host.command(request, "new")).table


async def test_a_locked_file_or_a_lost_server_costs_the_players_no_time(
    location, pragmas, night, request
):
    before = contents(location)

    with unusable(location, request), capture_logs() as logs:
        reply = await night.host.press(night.request("Cy"), night.button("Cy", "Ann").action)
        await until(lambda: not night.host.healthy)
        await night.host.clock.advance(3600)
        await until(lambda: "not answering" in str(logs))
    assert (reply.refused, contents(location)) == ("storage", before)
    assert words(*reply.messages)
    await night.host.settle()
    if not night.host.healthy:
        await night.wait(HEARTBEAT)

    assert night.host.healthy
    assert await time_left(night) == 40
    assert not (await night.press("Cy", "Ann")).refused
    await night.wait(40)
    assert "kill" not in {question.kind for question in (await night.moment()).state.questions}


async def test_a_click_that_beats_the_heartbeat_finds_its_time_given_back(
    location, pragmas, night, request
):
    with unusable(location, request):
        await night.host.command(night.request("Cy"), "me")
        await until(lambda: not night.host.healthy)
        night.host.clock.skip(3600)

    assert not (await night.press("Cy", "Ann")).refused
    assert await time_left(night) == 40


async def test_a_machine_that_slept_gives_the_time_back(night):
    night.host.clock.gaps = True

    await night.wait(3600)

    assert await time_left(night) == 40


async def test_a_start_that_fails_half_way_gives_the_time_back_once(location, monkeypatch):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(location, clock):
        await chat.deal(*SIX)
        await chat.wait(30)
    await clock.advance(10)

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("wolfmoot.store.servers.beat", lambda *_: 1 / 0)
        async with chat.hosted(location, clock):
            pass

    async with chat.hosted(location, clock):
        assert await time_left(chat) == 30


async def test_a_game_in_a_newer_format_is_refused_and_kept_and_stops_no_other(location):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(location, clock):
        await chat.deal(*SIX)
        button, unreadable = chat.button("Cy", "Ann"), f"code = '{chat.code}'"
        await chat.deal(*SIX, channel="other")
    sql(location, f"UPDATE tables SET format = 99, document_crc = 99 WHERE {unreadable}")
    stored = f"SELECT format, status, document, state FROM tables WHERE {unreadable}"
    before = sql(location, stored)

    async with chat.hosted(location, clock):
        with capture_logs() as logs:
            reply = await chat.press("Cy", button)
            for _ in range(8):
                await chat.wait(15)

        assert reply.refused == "storage"
        assert "newer release" in causes(logs)
        assert [line["event"] for line in logs].count("a table must wait") == 1
        assert sql(location, stored) == before
        assert (await chat.moment()).state.floor


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Buy milk. " * 1000)

    with pytest.raises(StorageFailed, match="not a database"):
        open_database(str(path))

    assert path.read_text() == "Buy milk. " * 1000


async def test_the_clocks_outlive_a_failure_to_read_the_schedule(night, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("wolfmoot.store.tables.soonest", lambda tx, most: 1 / 0)
        await night.wait(40)

    await night.wait(HEARTBEAT)

    assert "kill" not in {question.kind for question in (await night.moment()).state.questions}


async def test_a_corrupt_page_refuses_only_what_needs_it(tmp_path):
    path, chat, clock = str(tmp_path / "wolfmoot.db"), Chat(), FakeClock()
    async with chat.hosted(path, clock):
        await chat.deal(*SIX)
    ruin(path, "seats")

    async with chat.hosted(path, clock):
        with capture_logs() as logs:
            reply = await chat.command("Gus", "new", channel="other")

        assert reply.refused == "storage"
        assert "malformed" in causes(logs)
        assert not sql(path, "SELECT 1 FROM people WHERE account = 'Gus'")
        assert not (await chat.press("Cy", "Ann")).refused


async def test_a_game_whose_last_wait_runs_out_behind_unsent_letters_ends(location):
    async with Chat().hosted(location, FakeClock()) as chat:
        await chat.deal(*SIX, commands=("set night masked",))
        for who, choice in (("Ann", "Flo"), ("Bo", "Flo"), ("Cy", "Ann")):
            await chat.press(who, choice)
        chat.fail = lambda to, message: TryLater("down")
        await chat.confirm("Di", "Poison 5")
        assert (await chat.moment()).table.status == "playing"

        await chat.wait(30)

        assert (await chat.moment()).table.status == "over"
