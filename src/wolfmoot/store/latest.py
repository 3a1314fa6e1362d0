"""Remembers the last table that closed in each channel, and the newest table of each evening.

An invitation leads to its evening, which is named by its first table.
"""

from typing import Any

from sqlalchemy import bindparam, delete, select, update

from wolfmoot.model.person import Channel
from wolfmoot.model.table import Table
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import latest

_OWNED = latest.c.owner == bindparam("whose")
_CODE = select(latest.c.code).where(_OWNED)
_STILL = (_OWNED, latest.c.code == bindparam("was"))
_STEP_BACK = update(latest).where(*_STILL).values(given("code"))
_ERASE = delete(latest).where(*_STILL)


def _keep(insert: Any) -> Any:
    new = insert(latest).values(given("owner", "code"))
    return new.on_conflict_do_update(index_elements=["owner"], set_=given("code"))


def _channel(channel: Channel) -> str:
    return f"channel:{channel.key}"


def _evening(table: Table) -> str:
    return f"evening:{table.first_code}"


def in_channel(tx: Tx, channel: Channel) -> str:
    return str(tx.value(_CODE, whose=_channel(channel)) or "")


def in_evening(tx: Tx, table: Table) -> str:
    return str(tx.value(_CODE, whose=_evening(table)) or table.code)


def invited_to(tx: Tx, invitation: str) -> str:
    """The code of the newest table of the evening to which this invitation was made, if any."""
    first = tx.value(_CODE, whose=f"invitation:{invitation}")
    return str(tx.value(_CODE, whose=f"evening:{first}") or first) if first else ""


def note_invitation(tx: Tx, table: Table) -> None:
    tx.run(_keep, owner=f"invitation:{table.evening.invitation.code}", code=table.first_code)


def note_closed(tx: Tx, table: Table) -> None:
    tx.run(_keep, owner=_channel(table.channel), code=table.code)


def note_rematch(tx: Tx, table: Table) -> None:
    tx.run(_keep, owner=_evening(table), code=table.code)


def erase(tx: Tx, table: Table) -> None:
    """Put the evening's last finished game, if any, in the place of a table that is erased."""
    if (invitation := table.evening.invitation.code) and not table.rematch:
        tx.run(_ERASE, whose=f"invitation:{invitation}", was=table.code)
    for owner in (_channel(table.channel), _evening(table)):
        if table.evening.previous:
            tx.run(_STEP_BACK, whose=owner, was=table.code, code=table.evening.previous)
        else:
            tx.run(_ERASE, whose=owner, was=table.code)
