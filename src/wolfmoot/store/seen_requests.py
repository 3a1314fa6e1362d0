"""Records the ids of requests, so that one that a platform delivers twice takes effect once."""

from typing import Any

from sqlalchemy import bindparam, delete

from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import inbound

_SWEEP = delete(inbound).where(inbound.c.seen < bindparam("before"))


def _receive(insert: Any) -> Any:
    return insert(inbound).values(given("id", "seen")).on_conflict_do_nothing()


def is_new(tx: Tx, request_id: str, now: float) -> bool:
    return bool(tx.run(_receive, id=request_id, seen=now).rowcount)


def sweep(tx: Tx, before: float) -> None:
    tx.run(_SWEEP, before=before)
