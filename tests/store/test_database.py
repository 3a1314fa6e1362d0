import asyncio
import stat
import threading
from contextlib import closing
from functools import partial

import pytest

from tests.postgres import HANG_UP
from tests.store.helpers import sql, until
from wolfmoot import store
from wolfmoot.model.person import Channel
from wolfmoot.store import StorageFailed, is_postgres, open_database, preferences


@pytest.fixture
def database(location):
    with closing(open_database(location)) as database:
        yield database


def choose(tx, channel, language="ko"):
    preferences.set_language(tx, Channel("chat", "acme", channel), language)


def chosen(location):
    return sorted(
        key.rpartition(":")[2] for (key,) in sql(location, "SELECT channel FROM channels")
    )


def refuses(tx):
    raise ValueError


def breaks_a_constraint(tx):
    tx.execute("INSERT INTO seats (code, role) VALUES ('abc', 'werewolf')")


@pytest.mark.parametrize(
    ("fault", "error"), [(refuses, ValueError), (breaks_a_constraint, StorageFailed)]
)
async def test_work_that_fails_is_undone_and_its_neighbours_are_kept(
    location, database, fault, error
):
    def fails(tx):
        choose(tx, "b")
        fault(tx)

    queued = threading.Event()
    database.run(lambda tx: queued.wait())
    works = (partial(choose, channel="a"), fails, partial(choose, channel="c"))
    done = asyncio.gather(*map(database.run, works), return_exceptions=True)
    queued.set()
    _, failure, _ = await done

    assert chosen(location) == ["a", "c"]
    assert isinstance(failure, error)
    assert "werewolf" not in str(failure)


@pytest.mark.parametrize(
    "text", ["'); DROP TABLE x; --", "%(a)s $1 :b \\x00", "늑대 🐺", "a" * 2**21], ids=len
)
async def test_text_comes_back_as_it_went_in(database, text):
    def there_and_back(tx):
        choose(tx, "a", text)
        return preferences.language(tx, Channel("chat", "acme", "a"))

    assert await database.run(there_and_back) == text


async def test_a_commit_is_heard_of_even_if_whoever_asked_has_gone(location, database):
    heard = []

    database.run(partial(choose, channel="a"), heard.append).cancel()

    await until(lambda: heard)
    assert chosen(location) == ["a"]


async def test_closing_finishes_the_work_already_given(location, database):
    for channel in "abc":
        database.run(partial(choose, channel=channel))

    database.close()

    assert chosen(location) == ["a", "b", "c"]
    with pytest.raises(StorageFailed, match="closed"):
        database.run(print)


async def test_a_commit_waits_for_the_disk(location, database):
    query, durable = "PRAGMA synchronous", 2
    if is_postgres(location):
        sql(location, "ALTER ROLE admin SET synchronous_commit = off")
        query, durable = "SHOW synchronous_commit", "on"
    try:
        assert await database.run(lambda tx: tx.execute(query).fetchall()) == [(durable,)]
    finally:
        if is_postgres(location):
            sql(location, "ALTER ROLE admin RESET synchronous_commit")


async def test_two_transactions_that_deadlock_both_commit(cluster):
    url, both_began = cluster.emptied(), threading.Barrier(2)
    tries = []

    def work(tx, first, second):
        tries.append(first)
        tx.execute("SET LOCAL deadlock_timeout = 10")
        choose(tx, first)
        tx.execute("SELECT 1").fetchall()
        if len(tries) <= 2:
            both_began.wait(10)
        choose(tx, second)

    with closing(open_database(url)) as database:
        one = database.run(partial(work, first="a", second="b"))
        await until(lambda: tries)
        await asyncio.gather(one, database.run(partial(work, first="b", second="a")))

    assert len(tries) > 2
    assert chosen(url) == ["a", "b"]


async def test_a_connection_dropped_while_idle_is_replaced_unnoticed(cluster):
    url = cluster.emptied()
    with closing(open_database(url, connections=1)) as database:
        await database.run(partial(choose, channel="a"))
        while sql(url, HANG_UP):
            pass

        await database.run(partial(choose, channel="b"))

    assert chosen(url) == ["a", "b"]


def test_a_new_file_is_its_owners_alone_and_one_servers_at_a_time(tmp_path):
    path = tmp_path / "new" / "wolfmoot.db"
    with closing(open_database(str(path))):
        assert stat.S_IMODE(path.stat().st_mode) == 0o600
        with pytest.raises(StorageFailed, match="Another Wolfmoot server is using"):
            open_database(str(path))

    open_database(str(path)).close()


def test_either_scheme_is_postgres(cluster):
    with closing(open_database(cluster.emptied().replace("postgresql:", "postgres:"))) as database:
        assert database.backend.shared


def test_another_kind_of_url_does_not_become_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(StorageFailed, match=r"cannot start with mysql://\.$"):
        open_database("mysql://ann:hunter2@localhost/games")

    assert not list(tmp_path.iterdir())


def test_without_the_driver_the_extra_is_named(monkeypatch):
    monkeypatch.setattr(store, "find_spec", lambda name: None)

    with pytest.raises(StorageFailed, match=r"pip install 'wolfmoot\[postgres\]'"):
        open_database("postgresql:///games?host=/nowhere")


@pytest.mark.parametrize("password", ["hunter2", "hun@ter2", "hun/ter2", "hun%zzter2", "hun ter2"])
def test_a_wrong_password_is_never_repeated(cluster, password):
    with pytest.raises(StorageFailed, match="password") as failure:
        open_database(cluster.url("postgres", user=f"ann:{password}"))

    assert "hun" not in str(failure.value)
    assert "ter2" not in str(failure.value)


def test_a_database_that_will_not_do_is_refused_with_the_cause(cluster):
    cluster.sql("CREATE ROLE guest LOGIN PASSWORD 'guest'")
    name = cluster.create()
    cluster.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC", name)
    causes = {
        cluster.url("nothing"): "does not exist",
        cluster.url(cluster.create("ENCODING LATIN1 TEMPLATE template0")): "encoding",
        cluster.url(name, user="guest:guest"): "may not create tables",
        cluster.url(name) + "&options=-cdefault_transaction_read_only%3Don": "read-only",
    }

    for url, cause in causes.items():
        with pytest.raises(StorageFailed, match=cause):
            open_database(url)


@pytest.mark.parametrize(
    "written",
    [
        '"postgresql://ann:hunter2@db/games"',
        "jdbc:postgresql://db/games?password=hunter2",
        "postgresql:/ann:hunter2@db/games",
        "host=db dbname=games password=hunter2",
        ":memory:",
    ],
)
def test_what_was_never_meant_as_a_path_does_not_become_a_file(tmp_path, monkeypatch, written):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(StorageFailed, match="must be a file's path") as failure:
        open_database(written)

    assert "hunter2" not in str(failure.value)
    assert not list(tmp_path.iterdir())


async def test_no_error_leaves_later_work_hanging(tmp_path, monkeypatch):
    def exhausted():
        raise MemoryError

    with closing(open_database(str(tmp_path / "wolfmoot.db"))) as database:
        async with asyncio.timeout(10):
            with monkeypatch.context() as patch, pytest.raises(StorageFailed, match="MemoryError"):
                patch.setattr(database.backend, "connect", exhausted)
                await database.run(print)
            with pytest.raises(RuntimeError):
                await database.run(lambda tx: next(iter(())))

            assert await database.run(lambda tx: "done") == "done"
