"""The people who asked to be pinged when a table opens in a channel."""

from typing import Any

from sqlalchemy import bindparam, delete, select, update

from wolfmoot.model.person import Channel, Person
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import subscribers

_HERE = subscribers.c.channel == bindparam("at")
_THEM = subscribers.c.person == bindparam("who")
_FIND = select(subscribers.c.person).where(_HERE, _THEM)
_REMOVE = delete(subscribers).where(_HERE, _THEM)
_ERASE = delete(subscribers).where(_THEM)
_OF_ACCOUNT = select(subscribers.c.person).where(subscribers.c.account == bindparam("account"))
_UNPINGED = (
    select(subscribers.c.account, subscribers.c.name)
    .where(_HERE, subscribers.c.pinged <= bindparam("since"))
    .order_by(subscribers.c.person)
)
_PINGED = update(subscribers).where(_HERE, _THEM).values(given("pinged"))


def _add(insert: Any) -> Any:
    return insert(subscribers).values(given(*subscribers.c.keys())).on_conflict_do_nothing()


def has(tx: Tx, channel: Channel, person: Person) -> bool:
    return tx.row(_FIND, at=channel.key, who=person.key) is not None


def add(tx: Tx, channel: Channel, person: Person, name: str) -> None:
    who = {"person": person.key, "account": person.account, "name": name}
    tx.run(_add, channel=channel.key, pinged=0.0, **who)


def remove(tx: Tx, channel: Channel, person: Person) -> None:
    tx.run(_REMOVE, at=channel.key, who=person.key)


def unpinged(tx: Tx, channel: Channel, since: float) -> dict[Person, str]:
    """The channel's subscribers who have not been pinged since then, with their names."""
    rows = tx.rows(_UNPINGED, at=channel.key, since=since)
    return {Person(channel.surface, channel.space, account): name for account, name in rows}


def note_pinged(tx: Tx, channel: Channel, person: Person, now: float) -> None:
    tx.run(_PINGED, at=channel.key, who=person.key, pinged=now)


def spaces(tx: Tx, person: Person) -> set[str]:
    """The workspaces and servers in which this account has asked for pings."""
    keys = (key.split(":") for (key,) in tx.rows(_OF_ACCOUNT, account=person.account))
    return {space for surface, space, *_ in keys if surface == person.surface}


def erase(tx: Tx, person: Person) -> None:
    tx.run(_ERASE, who=person.key)
