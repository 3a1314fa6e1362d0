"""Strips a finished game of personal data, and builds its download.

Anyone with the link may read a replay, so the page and the download are both made from a `Record`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.message import plain
from wolfmoot.model.replay import (
    FORMAT,
    Download,
    DownloadSeat,
    EventLine,
    NoticeLine,
    Suspicions,
    TalkLine,
)
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core.events import Ended, Told
from wolfmoot.structs import replace
from wolfmoot.views.replay.pieces import in_pieces
from wolfmoot.wording import journal
from wolfmoot.wording.translator import Translator


@dataclass(frozen=True)
class Record:
    """The part of a finished game that may be published."""

    table: Table
    """The table without its players' accounts, its host or the code of its rematch."""
    journal: tuple[Entry, ...]
    """The entries up to the ending."""
    ending: Ended

    @classmethod
    def of(cls, table: Table, entries: Sequence[Entry]) -> "Record":
        end, ending = next(
            (at, entry.event)
            for at, entry in enumerate(entries)
            if isinstance(entry, Told) and isinstance(entry.event, Ended)
        )
        players = tuple(Player(player.name, bot=player.bot) for player in table.players)
        kept = tuple(entries[: end + 1])
        return cls(replace(table, players=players, host=None, rematch=""), kept, ending)


def download(
    record: Record, suspicions: Suspicions, language: str
) -> tuple[Download, Iterator[bytes]]:
    """An outline with no journal, and the JSON file, with notices and talk worded in `language`."""
    table = record.table
    translator = Translator(language, table.players)
    seats = (DownloadSeat(seat, p.name or None, p.bot) for seat, p in enumerate(table.players, 1))
    lines = (_line(table, translator, entry) for entry in record.journal)
    outline = Download(FORMAT, table.game, table.touched, tuple(seats), (), suspicions)
    return outline, in_pieces(lambda: outline, "journal", lines)


def _line(table: Table, translator: Translator, entry: Entry) -> EventLine | NoticeLine | TalkLine:
    match entry:
        case Told():
            return EventLine(entry.where, entry.seats, entry.event)
        case Notice():
            words = translator.text(journal.notice(entry))
            return NoticeLine("table", (), entry.topic, words, entry.seat or None)
        case Talk():
            text = None if entry.text == "" else plain(journal.words(translator, entry))
            stand_in = entry.by_stand_in(table.player(entry.seat))
            return TalkLine(entry.where, entry.seats, entry.seat, text, entry.statements, stand_in)
