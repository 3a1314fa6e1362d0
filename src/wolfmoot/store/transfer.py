"""Copies a stopped database into an empty one, whichever kind each is.

Tables and columns are read from the database itself, so a later schema needs nothing here.
"""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, MetaData, Table, TableClause, column, func, insert, select, table

from wolfmoot.store import StorageFailed, direct, is_postgres, migrations, schema, sqlite

BATCH = 500
_VERSION = "alembic_version"
# A server that was started and never played on leaves rows in these.
_INCIDENTAL = {_VERSION, schema.servers.name, schema.outages.name, schema.vocabulary.name}


def copy(source: str, target: str) -> dict[str, int]:
    """Copy all or nothing, and return the rows of each table. Raises `StorageFailed`.

    The source is only read. If its schema is older, the copy is upgraded once it has been checked.
    """
    missing = StorageFailed(f"There is nothing to copy in {direct.name_of(source)}.")
    if not is_postgres(source) and not sqlite.path_of(source).is_file():
        raise missing
    if direct.name_of(source) == direct.name_of(target) and not is_postgres(source):
        raise StorageFailed("That is the database itself. Name another to copy it into.")
    with direct.transaction(source, alone=True) as old:
        if (version := migrations.version(old)) is None:
            raise missing
        migrations.is_current(old)
        with _created(target), direct.transaction(target, alone=True) as new:
            _clear(new, target)
            migrations.upgrade(new, version)
            counts = {one.name: _copy_table(one, old, new) for one in _tables(new) if _is_data(one)}
            migrations.bring_up_to_date(new)
            new.commit()
    return counts


@contextmanager
def _created(location: str) -> Iterator[None]:
    """Create a SQLite file if there is none, and remove it again after a failure."""
    path = None if is_postgres(location) else sqlite.path_of(location)
    if path is None or path.exists():
        yield
        return
    sqlite.create(path)
    try:
        yield
    except BaseException:
        path.unlink()
        raise


def _tables(connection: Connection) -> list[Table]:
    found = MetaData()
    found.reflect(connection)
    return found.sorted_tables


def _is_data(one: Table) -> bool:
    return one.name != _VERSION


def _clear(connection: Connection, location: str) -> None:
    """Drop the tables of a database that has never been played on, and refuse any other."""
    ours = {*schema.metadata.tables, _VERSION} if migrations.version(connection) else set()
    for one in reversed(_tables(connection)):
        if one.name not in ours or (
            one.name not in _INCIDENTAL and connection.scalar(select(func.count()).select_from(one))
        ):
            raise StorageFailed(
                f"Cannot copy into {direct.name_of(location)}: it is not empty. Create a new one."
            )
        one.drop(connection)


def _copy_table(one: Table, old: Connection, new: Connection) -> int:
    # Untyped, so that values pass from one driver to the other as they are.
    plain = table(one.name, *map(column, one.c.keys()))
    count = total = 0
    for rows in _batches(old, plain):
        new.execute(insert(plain), [row._asdict() for row in rows])
        count, total = count + len(rows), total + _digest(rows)
    if total != sum(map(_digest, _batches(new, plain))):
        raise StorageFailed(f"The copy of `{one.name}` differs from the original, so none is kept.")
    # Unlike SQLite, PostgreSQL would go on to give out ids that the copied rows have.
    if new.dialect.name == "postgresql" and (id := one.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(one.name, id.name)
        new.execute(select(func.setval(sequence, func.max(id))))
    return count


def _batches(connection: Connection, plain: TableClause) -> Iterator[Sequence[Any]]:
    return connection.execute(select(plain).execution_options(yield_per=BATCH)).partitions(BATCH)


def _digest(rows: Sequence[Any]) -> int:
    """A sum of hashes, since the two databases may give their rows in different orders."""
    return sum(int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest()) for row in rows)
