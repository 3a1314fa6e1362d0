"""Links that open a person's seat in a browser. Only a hash of each one's token is stored."""

import hashlib
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, null, select, update

from wolfmoot.model.person import Person
from wolfmoot.model.table import Table
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import links

_GOOD = (links.c.token == bindparam("hash"), links.c.expires > bindparam("now"))
_THEIRS = links.c.person == bindparam("who")
_FIND = select(links.c.code, links.c.person).where(*_GOOD)
_USE = update(links).where(*_GOOD).values(token=null())
_TABLES = select(links.c.code).where(_THEIRS).order_by(links.c.code)
_ERASE = delete(links).where(_THEIRS)


class Link(NamedTuple):
    code: str
    """The table at which it was asked for."""
    person: Person


def _keep(insert: Any) -> Any:
    new = insert(links).values(given(*links.c.keys()))
    changed = given("code", "token", "expires")
    return new.on_conflict_do_update(index_elements=links.primary_key, set_=changed)


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def keep(tx: Tx, table: Table, person: Person, token: str, expires: float) -> None:
    """Store a link, in the place of any other of this person's for the evening."""
    whose = {"person": person.key, "account": person.account, "evening": table.first_code}
    tx.run(_keep, code=table.code, token=_hash(token), expires=expires, **whose)


def find(tx: Tx, token: str, now: float) -> Link | None:
    """The link, unless it is used, replaced or too old."""
    row = tx.row(_FIND, hash=_hash(token), now=now)
    return Link(row[0], Person.of_key(row[1])) if row else None


def use(tx: Tx, token: str, now: float) -> bool:
    """Use a link up. Of several transactions that try at once, one gets True."""
    return bool(tx.run(_USE, hash=_hash(token), now=now).rowcount)


def erase(tx: Tx, person: Person) -> list[str]:
    """Erase a person's links, and return the codes of their tables."""
    codes = [code for (code,) in tx.rows(_TABLES, who=person.key)]
    tx.run(_ERASE, who=person.key)
    return codes
