"""Works out whose part of a table a change can have touched, so that the rest is not worded again.

Most changes are talk, a ballot or the next speaker's turn, and touch a seat or two.
"""

from collections.abc import Iterable
from typing import NamedTuple

from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Entry, Talk
from wolfmoot.model.table import ComputerTurns, JournalCounts, Progress, Table
from wolfmoot.rules.core.events import Said, Told
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.state import Room
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace

_JOURNAL, _COMPUTER, _PROGRESS = JournalCounts(), ComputerTurns(), Progress()


class Basis(NamedTuple):
    """All that the views of a game are worded from, besides its journal."""

    common: object
    """What the public view and every seat's part may read."""
    hosts: object
    """What only the host's buttons read."""
    questions: tuple[Question, ...]
    rooms: tuple[Room, ...]


def basis(snapshot: Snapshot) -> Basis | None:
    """None in a lobby, where every change is everyone's."""
    table, state, scene = snapshot.table, snapshot.state, snapshot.history.scene
    if state is None:
        return None
    # Less its bookkeeping, which changes every time.
    shown = replace(table, version=0, journal=_JOURNAL, computer=_COMPUTER, progress=_PROGRESS)
    game = state.day, state.dead, state.paused_at, state.dark, not state.floor
    hosts = state.step, state.agenda, state.notes, state.questions, table.computer.speech
    common = shown, table.progress.darkened, game, scene.dark, scene.dead
    return Basis(common, hosts, state.questions, state.rooms)


def moves_browsers(was: Table, now: Table) -> bool:
    """Whether a browser may have gained, lost or changed its seat."""
    if was.players != now.players and was.people != now.people:
        return True
    return was.evening != now.evening or was.removed != now.removed


def told_in_secret(news: Iterable[Entry]) -> set[Seat]:
    return {seat for entry in news if isinstance(entry, Told) for seat in entry.seats}


def moved_rooms(before: tuple[Room, ...], after: tuple[Room, ...]) -> set[Seat]:
    """The seats of each private room that has opened or changed."""
    return {seat for room in {*before} ^ {*after} for seat in room.seats}


def asked_anew(before: tuple[Question, ...], after: tuple[Question, ...]) -> set[Seat]:
    """The seats whose prompts may differ. Only in the den does a seat see another's answer."""
    seats: set[Seat] = set()
    gone = {question.id: question for question in before}
    for question in after:
        was = gone.pop(question.id, None)
        if was == question:
            continue
        if was and was.where != "den" and replace(was, answers=question.answers) == question:
            seats.update(seat for seat, _ in was.answers.items() ^ question.answers.items())
        else:
            seats.update(question.seats, was.seats if was else ())
    return seats.union(*[question.seats for question in gone.values()])


def is_announcement(entry: Entry) -> bool:
    """Whether the table is told of it, and it is more than talk."""
    if isinstance(entry, Told):
        return entry.where == "table" and not isinstance(entry.event, Said)
    return not isinstance(entry, Talk)
