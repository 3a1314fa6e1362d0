"""The JSON documents that rows hold. Each row says which format it was written in."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from msgspec import MsgspecError, Raw, json

from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.rules.codec import load_told
from wolfmoot.rules.core.events import Told
from wolfmoot.store.database import StorageFailed

T = TypeVar("T")

FORMAT = 1
"""A new field with a default needs no new format. Any other change raises this, and `read` must
then bring each older format up to it with a pure function."""

write = json.Encoder().encode

_TAGS = {Told: "told", Notice: "notice", Talk: "talk"}
_READERS: dict[str, Callable[[bytes], Entry]] = {
    "told": load_told,
    "notice": json.Decoder(Notice).decode,
    "talk": json.Decoder(Talk).decode,
}
_TAGGED = json.Decoder(list[tuple[str, Raw]])


def read(decode: Callable[[bytes], T], format: int, stored: bytes) -> T:
    if format > FORMAT:
        raise StorageFailed(
            f"This record was written by a newer release of Wolfmoot (format {format}; this "
            f"release reads up to {FORMAT}). Upgrade Wolfmoot."
        )
    try:
        return decode(stored)
    except MsgspecError as error:
        # Not the error's own text, which can quote the secrets of a game in play.
        raise StorageFailed(f"A stored record is damaged ({type(error).__name__}).") from None


def write_entries(entries: Iterable[Entry]) -> bytes:
    return write([(_TAGS[type(entry)], entry) for entry in entries])


def read_entries(format: int, stored: bytes) -> Iterator[Entry]:
    for tag, raw in read(_TAGGED.decode, format, stored):
        yield read(_READERS[tag], format, bytes(raw))
