"""Which requests have been seen, and when a server was last running."""

from typing import Any

from sqlalchemy import bindparam, delete, func, select

from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import inbound, servers

_LAST_BEAT = select(func.max(servers.c.seen))
_SWEEP = [delete(part).where(part.c.seen < bindparam("before")) for part in (inbound, servers)]


def _receive(insert: Any) -> Any:
    return insert(inbound).values(given("id", "seen")).on_conflict_do_nothing()


def _beat(insert: Any) -> Any:
    new = insert(servers).values(given("id", "seen"))
    return new.on_conflict_do_update(index_elements=["id"], set_=given("seen"))


def is_new(tx: Tx, request_id: str, now: float) -> bool:
    return bool(tx.run(_receive, id=request_id, seen=now).rowcount)


def beat(tx: Tx, server: str, now: float) -> None:
    tx.run(_beat, id=server, seen=now)


def last_beat(tx: Tx) -> float | None:
    seen: float | None = tx.value(_LAST_BEAT)
    return seen


def sweep(tx: Tx, before: float) -> None:
    for statement in _SWEEP:
        tx.run(statement, before=before)
