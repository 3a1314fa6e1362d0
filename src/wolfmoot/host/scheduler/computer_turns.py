"""Computer players' turns: thought out off the event loop, then applied like anyone's moves."""

import asyncio
from collections.abc import Sequence, Set
from contextlib import suppress
from functools import partial

import structlog

from wolfmoot.host.tables import pacing, talk
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.host.transactions.runner import Runner
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.journal import Entry
from wolfmoot.model.table import Table
from wolfmoot.players import Memory, Situation, Turn, converses, remember, take_turn
from wolfmoot.rules.core.engine import Choose
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.structs import replace

log = structlog.get_logger()

CATCH_UP = 0.5


async def take_turns(runner: Runner, cache: TableCache, code: str) -> None:
    snapshot = await cache.read(code)
    if snapshot is None or snapshot.state is None:
        return
    table, state = snapshot.table, snapshot.state
    speaking = state.floor.seats if state.floor else ()
    level, taken = BOT_LEVEL.of(state.options), table.computer.taken
    asked = {q.seat for q in table.progress.conversation.questions if converses(level)}
    # The speaker goes last, so that others can cut in, and whoever has been asked something first.
    order = sorted(
        table.bots, key=lambda s: (s in speaking, s not in asked, (s - taken) % state.players)
    )
    seed, now, scale = table.computer.seed, runner.now(), state.time_scale
    unprompted = {seat for seat in order if not state.prompts(seat)}
    situations = [
        Situation(snapshot.history.view(seat, state.prompts(seat)), table.bots, seed, now, scale)
        for seat in order
        if seat not in unprompted or (converses(level) and not state.silence(seat))
    ]
    turns = await asyncio.to_thread(_think, level, situations, table, tuple(snapshot.journal))
    await runner.run(partial(_apply, seen=table, turns=turns, unprompted=unprompted))


def _think(
    level: str, situations: list[Situation], table: Table, journal: Sequence[Entry]
) -> dict[Seat, Turn]:
    """Work out each turn, up to the first that speaks, so that the rest hear it before they act."""
    turns = {}
    for situation in situations:
        seat = situation.view.seat
        memory = remember(journal, seat) if converses(level) else Memory()
        try:
            turn = take_turn(level, replace(situation, memory=memory))
        except Exception:
            # Its prompts will run out, and the game goes on.
            log.exception("a computer player failed", table=table.code)
            continue
        turns[seat] = turn
        if turn.speech or turn.den:
            break
    return turns


def _apply(unit: UnitOfWork, seen: Table, turns: dict[Seat, Turn], unprompted: Set[Seat]) -> None:
    locked = unit.lock(seen.code)
    if locked is None or locked.table.status != "playing":
        return
    table = locked.table
    if table.computer.taken != seen.computer.taken or locked.game.paused_at is not None:
        return
    locked.end_speech()
    wakes = [turn.again_at for turn in turns.values() if turn.again_at is not None]
    if table.version != seen.version or any(turn.den for turn in turns.values()):
        wakes.append(unit.now)
    taken = table.computer.taken + 1
    locked.computer = replace(locked.computer, taken=taken, due=min(wakes, default=None))
    if table.progress.conversation.questions != seen.progress.conversation.questions:
        return  # A speech made now would pass for the answer to a question that it never heard.
    for seat, turn in turns.items():
        # The game may have moved on while it thought, or through an earlier seat's move.
        with suppress(Refused):
            if seat in table.bots and (seat in unprompted or _still_asked(locked, seat, turn)):
                _play(unit, locked, seat, turn)


def _still_asked(locked: LockedTable, seat: Seat, turn: Turn) -> bool:
    asked = {prompt.id for prompt in locked.game.prompts(seat)}
    return bool(asked) and all(prompt.id in asked for prompt, _ in turn.answers)


def _play(unit: UnitOfWork, locked: LockedTable, seat: Seat, turn: Turn) -> None:
    if turn.speech:
        talk.remark(locked, seat, turn.speech, "table")
        pacing.hold_floor(locked)
        return
    if turn.den:
        talk.remark(locked, seat, turn.den, "den")
    for prompt, answer in turn.answers:
        locked.play(Choose(seat, prompt.id, answer, stand_in=locked[seat].away))
