"""Cuts a finished game into steps, each with its viewers and the table as it then stood.

A seat's steps are what it was told. Whoever sees every secret gets the ending's log in their place,
each night's before its dawn: it names who acted, and has the cards move in their true order.
"""

from collections import deque
from collections.abc import Callable
from typing import Any

from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.languages import catalogue
from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.protocol import Arrow, Item, Shown, TableView
from wolfmoot.model.replay import ALL_SEEING, Replay, ReplayStep, Suspicions
from wolfmoot.rules.classic.night import KillDecided, Picked
from wolfmoot.rules.classic.role import WOLVES
from wolfmoot.rules.core.events import Dealt, Deed, Ended, Said, Started, Told, VoteClosed
from wolfmoot.rules.core.types import PASS, Seat, seat_at
from wolfmoot.structs import replace
from wolfmoot.views.live.private import shown
from wolfmoot.views.live.public import standing_vote
from wolfmoot.views.live.public import table_view as public_board
from wolfmoot.views.replay.deeds import Layout, together
from wolfmoot.views.replay.record import Record
from wolfmoot.views.words import role_sheets
from wolfmoot.wording import events, journal, lobby
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

_ATTACKS = ("attack", "no-attack")
_AT_DEATH = "hold-fire"
"""The one secret action that is not done at night."""


def replay(record: Record, suspicions: Suspicions, language: str) -> Replay:
    table, builder = record.table, _StepBuilder(record, language)
    for entry in record.journal:
        builder.tell(entry)
    return Replay(
        title=builder.translator.text(lobby.game(table.game)),
        date=catalogue(language).date(table.touched),
        roles=role_sheets(table.game, language),
        boards=tuple(builder.boards),
        steps=tuple(builder.steps),
        suspicions=suspicions,
        wolves=tuple(seat for seat, team in enumerate(record.ending.teams, 1) if team == WOLVES),
    )


def _arrow(seat: Seat, choice: str) -> Arrow:
    """It is no ballot, so it counts for nothing, and its step says what it means."""
    return Arrow(seat, choice, label="", weight=0)


class _StepBuilder:
    def __init__(self, record: Record, language: str) -> None:
        self.translator = Translator(language, record.table.players)
        self.boards: list[TableView] = []
        self.steps: list[ReplayStep] = []
        self._game = record.table.game
        self._snapshot = Snapshot(replace(record.table, status="playing"), None)
        self._scene = self._snapshot.history.scene
        self._deeds = deque(together(record.ending.log))
        self._layout = Layout(record.ending)
        self._vote: VoteClosed | None = None
        self._picks: dict[Seat, Arrow] = {}
        self._chapter = ""

    def tell(self, entry: Entry) -> None:
        was_dark, told = self._scene.dark, self._snapshot.journal
        self._snapshot.advance(self._snapshot.table, None, [entry])
        match entry:
            case Talk():
                self._talk(entry)
            case Notice():
                self._add(Item("table", journal.lines(self.translator, entry, self._game)))
            case Told(Said(seat, statements)):
                # In a chat, this is all that is kept of what a person typed.
                if not isinstance(told[-2], Talk) or told[-2].seat != seat:
                    self._overheard(Talk(seat, "table", (), "", statements=statements))
            case Told(where="table"):
                if was_dark and not self._scene.dark:
                    day = self._scene.day
                    self._confess(lambda deed: deed.day <= day and deed.act != _AT_DEATH)
                self._announce(entry)
            case Told():
                self._confide(entry)

    def _talk(self, talk: Talk) -> None:
        heard = self._heard(talk) if talk.text else ()
        item = Item(talk.where, (journal.words(self.translator, talk),), None, talk.seat, heard)
        self._add(item, viewers=(ALL_SEEING, *talk.seats) if talk.seats else ())

    def _overheard(self, talk: Talk) -> None:
        if talk.statements:
            self._add(Item("table", (), seat=talk.seat, understood=self._heard(talk)))
        else:
            self._talk(talk)

    def _heard(self, talk: Talk) -> tuple[str, ...]:
        return tuple(self.translator.text(events.statement(said)) for said in talk.statements)

    def _announce(self, told: Told) -> None:
        event = told.event
        ending = event if isinstance(event, Ended) else None
        if ending:
            self._confess(lambda deed: True)
        self._vote = standing_vote(self._vote, told)
        mourned = self._lay_table(ending)
        if isinstance(event, Started | Ended):
            words = events.verdicts(ending) if ending else events.tell(event, self._game)
            self._add(Item("table", self.translator.lines(*words)), cards=self._layout.move())
        elif not (event.quiet or event.fleeting):
            self._add(Item("table", journal.lines(self.translator, told, self._game)))
        elif mourned:
            # A death is marked by a quiet event, just after the one that tells of it.
            self.steps[-1] = replace(self.steps[-1], board=len(self.boards) - 1)
        dead = self._scene.dead
        self._confess(lambda deed: deed.act == _AT_DEATH and int(deed.places[0]) in dead)

    def _lay_table(self, ending: Ended | None) -> bool:
        """Returns whether someone has just died."""
        scene, board = self._scene, public_board(self._snapshot, self.translator, self._vote)
        if ending:
            seats = tuple(replace(chair, won=chair.seat in ending.winners) for chair in board.seats)
            board = replace(board, stage="over", seats=seats)
            self._chapter = board.heading
        elif scene.day:
            key = "screen-night" if scene.dark else "replay-day"
            self._chapter = self.translator.text(phrase(key, day=scene.day))
        else:
            self._chapter = self.translator.text(Phrase("replay-deal"))
            board = replace(board, stage="lobby", heading=self._chapter)
        mourned = sum(chair.dead for chair in self.boards[-1].seats) if self.boards else 0
        if [board] != self.boards[-1:]:
            self.boards.append(board)
        if not scene.dark:
            self._picks.clear()
        return len(scene.dead) > mourned

    def _confide(self, told: Told) -> None:
        event, game = told.event, self._game
        if isinstance(event, Picked):
            self._picks[event.seat] = _arrow(event.seat, str(event.target or PASS))
        if event.quiet or event.fleeting:
            return
        seen: dict[int, tuple[Shown, ...]] = {}
        for seat in told.seats:
            pairs = [(str(seat), event.role)] if isinstance(event, Dealt) else event.shows(seat)
            seen[seat] = tuple(shown(self.translator, game, *pair) for pair in pairs)
        lines, last = journal.lines(self.translator, told, game), self.steps[-1]
        if (last.viewers, last.item.where, last.item.seat) == (told.seats, told.where, None):
            # What is told in one breath, such as the pack and then each wolf, is one step.
            self.steps.pop()
            lines = (*last.item.lines, *lines)
            seen = {seat: (*last.shown[seat], *seen[seat]) for seat in seen}
        arrows = tuple(self._picks.values()) if isinstance(event, KillDecided) else ()
        self._add(Item(told.where, lines), viewers=told.seats, shown=seen, arrows=arrows)

    def _confess(self, due: Callable[[Deed], bool]) -> None:
        while self._deeds and due(self._deeds[0][0]):
            deeds = self._deeds.popleft()
            item = Item("private", self.translator.lines(*map(events.deed, deeds)))
            cards = self._layout.move(deeds)
            moved = cards if any(card.origin != card.place for card in cards) else ()
            arrows = self._pointing(deeds[-1])
            # The log is no part of the journal, so each deed shares the place of the step before.
            at, board = self.steps[-1].at, len(self.boards) - 1
            step = ReplayStep(at, self._chapter, board, item, (ALL_SEEING,), arrows, cards=moved)
            self.steps.append(step)

    def _pointing(self, deed: Deed) -> tuple[Arrow, ...]:
        if deed.act in _ATTACKS:
            return tuple(self._picks.values())
        actor = seat_at(deed.places[0]) if deed.places else None
        return tuple(_arrow(actor, at) for at in deed.places[1:]) if actor else ()

    def _add(self, item: Item, **more: Any) -> None:
        at = len(self._snapshot.journal) - 1
        self.steps.append(ReplayStep(at, self._chapter, len(self.boards) - 1, item, **more))
