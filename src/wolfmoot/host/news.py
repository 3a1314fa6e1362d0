"""What one process tells the others of a commit. It only wakes them: the store has the facts."""

from typing import NamedTuple

from msgspec import MsgspecError, Struct, json

from wolfmoot.store.servers import LONGEST_NEWS


class Moved(NamedTuple):
    code: str
    version: int
    due: float | None
    channel: str
    playing: bool | None
    """Whether its game is in play, if that has just changed."""


class News(Struct, frozen=True, omit_defaults=True):
    tables: tuple[Moved, ...] = ()
    lanes: tuple[str, ...] = ()
    """Those with letters that the teller cannot send."""
    sweeping: bool = False
    """Anything may have changed."""

    def write(self) -> str:
        text = json.encode(self)
        return (text if len(text) <= LONGEST_NEWS else json.encode(News(sweeping=True))).decode()

    @staticmethod
    def read(text: str) -> "News":
        try:
            return json.decode(text, type=News)
        except MsgspecError:
            return News(sweeping=True)
