"""Computer players' turns: thought out off the event loop, then applied like anyone's moves."""

import asyncio
from contextlib import suppress
from functools import partial

import structlog
from msgspec.structs import replace

from wolfmoot.host import talking
from wolfmoot.host.desk import Desk, Office
from wolfmoot.host.moments import Moments
from wolfmoot.host.sitting import Sitting
from wolfmoot.model.table import Table
from wolfmoot.players import Chair, Turn, take_turn
from wolfmoot.rules.core.engine import Choose
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.core.words import Refused, Seat

log = structlog.get_logger()

READING_TIME = 2
CATCH_UP = 0.5


async def take_turns(office: Office, moments: Moments, code: str) -> None:
    moment = await moments.read(code)
    if moment is None or moment.state is None:
        return
    table, state = moment.table, moment.state
    speaking = state.floor.seats if state.floor else ()
    # The speaker goes last, so that others can cut in. The rest take turns at going first.
    order = sorted(table.bots, key=lambda s: (s in speaking, (s - table.bot_turns) % state.players))
    now, scale = office.now(), state.time_scale
    chairs = [
        Chair(moment.history.view(seat, prompts), table.bots, table.bot_seed, now, scale)
        for seat in order
        if (prompts := state.prompts(seat))
    ]
    turns = await asyncio.to_thread(_think, BOT_LEVEL.of(state.options), chairs, table)
    await office.run(partial(_apply, seen=table, turns=turns))


def _think(level: str, chairs: list[Chair], table: Table) -> dict[Seat, Turn]:
    """Stops at the first who speaks, so that the others hear it before they act."""
    turns = {}
    for chair in chairs:
        try:
            turn = take_turn(level, chair)
        except Exception:
            # Its prompts will run out, and the game goes on.
            log.exception("a computer player failed", table=table.code)
            continue
        seat, prompts = chair.view.seat, chair.view.prompts
        # It cannot see its own words in the den, so while it waits it would repeat them.
        if not turn.answers and table.players[seat - 1].spoke_in == prompts[0].id:
            turn = replace(turn, den=())
        turns[seat] = turn
        if turn.speech or turn.den:
            break
    return turns


def _apply(desk: Desk, seen: Table, turns: dict[Seat, Turn]) -> None:
    sitting = desk.sitting(seen.code)
    if sitting is None or sitting.table.status != "playing":
        return
    table = sitting.table
    if table.bot_turns != seen.bot_turns or sitting.game.paused_at is not None:
        return
    wakes = [turn.again_at for turn in turns.values() if turn.again_at is not None]
    if table.version != seen.version or any(turn.den for turn in turns.values()):
        wakes.append(desk.now)
    sitting.change(bot_turns=table.bot_turns + 1, bots_at=min(wakes, default=None))
    for seat, turn in turns.items():
        # The game may have moved on while it thought, or through an earlier seat's move.
        with suppress(Refused):
            if seat in table.bots and _still_asked(sitting, seat, turn):
                _play(desk, sitting, seat, turn)


def _still_asked(sitting: Sitting, seat: Seat, turn: Turn) -> bool:
    asked = {prompt.id for prompt in sitting.game.prompts(seat)}
    return bool(asked) and all(prompt.id in asked for prompt, _ in turn.answers)


def _play(desk: Desk, sitting: Sitting, seat: Seat, turn: Turn) -> None:
    if turn.speech:
        sitting.change(quiet_until=desk.now + READING_TIME * desk.config.time_scale)
        talking.remark(sitting, seat, turn.speech, "table")
        return
    if turn.den:
        sitting.change_seat(seat, spoke_in=sitting.game.prompts(seat)[0].id)
        talking.remark(sitting, seat, turn.den, "den")
    for prompt, answer in turn.answers:
        sitting.play(Choose(seat, prompt.id, answer))
