"""Makes one server's mutes what its tables want, one call at a time.

Each call is chosen afresh from the store and the platform, so one that a rate limit has made
obsolete is never sent, and a restart needs nothing but to look again.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import structlog

from wolfmoot.host.backoff import backoff
from wolfmoot.host.surface import Rejected, SendFailed, TryLater, Unreachable, VoiceChannels
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.runner import Runner, log_failure
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.host.voice import plan, refusals
from wolfmoot.host.voice.echoes import Echoes
from wolfmoot.host.voice.plan import Call
from wolfmoot.host.voice.speaking_time import SpeakingTime
from wolfmoot.model.person import Person
from wolfmoot.model.table import Table
from wolfmoot.model.voice import Presence
from wolfmoot.rules.core.state import State
from wolfmoot.store import StorageFailed, mutes
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator

log = structlog.get_logger()

FIRST_RETRY, LONGEST_RETRY = 1, 60
LOOK_EVERY = 10
"""Seconds between looks while someone is muted, since a database that fails wakes nobody."""

Tied = list[tuple[Table, State | None]]


class _Tried(NamedTuple):
    """A call that is not made again before `until`. A mute that worked is not, in its phase."""

    call: Call
    failures: int
    until: float


class Muter:
    def __init__(
        self,
        runner: Runner,
        tasks: Tasks,
        surface: str,
        space: str,
        gather: Callable[[Table], Awaitable[object]],
    ) -> None:
        """`gather` seats the people in a table's channel."""
        self.closing = False
        """Set at a shutdown, from when nobody should be muted."""
        self.idle = asyncio.Event()
        """Set while there is no call to make."""
        self._runner = runner
        self._tasks = tasks
        self._surface, self._space = surface, space
        self._gather = gather
        self._speaking_time = SpeakingTime(runner)
        self._wake = asyncio.Event()
        self._calling = ""
        """The account of the call in flight, if any."""
        self._echoes = Echoes()
        self._recorded: dict[str, str] = {}
        self._lifted: set[str] = set()
        """The accounts whose mute is known to be gone, and whose record has yet to be."""
        self._tried: dict[str, _Tried] = {}
        self._told: set[str] = set()
        """The accounts about whose refused unmute someone has been told."""
        self._absent: set[tuple[str, str]] = set()
        """The records, as account and table, whose owner has been told that their mute remains."""

    def wake(self, *, retry: bool = False) -> None:
        """Look again now. With `retry`, also try at once what has failed."""
        if retry:
            self._tried = {who: tried for who, tried in self._tried.items() if not tried.failures}
        self.idle.clear()
        self._wake.set()

    async def run(self, channels: Callable[[], VoiceChannels | None]) -> None:
        """Work for as long as this process has the surface, and the server a mute or a tie."""
        while voice := channels():
            self._wake.clear()
            try:
                again = await self._look(voice)
            except Exception:
                log.exception("the mutes could not be checked")
                again = self._runner.now() + LONGEST_RETRY
            if self._wake.is_set():
                continue
            if not self._calling:
                self.idle.set()
            if again is None:
                return
            await self._tasks.rest(again - self._runner.now(), self._wake)
        self.idle.set()

    async def _look(self, voice: VoiceChannels) -> float | None:
        """Start the next call, if any. Returns when to look again, or None for never."""
        # A call that ends while the store is read would leave what was read out of date.
        was_calling = bool(self._calling)
        tied = await self._read(was_calling)
        again = self._runner.now() + LOOK_EVERY if tied is None else math.inf
        if not (tied or tied is None or self._recorded or self._lifted or was_calling):
            return None
        if (presence := voice.presence(self._space)) is None:
            return again
        self._drop_lifted(presence)
        for table, _ in tied or ():
            if table.voice and table.voice.gathering and table.status == "lobby":
                await self._gather(table)
            await self._note_permission(table, presence)
        games = [(table, state) for table, state in tied or () if state and not self.closing]
        calls = list(plan.calls(games, self._recorded, presence))
        again = min(again, await self._give_time_back(games, calls, presence))
        if not self._recorded.keys().isdisjoint(presence.connected):
            again = min(again, self._runner.now() + LOOK_EVERY)
        if was_calling:
            return again
        pointless = {table.code for table, _ in games if refusals.is_pointless(table, presence)}
        languages = {table.code: table.language for table, _ in games}
        for call in calls:
            tried = self._tried.get(call.account)
            if tried and tried.call == call and tried.until > self._runner.now():
                again = min(again, tried.until)
            elif not (call.mute and call.table in pointless):
                self._calling = call.account
                self._echoes.called(call.account, call.mute)
                self._tasks.spawn(self._make(voice, call, presence, languages.get(call.table)))
                break
        await self._tell_absent(tied, presence)
        return again

    async def _note_permission(self, table: Table, presence: Presence) -> None:
        if (tie := table.voice) and tie.channel in presence.lacking:
            forbidden = presence.forbids_muting(tie.channel)
            if forbidden != tie.forbidden:
                note = partial(refusals.note_permission, code=table.code, forbidden=forbidden)
                with suppress(StorageFailed):
                    await self._runner.run(note)

    async def _tell_absent(self, tied: Tied | None, presence: Presence) -> None:
        """Tell those whose mute outlasts its game, since they are in no voice channel."""
        if tied is None:
            return
        in_play = {table.code for table, _ in tied}
        self._absent &= self._recorded.items()
        for account, code in self._recorded.items() - self._absent:
            if account not in presence.connected and code not in in_play:
                tell = partial(refusals.tell_absent, code=code, person=self._person(account))
                with suppress(StorageFailed):
                    if await self._runner.run(tell):
                        self._absent.add((account, code))

    def _drop_lifted(self, presence: Presence) -> None:
        """Forget the mutes that a moderator has lifted. `_tried` keeps them off for this phase."""
        for account in self._echoes.lifted(self._recorded, presence, self._calling):
            self._recorded.pop(account, None)
            self._lifted.add(account)
            self.wake()

    async def _read(self, calling: bool) -> Tied | None:
        """The open tables that have a voice channel. None if the database fails.

        No game goes on without it, so then everyone whom we remember muting is unmuted.
        """
        lifted = set() if calling else set(self._lifted)

        def work(unit: UnitOfWork) -> tuple[dict[str, str], Tied]:
            for account in lifted:
                mutes.remove(unit.tx, self._person(account))
            found = map(unit.read, mutes.open_tables(unit.tx, self._surface, self._space))
            tied = [(one.table, one.state) for one in found if one and one.table.voice]
            return mutes.in_space(unit.tx, self._surface, self._space), tied

        try:
            recorded, tied = await self._runner.run(work)
        except StorageFailed as error:
            log_failure("cannot read the mutes", error)
            return None
        if not calling:
            self._recorded = recorded
            self._lifted.clear()
        return tied

    async def _give_time_back(
        self, games: plan.Games, calls: list[Call], presence: Presence
    ) -> float:
        muted = {c.account for c in calls if not c.mute and presence.connected[c.account].muted}
        failing = {account for account, tried in self._tried.items() if tried.failures}
        with suppress(StorageFailed):
            return await self._speaking_time.give_back(plan.speakers(games), muted, failing)
        return math.inf

    async def _make(
        self, voice: VoiceChannels, call: Call, presence: Presence, language: str | None
    ) -> None:
        account, first = call.account, call.account not in self._recorded
        reason = Translator(language or self._runner.config.language or "en").text(
            Phrase("voice-reason")
        )
        try:
            if call.mute:
                self._lifted.discard(account)
                person = self._person(account)
                await self._runner.run(lambda unit: mutes.record(unit.tx, person, call.table))
                self._recorded[account] = call.table
            await voice.set_muted(self._space, account, call.mute, reason)
        except Exception as error:
            # After any other failure the mute may have been made, so its record stays.
            if call.mute and first and isinstance(error, Unreachable | Rejected):
                self._forget(account)
            self._echoes.failed(account)
            await self._failed(call, error, presence)
        else:
            if call.mute:
                self._tried[account] = _Tried(call, 0, math.inf)
            else:
                self._forget(account)
        finally:
            self._calling = ""
            self.wake()

    def _forget(self, account: str) -> None:
        self._recorded.pop(account, None)
        self._lifted.add(account)
        self._tried.pop(account, None)
        self._told.discard(account)

    async def _failed(self, call: Call, error: Exception, presence: Presence) -> None:
        if isinstance(error, StorageFailed):
            log_failure("cannot record a mute", error)
        elif isinstance(error, SendFailed):
            log.warning("mute failed" if call.mute else "unmute failed", cause=repr(error))
        else:
            log.error("mute crashed", exc_info=error)
        before = self._tried.get(call.account)
        failures = before.failures + 1 if before and before.call == call else 1
        wait = backoff(failures, FIRST_RETRY, LONGEST_RETRY) * self._runner.config.time_scale
        if isinstance(error, TryLater) and error.after:
            wait = error.after
        elif call.mute and isinstance(error, Unreachable | Rejected):
            wait = math.inf
        self._tried[call.account] = _Tried(call, failures, self._runner.now() + wait)
        if isinstance(error, Unreachable) and call.account not in self._told:
            with suppress(StorageFailed):
                await self._runner.run(partial(refusals.tell, call=call, presence=presence))
                if not call.mute:
                    self._told.add(call.account)

    def _person(self, account: str) -> Person:
        return Person(self._surface, self._space, account)
