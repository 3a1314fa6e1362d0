"""The NOTIFY payload that follows a commit. It only wakes processes: the store has the facts."""

from typing import NamedTuple

from msgspec import MsgspecError, Struct, json

from wolfmoot.store.servers import LONGEST_PAYLOAD


class TableChanged(NamedTuple):
    code: str
    version: int
    due: float | None
    channel: str
    playing: bool | None
    """Whether its game is in play, if that has just changed."""
    voice: bool = False
    """Whether it has a voice channel."""


class Notification(Struct, frozen=True, omit_defaults=True):
    tables: tuple[TableChanged, ...] = ()
    lanes: tuple[str, ...] = ()
    """The outbox's lanes with letters that the committing process cannot send."""
    sweeping: bool = False
    """Whether anything may have changed, so that the reader must look at everything."""

    def write(self) -> str:
        text = json.encode(self)
        return (
            text if len(text) <= LONGEST_PAYLOAD else json.encode(Notification(sweeping=True))
        ).decode()

    @staticmethod
    def read(text: str) -> "Notification":
        try:
            return json.decode(text, type=Notification)
        except MsgspecError:
            return Notification(sweeping=True)
