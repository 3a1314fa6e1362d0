from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine

from tests.hosting import open_host
from tests.store.helpers import connect, sql
from wolfmoot.store import StorageFailed, is_postgres, migrations, open_database
from wolfmoot.store.schema import metadata

POSTGRES_SCHEMA = """
    SELECT table_name::text, concat_ws(' ', column_name, data_type, is_nullable, column_default)
    FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT tablename::text, indexdef FROM pg_indexes WHERE schemaname = 'public'
"""


@pytest.fixture(params=["sqlite", "postgres"])
def blank(request, tmp_path_factory):
    """Makes databases that have no tables yet."""
    if request.param == "sqlite":
        return lambda: str(tmp_path_factory.mktemp("blank") / "wolfmoot.db")
    cluster = request.getfixturevalue("cluster")
    return lambda: cluster.url(cluster.create())


def schema_of(location):
    query = "SELECT tbl_name, sql FROM sqlite_master WHERE sql IS NOT NULL"
    rows = sql(location, POSTGRES_SCHEMA if is_postgres(location) else query)
    # SQLite lays out a column that was added later in its own way.
    return {(table, "".join(text.split())) for table, text in rows if table != "alembic_version"}


def test_the_migrations_give_exactly_the_schema(blank):
    migrated, declared = blank(), blank()
    open_database(migrated).close()
    url = "postgresql+psycopg://" if is_postgres(declared) else "sqlite://"
    with connect(declared) as connection:
        metadata.create_all(create_engine(url, creator=lambda: connection, poolclass=NullPool))

    assert schema_of(migrated) == schema_of(declared)
    assert {table for table, _ in schema_of(migrated)} >= set(metadata.tables)


def test_the_release_knows_its_latest_migration():
    assert ScriptDirectory(Path(migrations.__file__).parent).get_heads() == [migrations.HEAD]


def test_an_upgrade_that_fails_half_way_changes_nothing(blank):
    location = blank()
    sql(location, "CREATE TABLE talk (someone_elses TEXT)")
    before = schema_of(location)

    with pytest.raises(StorageFailed, match=r"talk.* already exists"):
        open_database(location)

    assert schema_of(location) == before


def test_a_newer_releases_schema_is_refused_and_left_alone(location):
    open_database(location).close()
    sql(location, "UPDATE alembic_version SET version_num = '9999'")

    for _ in range(2):
        with pytest.raises(StorageFailed, match=r"newer release.*Upgrade Wolfmoot"):
            open_database(location)
    assert sql(location, migrations.VERSION) == [("9999",)]


def test_processes_that_start_together_create_the_tables_once(cluster):
    url = cluster.url(cluster.create())

    with ThreadPoolExecutor(3) as pool:
        for database in pool.map(open_database, [url] * 3):
            database.close()

    assert sql(url, migrations.VERSION) == [(migrations.HEAD,)]


async def test_the_schema_is_not_upgraded_under_a_process_that_is_serving(cluster, monkeypatch):
    url = cluster.emptied()
    async with open_host(url):
        monkeypatch.setattr(migrations, "HEAD", "9999")

        with pytest.raises(StorageFailed, match="Stop every such process first"):
            open_database(url)


def test_an_old_process_cannot_return_after_an_upgrade(cluster):
    url = cluster.emptied()
    with closing(open_database(url)) as database:
        sql(url, "UPDATE alembic_version SET version_num = '9999'")

        with pytest.raises(StorageFailed, match="newer release"):
            database.backend.attend(print)
