"""One table inside a transaction: merely read, or locked so that it can be changed."""

from wolfmoot.host.tables import evenings, lobby_life, results
from wolfmoot.model.address import Address
from wolfmoot.model.journal import Entry, Notice
from wolfmoot.model.person import Person
from wolfmoot.model.record import Setup
from wolfmoot.model.table import ComputerTurns, JournalCounts, Player, Progress, Status, Table
from wolfmoot.players import converses
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.cues import Conversation
from wolfmoot.rules.core.events import Said, Voted
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.store import Tx, latest, preferences, tables
from wolfmoot.structs import replace

PAUSE_LIFE = 24 * 3600
WAIT_LIFE = 30 * 60
"""A game that has waited this long for its only person is abandoned."""
CANCELLED_LIFE = 7 * 24 * 3600
"""A cancelled table is kept this long, so that its buttons and its link can say why."""
DAMAGED = "damaged"
"""Why a table that was set aside is closed. It is never erased, so that `forget` can find it."""
IDLE_DAYS = 3


class LoadedTable:
    """A table and its game as they were read. Another transaction may be changing them."""

    def __init__(self, tx: Tx, table: Table, state: State | None) -> None:
        self.tx = tx
        self.table = table
        self.state = state

    @property
    def rules(self) -> Rules:
        return GAMES[self.table.game]

    @property
    def game(self) -> State:
        """The game in play. Raises `Refused` if there is none."""
        if self.table.status != "playing" or self.state is None:
            raise Refused("not-started" if self.table.status == "lobby" else "game-over")
        return self.state

    def seat_of(self, person: Person) -> Seat:
        """Where this person sits. Raises `Refused` if they do not."""
        if (seat := self.table.seat_of(person)) is None:
            raise Refused("not-seated")
        return seat

    def read_journal(self, start: int = 0) -> list[Entry]:
        """The journal from `start`, which is a length it once had."""
        return tables.entries(self.tx, self.table, start)


class LockedTable(LoadedTable):
    """A table that only this transaction can change. What is assigned to it is saved at the end."""

    def __init__(
        self, tx: Tx, now: float, table: Table, state: State | None, *, stored: bool
    ) -> None:
        super().__init__(tx, table, state)
        self.now = now
        self.was = table if stored else None
        self.state_was = state
        self.entries: list[Entry] = []
        """What this transaction adds to the journal."""
        self.lobby_notices: list[Notice] = []
        """Notices that are posted but not kept: a lobby has no journal, since its seats move."""
        self.closed: list[Question] = []
        """The questions that this transaction has closed."""
        self.repost: set[tuple[Address, str]] = set()
        """Messages that were deleted, by address and key, to be posted again if still needed."""
        self.shown: set[str] = set()
        """The keys of the prompts, or of the lobby, whose message needs no edit for this change."""

    @property
    def changed(self) -> bool:
        return self.table is not self.was or self.state is not self.state_was or bool(self.entries)

    @property
    def due(self) -> float | None:
        """When the scheduler must next look at this table."""
        table, state = self.table, self.state
        if not table.is_open:
            lapses = table.status == "cancelled" and table.closed_because != DAMAGED
            return table.touched + CANCELLED_LIFE if lapses else None
        times = [table.host_request.granted_at]
        if state is None:
            times.append(lobby_life.due(table))
        elif state.paused_at is not None:
            times.append(state.paused_at + (WAIT_LIFE if table.waits_for else PAUSE_LIFE))
        else:
            times += state.due, table.computer.due
        return min(when for when in times if when is not None)

    @property
    def journal(self) -> JournalCounts:
        return self.table.journal

    @journal.setter
    def journal(self, journal: JournalCounts) -> None:
        self.table = replace(self.table, journal=journal)

    @property
    def computer(self) -> ComputerTurns:
        return self.table.computer

    @computer.setter
    def computer(self, computer: ComputerTurns) -> None:
        self.table = replace(self.table, computer=computer)

    @property
    def progress(self) -> Progress:
        return self.table.progress

    @progress.setter
    def progress(self, progress: Progress) -> None:
        self.table = replace(self.table, progress=progress)

    def __getitem__(self, seat: Seat) -> Player:
        return self.table.player(seat)

    def __setitem__(self, seat: Seat, player: Player) -> None:
        players = self.table.players
        if player != self[seat]:
            seated = (*players[: seat - 1], player, *players[seat:])
            self.table = replace(self.table, players=seated)

    def read_journal(self, start: int = 0) -> list[Entry]:
        return super().read_journal(start) + self.entries

    def notice(
        self, topic: str, seat: Seat | None = None, *, count: int = 0, needed: int = 0
    ) -> None:
        """Tell everyone something about the table that is no part of the game."""
        notice = Notice(topic, seat or 0, count, needed)
        (self.entries if self.state else self.lobby_notices).append(notice)

    def play(self, input: engine.Input, at: float | None = None) -> None:
        """Give the rules an input. Raises `Refused` if they do not allow it."""
        if isinstance(input, engine.Resume):
            self.table = replace(self.table, waits_for="")
        elif not isinstance(input, engine.MovePause):
            self.stop_waiting()
        self.take(engine.step(self.game, input, self.now if at is None else at))

    def stop_waiting(self) -> None:
        """Resume a game that waits for its only person to read. A speech keeps its time too."""
        if self.table.waits_for and (since := self.game.paused_at) is not None:
            until = self.computer.quiet_until + self.now - since
            self.computer = replace(self.computer, quiet_until=until)
            self.play(engine.Resume())

    def take(self, outcome: engine.Outcome) -> None:
        """Keep what the rules returned, and end the table if its game is over."""
        before, state = self.state, outcome.state
        self.state = state
        self.entries += outcome.told
        self.closed += outcome.closed
        if before is None:
            for seat in self.table.people:
                self[seat] = replace(self[seat], part="none")
        # A wait that outlived its turn would use up the next prompt's time, or hold up the night.
        if any(q.where == "table" and q.deadline is not None for q in outcome.closed):
            self.end_speech()
        if state.ending:
            self._close("over")
            results.record(self.tx, self.table, state.ending)
            self.table = replace(self.table, evening=evenings.scored(self.table, state.ending))
        elif self._abandoned(state):
            self.cancel("abandoned")
        elif state is not before:
            if before and before.step and before.step.dark and state.step and not state.step.dark:
                self.progress = replace(self.progress, dawned=self.now, conversation=Conversation())
            if state.day != (before.day if before else 0):
                self.progress = replace(self.progress, darkened=self.now)
            self._wake_computer_players(outcome)

    def invite_reply(self) -> None:
        """Give computer players a turn after talk, if they are of a level that may answer it."""
        if self.table.bots and converses(BOT_LEVEL.of(self.game.options)):
            self._make_computer_players_due()

    def cancel(self, because: str) -> None:
        """End the table with no result. `because` names the entry `notice-closed-<because>`."""
        if self.state:
            self.closed += self.state.questions
            self.notice(f"closed-{because}")
        self._close("cancelled", because)

    def end_speech(self) -> None:
        """Stop waiting for a computer player's speech to be read."""
        self.computer = replace(self.computer, quiet_until=0, speech=None)

    def save(self) -> None:
        length = self.journal.length
        if self.entries:
            tables.append(self.tx, self.table.code, length, self.entries)
        journal = replace(self.journal, length=length + len(self.entries))
        self.table = replace(self.table, version=self.table.version + 1, journal=journal)
        tables.save(self.tx, self.table, self.state, self.due, self.was)
        if self.table.in_chat and self.was:
            self._remember_for_channel(self.was)

    def _remember_for_channel(self, was: Table) -> None:
        """Keep the settings for the channel's next table, and this one for `again` and `score`."""
        table = self.table
        if table.options != was.options or (was.status, table.status) == ("lobby", "playing"):
            setup = Setup(table.deck, table.options)
            preferences.keep_setup(self.tx, table.channel, table.game, setup)
        if was.is_open and not table.is_open:
            latest.note_closed(self.tx, table)

    def _close(self, status: Status, because: str = "") -> None:
        self.table = replace(self.table, status=status, closed_because=because, touched=self.now)
        self.table = replace(self.table, waits_for="", network="")
        self.computer = replace(self.computer, due=None, speech=None)
        # Or the ending would name as a computer player someone who left at the last moment.
        for seat in self.table.people:
            self[seat] = replace(self[seat], away=False)

    def _abandoned(self, state: State) -> bool:
        """Whether the living people have stopped answering.

        Once all the people are dead it is not so: the computer players finish for them to watch.
        """
        return state.day - self.progress.answered_on > IDLE_DAYS and any(
            seat not in state.dead for seat in self.table.people
        )

    def _wake_computer_players(self, outcome: engine.Outcome) -> None:
        bots, questions = self.table.bots, outcome.state.questions
        news = any(not isinstance(told.event, Voted) for told in outcome.told)
        if any(not bots.isdisjoint(q.seats if news else q.waiting) for q in questions):
            self._make_computer_players_due()
        elif any(isinstance(told.event, Said) for told in outcome.told):
            self.invite_reply()

    def _make_computer_players_due(self) -> None:
        self.computer = replace(self.computer, due=max(self.now, self.computer.quiet_until))
