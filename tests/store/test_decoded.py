"""A connection skips decoding a table only while its row is the one that it last met."""

from contextlib import closing

import pytest

from wolfmoot.model.person import WEB, Channel
from wolfmoot.model.table import Table
from wolfmoot.store import open_database, tables
from wolfmoot.structs import replace


def lobby(code):
    return Table(code, Channel(WEB, "", code), "classic", "en", None, (), 1.5)


@pytest.fixture
def database(tmp_path):
    with closing(open_database(str(tmp_path / "wolfmoot.db"))) as database:
        yield database


async def test_a_change_that_was_undone_is_not_read_back(database):
    table = lobby("a")
    await database.run(lambda tx: tables.save(tx, table, None, None, None))

    def undone(tx):
        assert tables.load(tx, "a", lock=True)[0] is table
        tables.save(tx, replace(table, language="ko"), None, None, table)
        raise LookupError

    with pytest.raises(LookupError):
        await database.run(undone)

    assert await database.run(lambda tx: tables.load(tx, "a", lock=False)) == (table, None)


async def test_only_the_tables_that_changed_last_are_kept(database, monkeypatch):
    monkeypatch.setattr(tables, "MOST_DECODED", 2)

    def work(tx):
        for code, was in (("a", None), ("b", None), ("a", lobby("a")), ("c", None)):
            tables.save(tx, lobby(code), None, None, was)
        return sorted(tx.decoded), tables.load(tx, "b", lock=False)

    assert await database.run(work) == (["a", "c"], (lobby("b"), None))
