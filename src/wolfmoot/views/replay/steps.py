"""Cuts a finished game into steps, each with its viewers and the table as it then stood.

A seat's steps are what it was told. The viewer who sees every secret gets the ending's log of deeds
instead of the private events, each night's deeds before its dawn. The log is used because it names
who acted, and moves the cards in their true order.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.languages import catalogue
from wolfmoot.model.journal import HANDOVERS, Entry, Notice, Talk
from wolfmoot.model.message import Line
from wolfmoot.model.protocol import Arrow, Card, Item, Shown, TableView
from wolfmoot.model.replay import ALL_SEEING, Replay, ReplayStep, Suspicions
from wolfmoot.rules.classic.pack import KillDecided, Picked
from wolfmoot.rules.classic.resolver import REDIRECTED
from wolfmoot.rules.classic.role import WOLVES
from wolfmoot.rules.core.events import Dealt, Deed, Ended, Said, Started, Told, VoteClosed
from wolfmoot.rules.core.types import PASS, Seat, seat_at
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.views.live.private import shown
from wolfmoot.views.live.public import standing_vote
from wolfmoot.views.live.public import table_view as public_board
from wolfmoot.views.replay.deeds import Layout, together
from wolfmoot.views.replay.pieces import in_pieces
from wolfmoot.views.replay.record import Record
from wolfmoot.views.words import role_sheets
from wolfmoot.wording import events, journal, lobby
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

_ATTACKS = ("attack", "no-attack")
_TURN = "turn"
_AT_DEATH = ("hold-fire", _TURN)
"""The secret acts that follow the death of the last seat that they name, and not a night."""


def replay(record: Record, suspicions: Suspicions, language: str) -> tuple[Replay, Iterator[bytes]]:
    """An outline with the first table and no steps, and as JSON all that the page shows."""
    builder = _StepBuilder(record, language)
    steps = builder.read_all(record.journal)
    first = next(steps)
    outline = partial(_outline, record, suspicions, builder, language)
    return outline(), in_pieces(outline, "steps", chain([first], steps))


def _outline(
    record: Record, suspicions: Suspicions, builder: "_StepBuilder", language: str
) -> Replay:
    table, facts = record.table, GAMES[record.table.game].roles
    teams = (facts[role].team for role in record.ending.roles)
    return Replay(
        title=builder.translator.text(lobby.game(table.game)),
        date=catalogue(language).date(table.touched),
        ended=table.touched,
        path="" if table.in_chat else f"/t/{table.code}",
        roles=role_sheets(table.game, language),
        tables=tuple(builder.tables),
        steps=(),
        suspicions=suspicions,
        wolves=tuple(seat for seat, team in enumerate(teams, 1) if team == WOLVES),
    )


def _arrow(seat: Seat, choice: str) -> Arrow:
    """An arrow for a secret action. It has no weight, so that it is not tallied as a vote."""
    return Arrow(seat, choice, label="", weight=0)


class _StepBuilder:
    """Reads a journal in order, and collects its steps and each distinct view of the table."""

    def __init__(self, record: Record, language: str) -> None:
        self.translator = Translator(language, record.table.players)
        self._as_seated = self.translator
        """Names as computer players the seats that stand-ins hold at this point."""
        self.tables: list[TableView] = []
        self.steps: list[ReplayStep] = []
        self._game = record.table.game
        self._snapshot = Snapshot(replace(record.table, status="playing"), None)
        self._scene = self._snapshot.history.scene
        self._deeds = deque(together(record.ending.log))
        self._layout = Layout(record.ending)
        self._final_roles = record.ending.roles
        self._vote: VoteClosed | None = None
        self._picks: dict[Seat, Arrow] = {}
        self._chapter = ""
        self._preface: tuple[Line, ...] = ()
        """Notices from before the deal. They lead its step, since they have no table to show."""

    def read_all(self, entries: Iterable[Entry]) -> Iterator[ReplayStep]:
        """Gives each step once it is final. Only the latest can still be changed."""
        for entry in entries:
            self.read(entry)
            yield from self.steps[:-1]
            del self.steps[:-1]
        yield from self.steps

    def read(self, entry: Entry) -> None:
        """Takes the journal's next entry, and adds the steps that it gives rise to."""
        was_dark, told = self._scene.dark, self._snapshot.journal
        self._snapshot.advance(self._snapshot.table, None, [entry])
        match entry:
            case Talk():
                self._add_talk(entry)
            case Notice():
                self._add_notice(entry)
            case Told(Said(statements=[], cues=[_, *_])):
                pass
            case Told(Said(seat, statements)):
                # In a chat, this is all that is kept of what a person typed.
                if not isinstance(told[-2], Talk) or told[-2].seat != seat:
                    self._add_statements(Talk(seat, "table", (), "", statements=statements))
            case Told(where="table"):
                if was_dark and not self._scene.dark:
                    day = self._scene.day
                    self._add_deeds(lambda deed: deed.day <= day and deed.act not in _AT_DEATH)
                self._add_public(entry)
            case Told():
                self._add_private(entry)

    def _add_notice(self, notice: Notice) -> None:
        lines = journal.lines(self.translator, notice, self._game)
        if not self.tables:
            self._preface += lines
            return
        if notice.topic in (*HANDOVERS, "back"):
            self._reseat(notice.seat, away=notice.topic in HANDOVERS)
        self._add(Item("table", lines))

    def _reseat(self, seat: Seat, *, away: bool) -> None:
        table = self._snapshot.table
        players = list(table.players)
        players[seat - 1] = replace(table.player(seat), away=away)
        self._snapshot.table = replace(table, players=tuple(players))
        self._as_seated = Translator(self.translator.language, players)
        self._update_table(None)

    def _add_talk(self, talk: Talk) -> None:
        heard = self._heard(talk) if talk.text else ()
        item = Item(talk.where, (journal.words(self.translator, talk),), None, talk.seat, heard)
        item = replace(item, stand_in=talk.by_stand_in(self._snapshot.table.player(talk.seat)))
        self._add(item, viewers=(ALL_SEEING, *talk.seats) if talk.seats else ())

    def _add_statements(self, talk: Talk) -> None:
        """Adds a step for talk whose text was not kept, showing what was understood of it."""
        if talk.statements:
            self._add(Item("table", (), seat=talk.seat, understood=self._heard(talk)))
        else:
            self._add_talk(talk)

    def _heard(self, talk: Talk) -> tuple[str, ...]:
        return tuple(self.translator.text(events.statement(said)) for said in talk.statements)

    def _add_public(self, told: Told) -> None:
        """Adds the step for an event told to the whole table, and any deeds that are due."""
        event = told.event
        ending = event if isinstance(event, Ended) else None
        if ending:
            self._add_deeds(lambda deed: True)
        self._vote = standing_vote(self._vote, told)
        died = self._update_table(ending)
        if isinstance(event, Started | Ended):
            words = (
                [
                    *events.verdicts(ending),
                    *events.played_for(ending, self._game),
                    *events.stood_in(ending),
                ]
                if ending
                else events.tell(event, self._game)
            )
            lines, self._preface = self._preface + self.translator.lines(*words), ()
            self._add(Item("table", lines), cards=self._layout.move())
        elif not (event.quiet or event.fleeting):
            # A ballot has its own mark, since it can outlast whoever cast it.
            translator = self.translator if isinstance(event, VoteClosed) else self._as_seated
            self._add(Item("table", journal.lines(translator, told, self._game)))
        elif died:
            # A death is marked by a quiet event, just after the one that tells of it.
            self.steps[-1] = replace(self.steps[-1], table=len(self.tables) - 1)
        dead = self._scene.dead
        self._add_deeds(lambda deed: deed.act in _AT_DEATH and int(deed.places[-1]) in dead)

    def _update_table(self, ending: Ended | None) -> bool:
        """Updates the table's view and the chapter. Returns whether someone has just died."""
        scene, view = self._scene, public_board(self._snapshot, self.translator, self._vote)
        if ending:
            seats = tuple(replace(seat, won=seat.seat in ending.winners) for seat in view.seats)
            view = replace(view, stage="over", seats=seats)
            self._chapter = view.heading
        elif scene.day:
            key = "screen-night" if scene.dark else "replay-day"
            self._chapter = self.translator.text(phrase(key, day=scene.day))
        else:
            self._chapter = self.translator.text(Phrase("replay-deal"))
            view = replace(view, stage="lobby", heading=self._chapter)
        dead_before = sum(seat.dead for seat in self.tables[-1].seats) if self.tables else 0
        if [view] != self.tables[-1:]:
            self.tables.append(view)
        if not scene.dark:
            self._picks.clear()
        return len(scene.dead) > dead_before

    def _add_private(self, told: Told) -> None:
        """Adds the step for an event told in private, which only its audience sees."""
        event, game = told.event, self._game
        if isinstance(event, Picked):
            self._picks[event.seat] = _arrow(event.seat, str(event.target or PASS))
        if event.quiet or event.fleeting:
            return
        seen: dict[int, tuple[Shown, ...]] = {}
        own = event.role if isinstance(event, Dealt) else event.new_role
        for seat in told.seats:
            pairs = [(str(seat), own)] if own else event.shows(seat)
            seen[seat] = tuple(shown(self.translator, game, *pair) for pair in pairs)
        lines, last = journal.lines(self.translator, told, game), self.steps[-1]
        if (last.viewers, last.item.where, last.item.seat) == (told.seats, told.where, None):
            # Events in a row for one audience, such as the pack and then each wolf, are one step.
            self.steps.pop()
            lines = (*last.item.lines, *lines)
            seen = {seat: (*last.shown[seat], *seen[seat]) for seat in seen}
        arrows = tuple(self._picks.values()) if isinstance(event, KillDecided) else ()
        self._add(Item(told.where, lines), viewers=told.seats, shown=seen, arrows=arrows)

    def _add_deeds(self, due: Callable[[Deed], bool]) -> None:
        """Adds a step for each group of deeds that is `due`, for the all-seeing viewer alone."""
        while self._deeds and due(self._deeds[0][0]):
            deeds = self._deeds.popleft()
            item = Item("private", self.translator.lines(*map(events.deed, deeds)))
            if turned := deeds[0].act == _TURN:
                place = deeds[0].places[0]
                self._layout.turn(place, self._final_roles[int(place) - 1])
            cards = self._layout.move(deeds)
            moved = cards if turned or any(card.origin != card.place for card in cards) else ()
            drawn = deeds[-2:] if deeds[-1].act == REDIRECTED else deeds[-1:]
            arrows = tuple(dict.fromkeys(chain.from_iterable(map(self._deed_arrows, drawn))))
            # The log is no part of the journal, so each deed shares the place of the step before.
            at, table = self.steps[-1].at, len(self.tables) - 1
            step = ReplayStep(at, self._chapter, table, item, (ALL_SEEING,), arrows, cards=moved)
            self.steps.append(step)

    def _deed_arrows(self, deed: Deed) -> tuple[Arrow, ...]:
        """The arrows from a deed's actor to its targets. An attack shows each wolf's pick."""
        if deed.act in _ATTACKS:
            return tuple(self._picks.values())
        actor = seat_at(deed.places[0]) if deed.places else None
        return tuple(_arrow(actor, at) for at in deed.places[1:]) if actor else ()

    def _add(
        self,
        item: Item,
        *,
        viewers: tuple[int, ...] = (),
        arrows: tuple[Arrow, ...] = (),
        shown: dict[int, tuple[Shown, ...]] | None = None,
        cards: tuple[Card, ...] = (),
    ) -> None:
        at = len(self._snapshot.journal) - 1
        where = at, self._chapter, len(self.tables) - 1
        self.steps.append(ReplayStep(*where, item, viewers, arrows, shown or {}, cards))
