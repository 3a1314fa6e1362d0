"""One table while a transaction changes it."""

from typing import Any

from wolfmoot.model.address import Address
from wolfmoot.model.journal import Entry, Notice
from wolfmoot.model.record import Played
from wolfmoot.model.table import Table
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.events import Ended, Voted
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.store import Tx, people, tables
from wolfmoot.structs import replace

LOBBY_LIFE = 30 * 60
PAUSE_LIFE = 24 * 3600
CANCELLED_LIFE = 7 * 24 * 3600
"""A cancelled table is kept this long, so that its buttons and its link can say why."""
IDLE_DAYS = 3


class LockedTable:
    def __init__(
        self, tx: Tx, now: float, table: Table, state: State | None, *, stored: bool
    ) -> None:
        self.tx = tx
        self.now = now
        self.table = table
        self.state = state
        self.was = table if stored else None
        self.state_was = state
        self.entries: list[Entry] = []
        self.closed: list[Question] = []
        self.repost: set[tuple[Address, str]] = set()
        """Messages that were deleted, by address and key, to be posted again if still needed."""
        self.shown: set[str] = set()
        """Prompts whose message already shows their new deadline, and so needs no edit."""

    @property
    def rules(self) -> Rules:
        return GAMES[self.table.game]

    @property
    def game(self) -> State:
        """The game in play. Raises `Refused` if there is none."""
        if self.table.status != "playing" or self.state is None:
            raise Refused("not-started" if self.table.status == "lobby" else "game-over")
        return self.state

    @property
    def changed(self) -> bool:
        return self.table is not self.was or self.state is not self.state_was or bool(self.entries)

    @property
    def due(self) -> float | None:
        """When the clock must next look at this table."""
        table, state = self.table, self.state
        if table.status == "playing" and state:
            if state.paused_at is not None:
                return state.paused_at + PAUSE_LIFE
            return min(when for when in (state.due, table.bots_at) if when is not None)
        life = {"lobby": LOBBY_LIFE, "cancelled": CANCELLED_LIFE}.get(table.status)
        return table.touched + life if life else None

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def change_seat(self, seat: Seat, **fields: Any) -> None:
        players = list(self.table.players)
        changed = replace(players[seat - 1], **fields)
        if changed != players[seat - 1]:
            players[seat - 1] = changed
            self.change(players=tuple(players))

    def notice(self, topic: str, seat: Seat | None = None, **numbers: int) -> None:
        self.entries.append(Notice(topic, seat or 0, **numbers))

    def play(self, input: engine.Input, at: float | None = None) -> None:
        self.take(engine.step(self.game, input, self.now if at is None else at))

    def take(self, outcome: engine.Outcome) -> None:
        before, state = self.state, outcome.state
        self.state = state
        self.entries += outcome.told
        self.closed += outcome.closed
        if state.ending:
            self._record(state.ending)
        elif self._abandoned(state):
            self.cancel("abandoned")
        elif state is not before:
            if before and before.step and before.step.dark and state.step and not state.step.dark:
                self.change(dawned=self.now)
            self._wake_bots(outcome)

    def cancel(self, because: str) -> None:
        if self.state:
            self.closed += self.state.questions
            self.notice(f"closed-{because}")
        self.change(status="cancelled", closed_because=because, touched=self.now, bots_at=None)

    def save(self) -> None:
        if self.entries:
            tables.append(self.tx, self.table.code, self.table.entries, self.entries)
        self.change(version=self.table.version + 1, entries=self.table.entries + len(self.entries))
        tables.save(self.tx, self.table, self.state, self.due, self.was)

    def _abandoned(self, state: State) -> bool:
        """Once all the people are dead, the computer players finish the game for them to watch."""
        return state.day - self.table.answered_on > IDLE_DAYS and any(
            seat not in state.dead for seat in self.table.people
        )

    def _wake_bots(self, outcome: engine.Outcome) -> None:
        bots, questions = self.table.bots, outcome.state.questions
        news = any(not isinstance(told.event, Voted) for told in outcome.told)
        if any(not bots.isdisjoint(q.seats if news else q.waiting) for q in questions):
            self.change(bots_at=max(self.now, self.table.quiet_until))

    def _record(self, ending: Ended) -> None:
        self.change(status="over", touched=self.now, bots_at=None)
        table = self.table
        ranked = 2 * len(table.bots) < len(table.players)
        # In one order for every game, so that two endings cannot deadlock on their players.
        for seat, person in sorted(table.people.items(), key=lambda item: item[1].key):
            team, role, won = ending.teams[seat - 1], ending.roles[seat - 1], seat in ending.winners
            played = Played(table.code, table.game, team, role, won, self.now)
            people.record(self.tx, person, played, ranked=ranked)
