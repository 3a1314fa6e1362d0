"""What anyone with the link may read of a finished game, and that as a download."""

from collections.abc import Sequence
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
from wolfmoot.rules.core.events import Ended, Said, Told
from wolfmoot.structs import replace
from wolfmoot.wording import journal
from wolfmoot.wording.translator import Translator


@dataclass(frozen=True)
class Record:
    table: Table
    """Its players have no accounts, and it does not lead to its rematch."""
    journal: tuple[Entry, ...]
    """As far as the ending, and with nothing that a forgotten person said."""
    ending: Ended

    @classmethod
    def of(cls, table: Table, entries: Sequence[Entry]) -> "Record":
        end, ending = next(
            (at, entry.event)
            for at, entry in enumerate(entries)
            if isinstance(entry, Told) and isinstance(entry.event, Ended)
        )
        forgotten = {seat for seat, p in enumerate(table.players, 1) if not (p.person or p.bot)}
        players = tuple(Player(player.name, bot=player.bot) for player in table.players)
        kept = tuple(_unsaid(entry, forgotten) for entry in entries[: end + 1])
        return cls(replace(table, players=players, host=None, rematch=""), kept, ending)


def _unsaid(entry: Entry, forgotten: set[int]) -> Entry:
    """The store erases their words. What was heard in those words goes here."""
    match entry:
        case Talk(seat=seat, remarks=()) if seat in forgotten:
            return replace(entry, text="", statements=())
        case Told(Said(seat=seat)) if seat in forgotten:
            return replace(entry, event=Said(seat, ()))
    return entry


def download(record: Record, suspicions: Suspicions, language: str) -> Download:
    table = record.table
    translator = Translator(language, table.players)
    seats = (DownloadSeat(seat, p.name or None, p.bot) for seat, p in enumerate(table.players, 1))
    lines = (_line(translator, entry) for entry in record.journal)
    return Download(FORMAT, table.game, table.touched, tuple(seats), tuple(lines), suspicions)


def _line(translator: Translator, entry: Entry) -> EventLine | NoticeLine | TalkLine:
    match entry:
        case Told():
            return EventLine(entry.where, entry.seats, entry.event)
        case Notice():
            return NoticeLine("table", (), entry.topic, translator.text(journal.notice(entry)))
        case Talk():
            text = None if entry.text == "" else plain(journal.words(translator, entry))
            return TalkLine(entry.where, entry.seats, entry.seat, text, entry.statements)
