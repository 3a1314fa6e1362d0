"""Stores a channel's language, and the setup that a channel or a table's host last chose."""

from typing import Any

from msgspec import json
from sqlalchemy import bindparam, delete, select

from wolfmoot.model.person import Channel, Person
from wolfmoot.model.record import Setup
from wolfmoot.store import documents
from wolfmoot.store.database import Tx, given
from wolfmoot.store.documents import Damaged, Stored, Unreadable
from wolfmoot.store.schema import channels, set_aside, setups

_LANGUAGE = select(channels.c.language).where(channels.c.channel == bindparam("channel"))
_OWNED = setups.c.owner == bindparam("owner")
_THIS = (_OWNED, setups.c.game == bindparam("game"))
_SETUP = select(*setups.c["format", "document", "document_crc"]).where(*_THIS)
_DROP = delete(setups).where(*_THIS)
_ERASE = [delete(part).where(part.c.owner == bindparam("owner")) for part in (setups, set_aside)]
_DECODE = json.Decoder(Setup).decode


def _set_language(insert: Any) -> Any:
    new = insert(channels).values(given("channel", "language"))
    return new.on_conflict_do_update(index_elements=["channel"], set_=given("language"))


def _keep_setup(insert: Any) -> Any:
    new = insert(setups).values(given(*setups.c.keys()))
    changed = given("format", "document", "document_crc")
    return new.on_conflict_do_update(index_elements=setups.primary_key, set_=changed)


def _key(owner: Person | Channel) -> str:
    return f"{'person' if isinstance(owner, Person) else 'channel'}:{owner.key}"


def language(tx: Tx, channel: Channel) -> str | None:
    code: str | None = tx.value(_LANGUAGE, channel=channel.key)
    return code


def set_language(tx: Tx, channel: Channel, code: str) -> None:
    tx.run(_set_language, channel=channel.key, language=code)


def last_setup(tx: Tx, owner: Person | Channel, game: str) -> Setup | None:
    """Raises `Damaged`."""
    if (row := tx.row(_SETUP, owner=_key(owner), game=game)) is None:
        return None
    try:
        setup = read_setup(stored := Stored(*row))
        if stored.crc is None:
            documents.check_setup(game, setup)
    except Unreadable:
        raise Damaged("setup", _key(owner), game) from None
    return setup


def read_setup(stored: Stored) -> Setup:
    return documents.read(_DECODE, stored)


def keep_setup(tx: Tx, owner: Person | Channel, game: str, setup: Setup) -> None:
    stored = documents.columns(document=documents.write(setup))
    tx.run(_keep_setup, owner=_key(owner), game=game, **stored)


def drop_setup(tx: Tx, damaged: Damaged) -> bool:
    """Returns whether it was still there."""
    return bool(tx.run(_DROP, owner=damaged.owner, game=damaged.which).rowcount)


def erase(tx: Tx, owner: Person) -> None:
    for statement in _ERASE:
        tx.run(statement, owner=_key(owner))
