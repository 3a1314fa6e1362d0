"""The processes that serve this database, and how they take turns and wake each other."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Integer, bindparam, cast, delete, func, insert, select

from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import claims, outages, servers

CHANNEL = "wolfmoot"
LONGEST_PAYLOAD = 7_900
"""The longest notification, in bytes: PostgreSQL's limit less room for the sender's id."""
PRESENT = 0x776F6C66
"""While a process lives it holds the advisory lock of this number and its id."""

_ALL = select(servers)
_IS_GONE = select(func.pg_try_advisory_xact_lock_shared(PRESENT, cast(bindparam("id"), Integer)))
_REMOVE = delete(servers).where(servers.c.id == bindparam("id"))
_FREE = delete(claims).where(
    claims.c.lane.in_(
        select(claims.c.lane)
        .where(claims.c.server.not_in(select(servers.c.id)))
        .with_for_update(skip_locked=True)
    )
)
_OUTAGES = select(outages)
_END_OUTAGES = delete(outages)
_OUTAGE = insert(outages).values(given("surface", "since"))
_TAKE_TURN = select(func.pg_advisory_xact_lock(bindparam("key")))
_ANNOUNCE = select(func.pg_notify(CHANNEL, bindparam("payload")))


class Server(NamedTuple):
    id: int
    seen: float
    online: frozenset[str]
    gone: bool


def key_of(name: str) -> int:
    """The number of a named advisory lock."""
    return PRESENT << 32 | zlib.crc32(name.encode())


def take_turn(tx: Tx, name: str) -> None:
    """Take a named lock until this transaction ends, waiting for any other that has it."""
    if tx.shared:
        tx.run(_TAKE_TURN, key=key_of(name))


def announce(tx: Tx, sender: int, payload: str) -> None:
    """Notify the other processes, if this transaction commits.

    It is only a wake-up: one that misses it finds the change by polling.
    """
    tx.run(_ANNOUNCE, payload=f"{sender} {payload}")


def roll(tx: Tx, own: int) -> list[Server]:
    """List every process that has recorded a heartbeat and not been removed."""
    found = []
    for id, seen, online in tx.rows(_ALL):
        gone = id != own and (not tx.shared or tx.value(_IS_GONE, id=id))
        found.append(Server(id, seen, frozenset(online.split()), gone))
    return found


def any_online(tx: Tx) -> bool:
    """Whether any process can receive clicks from a chat."""
    return any(online for _, _, online in tx.rows(_ALL))


def _beat(insert: Any) -> Any:
    new = insert(servers).values(given("id", "seen", "online"))
    return new.on_conflict_do_update(index_elements=["id"], set_=given("seen", "online"))


def beat(tx: Tx, id: int, now: float, online: Iterable[str]) -> None:
    tx.run(_beat, id=id, seen=now, online=" ".join(sorted(online)))


def remove(tx: Tx, ids: Sequence[int]) -> None:
    """Remove these processes, and free the outbox lanes claimed by any that is not listed."""
    for id in ids:
        tx.run(_REMOVE, id=id)
    # A SQLite file has claims only if it was copied from PostgreSQL.
    if tx.shared or ids:
        tx.run(_FREE)


def offline(tx: Tx) -> dict[str, float]:
    """The surfaces from which no process can receive clicks, each with the time since when."""
    return dict(tx.rows(_OUTAGES))


def set_offline(tx: Tx, surfaces: Mapping[str, float]) -> None:
    tx.run(_END_OUTAGES)
    for surface, since in surfaces.items():
        tx.run(_OUTAGE, surface=surface, since=since)
