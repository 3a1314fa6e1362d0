"""The record of whom Wolfmoot may have muted.

A mute outlives the process that made it. So a row is written before the call, and removed only once
the mute is known to be lifted. It outlives its table too, and `forget`.
"""

from typing import Any

from sqlalchemy import bindparam, delete, select, union

from wolfmoot.model.person import Person
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import mutes, tables

_SURFACE, _SPACE = (bindparam(name, type_=mutes.c.space.type) for name in ("on", "within"))
_HERE = (mutes.c.surface == _SURFACE, mutes.c.space == _SPACE)
_THEIRS = mutes.c.account == bindparam("who")
_OPEN = (
    (tables.c.status == "lobby") | (tables.c.status == "playing"),
    tables.c.surface == _SURFACE,
)

_IN_SPACE = select(mutes.c.account, mutes.c.code).where(*_HERE).order_by(mutes.c.account)
_REMOVE = delete(mutes).where(*_HERE, _THEIRS)
_SPACES_OF = select(mutes.c.space).where(mutes.c.surface == _SURFACE, _THEIRS)
_SPACES = union(
    select(mutes.c.space).where(mutes.c.surface == _SURFACE), select(tables.c.space).where(*_OPEN)
)
_TABLES = select(tables.c.code).where(*_OPEN, tables.c.space == _SPACE).order_by(tables.c.code)


def _record(insert: Any) -> Any:
    new = insert(mutes).values(given(*mutes.c.keys()))
    return new.on_conflict_do_update(index_elements=mutes.primary_key, set_=given("code"))


def record(tx: Tx, person: Person, code: str) -> None:
    tx.run(_record, surface=person.surface, space=person.space, account=person.account, code=code)


def remove(tx: Tx, person: Person) -> None:
    tx.run(_REMOVE, on=person.surface, within=person.space, who=person.account)


def in_space(tx: Tx, surface: str, space: str) -> dict[str, str]:
    """The accounts that may be muted in a server, each with the code of the table that did it."""
    return dict(tx.rows(_IN_SPACE, on=surface, within=space))


def spaces_of(tx: Tx, person: Person) -> list[str]:
    """The servers in which this account may be muted."""
    return sorted(space for (space,) in tx.rows(_SPACES_OF, on=person.surface, who=person.account))


def spaces_to_check(tx: Tx, surface: str) -> list[str]:
    """The servers that have a mute, or an open table that could want one."""
    return [space for (space,) in tx.rows(_SPACES, on=surface)]


def open_tables(tx: Tx, surface: str, space: str) -> list[str]:
    """The codes of the tables that could want a mute in this server."""
    return [code for (code,) in tx.rows(_TABLES, on=surface, within=space)]
