"""What one process tells the others of a commit. It only wakes them: the store has the facts."""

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


class Notification(Struct, frozen=True, omit_defaults=True):
    tables: tuple[TableChanged, ...] = ()
    lanes: tuple[str, ...] = ()
    """Those with letters that the teller cannot send."""
    sweeping: bool = False
    """Anything may have changed."""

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
