"""Stores the messages waiting to be sent, and where the sent ones that can be edited are.

A letter is one such message with its address. A lane holds one address's posts, or its edits, and
is sent in order.
"""

import secrets
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec import Struct, json
from sqlalchemy import bindparam, case, delete, func, insert, select, update

from wolfmoot.model.address import Address
from wolfmoot.model.letter import Letter, lane_of
from wolfmoot.model.message import Message
from wolfmoot.store import documents
from wolfmoot.store.database import Tx, given
from wolfmoot.store.documents import Damaged, Stored, Unreadable
from wolfmoot.store.schema import claims, outbox, posts
from wolfmoot.structs import replace

FIRST_FEW = 20
"""How many of a lane's letters are read at once."""

_LETTER = json.Decoder(Letter).decode
_MESSAGE = json.Decoder(Message).decode
_NO_MESSAGE = Message(())

_IN_LANE = outbox.c.lane == bindparam("in_lane")
_OF_TABLE = outbox.c.code == bindparam("of_table")
_SAME = (_IN_LANE, _OF_TABLE, outbox.c.key == bindparam("with_key"))
_THIS = outbox.c.id == bindparam("which")
_QUEUE = insert(outbox).values(given(*outbox.c.keys()[1:])).inline()
_REWORDED = given("format", "message", "message_crc")
_FOLD = update(outbox).where(*_SAME, outbox.c.sealed == 0).values(_REWORDED)
_WITHDRAW = delete(outbox).where(*_SAME, outbox.c.sealed == 0)
_SUPERSEDE = delete(outbox).where(*_SAME)
_IS_QUEUED = select(outbox.c.id).where(*_SAME).limit(1)
_WAITING = (
    select(*outbox.c["id", "code", "nonce", "queued", "sealed", "format"])
    .add_columns(*outbox.c["envelope", "envelope_crc", "message", "message_crc"])
    .where(_IN_LANE)
    .order_by(outbox.c.id)
    .limit(FIRST_FEW)
)
# Locked, or an edit could be folded into a post between its reading and its sealing.
_POSTS = _WAITING.with_for_update()
_post = outbox.alias("post")
# One statement, so that a post that is being confirmed is seen as either sent or queued.
_EDITS = _WAITING.add_columns(
    select(posts.c.ref)
    .where(posts.c.code == outbox.c.code, posts.c.key == outbox.c.key)
    .where(posts.c.address == bindparam("address"))
    .scalar_subquery(),
    select(_post.c.id)
    .where(_post.c.code == outbox.c.code, _post.c.key == outbox.c.key)
    .where(_post.c.lane == bindparam("posts"))
    .limit(1)
    .scalar_subquery(),
)
_SEAL = update(outbox).where(_THIS).values(sealed=1)
_SEAL_AS = _SEAL.values(_REWORDED)
_ABOUT = select(*outbox.c["lane", "key", "queued"]).where(_THIS).with_for_update()
_MOVED = outbox.c.queued + bindparam("seconds")
_SHIFT = update(outbox).values(
    queued=case((bindparam("now") > _MOVED, _MOVED), else_=bindparam("now"))
)
_REMOVE = delete(outbox).where(_THIS)
_UNCLAIMED = select(outbox.c.lane).except_(select(claims.c.lane))
_RELEASE = delete(claims).where(
    claims.c.lane == bindparam("lane"), claims.c.server == bindparam("server")
)
_BACKLOG = select(func.count(), func.min(outbox.c.queued))
_UNSENT = select(outbox.c.lane, outbox.c.prompt, outbox.c.queued).where(_OF_TABLE)

_POST = (posts.c.code == bindparam("code"), posts.c.address == bindparam("address"))
_REFS = select(posts.c.key, posts.c.ref).where(*_POST)
_UNPOST = delete(posts).where(*_POST, posts.c.key == bindparam("key"))
_UNPOST_ALL = delete(posts).where(posts.c.code == bindparam("code"))


class Queued(Struct, frozen=True):
    id: int
    nonce: str
    queued: float
    sealed: bool
    """Whether it may have been sent already, so that a retry must be the very same message."""
    letter: Letter
    ref: str | None = None
    """For an edit: where its message is, once that has been sent."""
    post: int | None = None
    """For an edit: its message's id, while that is waiting to be sent."""


def queue(tx: Tx, letter: Letter, now: float) -> None:
    """Add a letter. An edit takes the place of any version of its message still waiting.

    A deletion withdraws a post that has not been tried yet, and follows one that has.
    """
    stored = documents.columns(message=documents.write(letter.message))
    if letter.edit:
        same = {"of_table": letter.table, "with_key": letter.key}
        unsent = {"in_lane": lane_of(letter.to, edit=False), **same}
        if letter.delete:
            tx.run(_WITHDRAW, **unsent)
        elif tx.run(_FOLD, **unsent, **stored).rowcount:
            return
        tx.run(_SUPERSEDE, in_lane=letter.lane, **same)
    envelope = replace(letter, message=_NO_MESSAGE)
    tx.run(
        _QUEUE,
        lane=letter.lane,
        code=letter.table,
        key=letter.key,
        prompt=letter.prompt,
        nonce=secrets.token_hex(10),
        queued=now,
        sealed=0,
        **stored | documents.columns(envelope=documents.write(envelope)),
    )


def waiting(tx: Tx, lane: str, *, lock: bool = True) -> Iterator[Queued]:
    """The first few letters of a lane, in order. Raises `Damaged`."""
    address, _, kind = lane.rpartition(":")
    if kind == "posts":
        rows = tx.rows(_POSTS if lock else _WAITING, in_lane=lane)
    else:
        rows = tx.rows(_EDITS, in_lane=lane, address=address, posts=f"{address}:posts")
    for id, code, nonce, queued, sealed, format, *rest in rows:
        try:
            letter = read_envelope(Stored(format, *rest[:2]))
            letter = replace(letter, message=read_message(Stored(format, *rest[2:4])))
        except Unreadable:
            raise Damaged("message", code, id) from None
        yield Queued(id, nonce, queued, bool(sealed), letter, *rest[4:])


def read_envelope(stored: Stored) -> Letter:
    return documents.read(_LETTER, stored)


def read_message(stored: Stored) -> Message:
    return documents.read(_MESSAGE, stored)


class About(NamedTuple):
    lane: str
    key: str
    queued: float


def about(tx: Tx, id: int) -> About | None:
    """Lock a letter without decoding it. None if it no longer waits."""
    row = tx.row(_ABOUT, which=id)
    return About(*row) if row else None


def shift(tx: Tx, seconds: float, now: float) -> None:
    """Move each letter's time of queueing on by this long, but not into the future."""
    tx.run(_SHIFT, seconds=seconds, now=now)


def seal(tx: Tx, id: int, merged: Message | None) -> None:
    if merged is None:
        tx.run(_SEAL, which=id)
    else:
        tx.run(_SEAL_AS, which=id, **documents.columns(message=documents.write(merged)))


def remove(tx: Tx, ids: Iterable[int]) -> None:
    for id in ids:
        tx.run(_REMOVE, which=id)


def _claim(insert: Any) -> Any:
    ours = claims.c.server == bindparam("server")
    new = insert(claims).values(given("lane", "server"))
    return new.on_conflict_do_update(index_elements=["lane"], set_=given("server"), where=ours)


def claim(tx: Tx, lane: str, server: int) -> bool:
    """Claim a lane for this process to send, until it releases it. False if another has it.

    It waits for a release in progress. To skip that could leave a new letter with no sender.
    """
    return not tx.shared or bool(tx.run(_claim, lane=lane, server=server).rowcount)


def release(tx: Tx, lane: str, server: int) -> None:
    if tx.shared:
        tx.run(_RELEASE, lane=lane, server=server)


def unclaimed(tx: Tx) -> list[str]:
    """The lanes that have letters, and that no process has claimed."""
    return [lane for (lane,) in tx.rows(_UNCLAIMED)]


def backlog(tx: Tx) -> tuple[int, float | None]:
    """How many letters are waiting, and since when the oldest has."""
    count, since = tx.row(_BACKLOG)
    return count, since


def unsent(tx: Tx, code: str) -> list[tuple[str, str, float]]:
    """The lane, prompt and time of queueing of each of a table's letters."""
    return tx.rows(_UNSENT, of_table=code)


def edit_is_queued(tx: Tx, post: Letter) -> bool:
    lane = lane_of(post.to, edit=True)
    return tx.row(_IS_QUEUED, in_lane=lane, of_table=post.table, with_key=post.key) is not None


def take_deleted(tx: Tx, code: str, to: Address, post: str) -> tuple[str, str] | None:
    """Forget the message that this post was part of, and return its key and ref.

    One with an edit in the outbox is left to that edit, which may have removed the post itself.
    """
    for key, ref in tx.rows(_REFS, code=code, address=to.key):
        if post in ref.split(","):
            if edit_is_queued(tx, Letter(code, to, _NO_MESSAGE, key)):
                return None
            tx.run(_UNPOST, code=code, address=to.key, key=key)
            return key, ref
    return None


def _posted(insert: Any) -> Any:
    new = insert(posts).values(given(*posts.c.keys()))
    return new.on_conflict_do_update(index_elements=posts.primary_key, set_=given("ref"))


def set_ref(tx: Tx, letter: Letter, ref: str | None) -> None:
    where = {"code": letter.table, "address": letter.to.key, "key": letter.key}
    if ref is None:
        tx.run(_UNPOST, **where)
    else:
        tx.run(_posted, ref=ref, **where)


def forget_refs(tx: Tx, code: str) -> None:
    tx.run(_UNPOST_ALL, code=code)
