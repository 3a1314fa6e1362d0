"""`wolfmoot copy`, between SQLite and PostgreSQL."""

import gzip
from pathlib import Path

import pytest

from tests.host.chat import Chat, words
from tests.hosting import FakeClock, open_host
from tests.store.helpers import sql, time_left
from wolfmoot.host.surface import TryLater
from wolfmoot.store import migrations, open_database
from wolfmoot.store.schema import metadata


def everything(location):
    return {name: set(sql(location, f"SELECT * FROM {name}")) for name in metadata.tables}


@pytest.fixture
async def played(tmp_path):
    path = str(tmp_path / "old.db")
    async with Chat().hosted(path, FakeClock()) as chat:
        await chat.gather(2)
    return path


async def test_a_game_goes_to_postgres_and_back_and_plays_on_in_each(tmp_path, cluster, wolfmoot):
    old, url, back = str(tmp_path / "old.db"), cluster.url(cluster.create()), str(tmp_path / "new")
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(old, clock):
        await chat.command("Gus", "nick 늑대 🐺")
        await chat.first_night()
        chat.fail = lambda to, message: TryLater("down")
        await chat.command("Gus", "new", channel="waiting")
        left = await time_left(chat)
    # The next letter's id must not be one that was copied.
    sql(old, "UPDATE outbox SET id = 1")
    await clock.advance(600)

    for source, target in ((old, url), (url, back)):
        before = everything(source)
        assert "and checked them" in wolfmoot(source, "copy", target).output
        assert everything(target) == everything(source) == before
        async with chat.hosted(target, clock):
            assert await time_left(chat) == left

    chat.fail = lambda to, message: None
    async with chat.hosted(back, clock):
        await chat.finish()
        assert "1 win" in words(*(await chat.command("Cy", "stats")).messages)
        assert "늑대 🐺" in chat.said("waiting")


def test_an_older_releases_database_is_left_as_it_is_and_its_copy_upgraded(
    tmp_path, cluster, wolfmoot
):
    stored = gzip.decompress((Path(__file__).parents[1] / "releases/0.1.0.db.gz").read_bytes())
    (old := tmp_path / "old.db").write_bytes(stored)
    url = cluster.emptied()

    assert wolfmoot(str(old), "doctor").exit_code == 0
    assert wolfmoot(str(old), "copy", url).exit_code == 0

    assert old.read_bytes() == stored
    assert sql(url, migrations.VERSION) == [(migrations.HEAD,)]
    for query in ("SELECT code, due, document, state FROM tables", "SELECT * FROM tallies"):
        assert set(sql(url, query)) == set(sql(str(old), query)) != set()


async def test_a_database_in_use_or_not_empty_is_refused(location, played, wolfmoot):
    async with Chat().hosted(location, FakeClock()) as chat:
        assert "server is using" in wolfmoot(location, "copy", "new.db").output
        assert "server is using" in wolfmoot(played, "copy", location).output
        await chat.command("Ann", "nick Annie")
    before = everything(location)

    result = wolfmoot(played, "copy", location)

    assert (result.exit_code, "is not empty" in result.output) == (1, True)
    assert everything(location) == before


async def test_a_database_that_was_started_but_never_played_on_is_empty(tmp_path, played, wolfmoot):
    async with open_host(target := str(tmp_path / "new.db")):
        pass

    assert wolfmoot(played, "copy", target).exit_code == 0
    assert everything(target) == everything(played)


def test_a_copy_that_differs_is_not_kept(tmp_path, played, wolfmoot, monkeypatch):
    def upgrade(connection, to):
        plain(connection, to)
        connection.exec_driver_sql(
            "CREATE TRIGGER lossy AFTER INSERT ON seats BEGIN UPDATE seats SET won = 1; END"
        )

    plain = migrations.upgrade
    monkeypatch.setattr(migrations, "upgrade", upgrade)

    result = wolfmoot(played, "copy", "new.db")

    assert (result.exit_code, "`seats` differs" in result.output) == (1, True)
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("missing.db", "new.db", "nothing to copy"),
        ("old.db", "./old.db", "the database itself"),
        ("old.db", "notes.txt", "not a database"),
        ("old.db", "mysql://ann:hunter2@db/games", "TARGET must be a file's path"),
        ("old.db", "postgresql://ann:hunter2@/games?host=/nowhere", "Cannot use the PostgreSQL"),
    ],
)
def test_a_slip_is_named(tmp_path, wolfmoot, source, target, cause):
    open_database(str(tmp_path / "old.db")).close()
    (tmp_path / "notes.txt").write_text("Buy milk. " * 1000)

    result = wolfmoot(source, "copy", target)

    assert (result.exit_code, cause in result.output) == (1, True)
    assert "hunter2" not in result.output
    assert (tmp_path / "notes.txt").read_text() == "Buy milk. " * 1000
