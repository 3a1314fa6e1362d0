"""Letters waiting to be sent, and where the sent ones that can be edited ended up."""

import secrets
from collections.abc import Iterable

from msgspec import Struct, json
from msgspec.structs import replace
from sqlalchemy import bindparam, delete, insert, select, update

from wolfmoot.model.address import Address
from wolfmoot.model.letter import Letter, lane_of
from wolfmoot.model.message import Message
from wolfmoot.store import documents
from wolfmoot.store.database import Tx, given
from wolfmoot.store.schema import outbox, posts

_LETTER = json.Decoder(Letter).decode
_MESSAGE = json.Decoder(Message).decode
_NO_MESSAGE = Message(())

_IN_LANE = outbox.c.lane == bindparam("in_lane")
_OF_TABLE = outbox.c.code == bindparam("of_table")
_SAME = (_IN_LANE, _OF_TABLE, outbox.c.key == bindparam("with_key"))
_THIS = outbox.c.id == bindparam("which")
_QUEUE = insert(outbox).values(given(*outbox.c.keys()[1:])).inline()
_FOLD = update(outbox).where(*_SAME, outbox.c.sealed == 0).values(given("format", "message"))
_SUPERSEDE = delete(outbox).where(*_SAME)
_IS_QUEUED = select(outbox.c.id).where(*_SAME)
_WAITING = (
    select(*outbox.c["id", "nonce", "queued", "sealed", "format", "envelope", "message"])
    .where(_IN_LANE)
    .order_by(outbox.c.id)
    .limit(20)
)
_SEAL = update(outbox).where(_THIS).values(sealed=1, **given("format", "message"))
_REMOVE = delete(outbox).where(_THIS)
_LANES = select(outbox.c.lane).distinct()
_UNSENT = select(outbox.c.lane, outbox.c.prompt, outbox.c.queued).where(_OF_TABLE)

_POST = (posts.c.code == bindparam("code"), posts.c.address == bindparam("address"))
_REF = select(posts.c.ref).where(*_POST, posts.c.key == bindparam("key"))
_KEY = select(posts.c.key).where(*_POST, posts.c.ref == bindparam("ref"))
_UNPOST = delete(posts).where(*_POST, posts.c.key == bindparam("key"))
_POSTED = insert(posts).values(given(*posts.c.keys()))
_UNPOST_ALL = delete(posts).where(posts.c.code == bindparam("code"))


class Queued(Struct, frozen=True):
    id: int
    nonce: str
    queued: float
    sealed: bool
    """It may have been sent already, so a retry must be the very same message."""
    letter: Letter


def queue(tx: Tx, letter: Letter, now: float) -> None:
    """Add a letter. An edit takes the place of any version of its message still waiting."""
    stored = {"format": documents.FORMAT, "message": documents.write(letter.message)}
    if letter.edit:
        same = {"of_table": letter.table, "with_key": letter.key}
        if tx.run(_FOLD, in_lane=lane_of(letter.to, edit=False), **same, **stored).rowcount:
            return
        tx.run(_SUPERSEDE, in_lane=letter.lane, **same)
    tx.run(
        _QUEUE,
        lane=letter.lane,
        code=letter.table,
        key=letter.key,
        prompt=letter.prompt,
        nonce=secrets.token_hex(10),
        queued=now,
        sealed=0,
        envelope=documents.write(replace(letter, message=_NO_MESSAGE)),
        **stored,
    )


def waiting(tx: Tx, lane: str) -> list[Queued]:
    """The first few letters of a lane, in order."""
    found = []
    for id, nonce, queued, sealed, format, envelope, message in tx.rows(_WAITING, in_lane=lane):
        letter = documents.read(_LETTER, format, envelope)
        letter = replace(letter, message=documents.read(_MESSAGE, format, message))
        found.append(Queued(id, nonce, queued, bool(sealed), letter))
    return found


def seal(tx: Tx, id: int, message: Message) -> None:
    tx.run(_SEAL, which=id, format=documents.FORMAT, message=documents.write(message))


def remove(tx: Tx, ids: Iterable[int]) -> None:
    for id in ids:
        tx.run(_REMOVE, which=id)


def lanes(tx: Tx) -> list[str]:
    return [lane for (lane,) in tx.rows(_LANES)]


def unsent(tx: Tx, code: str) -> list[tuple[str, str, float]]:
    """The lane, prompt and time of queueing of each of a table's letters."""
    return tx.rows(_UNSENT, of_table=code)


def post_is_queued(tx: Tx, edit: Letter) -> bool:
    lane = lane_of(edit.to, edit=False)
    return tx.row(_IS_QUEUED, in_lane=lane, of_table=edit.table, with_key=edit.key) is not None


def ref_of(tx: Tx, letter: Letter) -> str | None:
    ref: str | None = tx.value(_REF, code=letter.table, address=letter.to.key, key=letter.key)
    return ref


def key_of(tx: Tx, code: str, to: Address, ref: str) -> str | None:
    key: str | None = tx.value(_KEY, code=code, address=to.key, ref=ref)
    return key


def set_ref(tx: Tx, letter: Letter, ref: str | None) -> None:
    where = {"code": letter.table, "address": letter.to.key, "key": letter.key}
    tx.run(_UNPOST, **where)
    if ref is not None:
        tx.run(_POSTED, ref=ref, **where)


def forget_refs(tx: Tx, code: str) -> None:
    tx.run(_UNPOST_ALL, code=code)
