"""Looks at a database from outside the host."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg

from wolfmoot.store import is_postgres

GAME_TABLES = ("tables", "journal", "talk", "outbox", "posts", "inbound", "people", "seats")


def connect(location):
    if is_postgres(location):
        return closing(psycopg.connect(location, autocommit=True))
    return closing(sqlite3.connect(location, isolation_level=None))


def sql(location, query):
    with connect(location) as connection:
        cursor = connection.execute(query)
        return cursor.fetchall() if cursor.description else None


def contents(location):
    return {name: set(sql(location, f"SELECT * FROM {name}")) for name in GAME_TABLES}


def ruin(path, table):
    ((page,),) = sql(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    ((size,),) = sql(path, "PRAGMA page_size")
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


async def until(look, seconds=20):
    """For what another process or thread does, which no `settle` can wait for."""
    async with asyncio.timeout(seconds):
        while not (found := look()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return found


async def time_left(chat, code=None):
    """Of the prompt that closes first."""
    state = (await chat.moment(code)).state
    return round(min(q.deadline for q in state.questions if q.deadline) - chat.host.clock.now(), 1)


def change_byte(location, table, column, old, new, where="true"):
    """Replace `old` once, in the first row that holds it. Returns what the column then holds."""
    assert sum(a != b for a, b in zip(old, new, strict=True)) == 1
    mark = "%s" if is_postgres(location) else "?"
    stored = (bytes(one) for (one,) in sql(location, f"SELECT {column} FROM {table} WHERE {where}"))
    before = next(one for one in stored if old in one)
    after = before.replace(old, new, 1)
    with connect(location) as connection:
        change = f"UPDATE {table} SET {column} = {mark} WHERE {column} = {mark} AND {where}"
        connection.execute(change, (after, before))
    return after


def errors(logs):
    return [line["event"] for line in logs if line["log_level"] == "error"]
