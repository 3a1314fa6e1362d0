"""Stores a channel's language, and the setup that a channel or a table's host last chose."""

from typing import Any

from msgspec import json
from sqlalchemy import bindparam, delete, select

from wolfmoot.model.person import Channel, Person
from wolfmoot.model.record import Setup
from wolfmoot.store import documents
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import channels, setups

_LANGUAGE = select(channels.c.language).where(channels.c.channel == bindparam("channel"))
_OWNED = setups.c.owner == bindparam("owner")
_SETUP = select(setups.c.format, setups.c.document).where(
    _OWNED, setups.c.game == bindparam("game")
)
_ERASE = delete(setups).where(_OWNED)


def _set_language(insert: Any) -> Any:
    new = insert(channels).values(given("channel", "language"))
    return new.on_conflict_do_update(index_elements=["channel"], set_=given("language"))


def _keep_setup(insert: Any) -> Any:
    new = insert(setups).values(given(*setups.c.keys()))
    changed = given("format", "document")
    return new.on_conflict_do_update(index_elements=setups.primary_key, set_=changed)


def _key(owner: Person | Channel) -> str:
    return f"{'person' if isinstance(owner, Person) else 'channel'}:{owner.key}"


def language(tx: Tx, channel: Channel) -> str | None:
    code: str | None = tx.value(_LANGUAGE, channel=channel.key)
    return code


def set_language(tx: Tx, channel: Channel, code: str) -> None:
    tx.run(_set_language, channel=channel.key, language=code)


def last_setup(tx: Tx, owner: Person | Channel, game: str) -> Setup | None:
    row = tx.row(_SETUP, owner=_key(owner), game=game)
    return documents.read(json.Decoder(Setup).decode, *row) if row else None


def keep_setup(tx: Tx, owner: Person | Channel, game: str, setup: Setup) -> None:
    stored = documents.write(setup)
    tx.run(_keep_setup, owner=_key(owner), game=game, format=documents.FORMAT, document=stored)


def erase(tx: Tx, owner: Person) -> None:
    tx.run(_ERASE, owner=_key(owner))
