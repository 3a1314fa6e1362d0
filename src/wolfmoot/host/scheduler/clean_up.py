"""Deletes what need not be kept: old games' talk and replays, and visitors who have no games."""

from functools import partial

import structlog

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.tasks import Tasks
from wolfmoot.host.transactions.runner import Runner, log_failure
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.table import JournalCounts
from wolfmoot.store import StorageFailed, links, outbox, people, preferences, tables
from wolfmoot.structs import replace

log = structlog.get_logger()

DAY = 86_400
EVERY = 3600
VISITOR_DAYS = 30
BATCH = 20
"""Rows to a transaction, so that games in play never wait long."""


async def run(runner: Runner, tasks: Tasks) -> None:
    """Clean up now, and then every hour. What fails is tried again the next time."""
    days = runner.config.keep_days
    idle = min(days or VISITOR_DAYS, VISITOR_DAYS) * DAY
    while True:
        try:
            while await runner.run(partial(_remove_visitors, idle=idle)):
                pass
            if days:
                await _expire_tables(runner, runner.now() - days * DAY)
        except StorageFailed as error:
            log_failure("the clean-up failed", error)
        except Exception:
            log.exception("the clean-up failed")
        await tasks.rest(EVERY)


async def _expire_tables(runner: Runner, before: float) -> None:
    def some(unit: UnitOfWork) -> bool:
        codes = tables.closed_before(unit.tx, before, BATCH)
        for locked in filter(None, map(unit.lock, sorted(codes))):
            closed = locked.table.touched
            if closed < before:
                _expire(locked)
            tables.set_closed(unit.tx, locked.table.code, None if closed < before else closed)
        return bool(codes)

    while await runner.run(some):
        pass


def _expire(locked: LockedTable) -> None:
    """Delete a table's game. Its seats and its evening stay, for records, `again` and `forget`."""
    table = locked.table
    tables.erase_history(locked.tx, table.code)
    outbox.forget_refs(locked.tx, table.code)
    locked.state = None
    locked.table = replace(
        table,
        closed_because=table.closed_because or "expired",
        journal=JournalCounts(erasures=table.journal.erasures + 1),
    )


def _remove_visitors(unit: UnitOfWork, idle: float) -> bool:
    visitors = people.gameless_visitors(unit.tx, unit.now - idle, 10 * BATCH)
    for person in visitors:
        people.erase(unit.tx, person)
        preferences.erase(unit.tx, person)
        links.erase(unit.tx, person)
    return bool(visitors)
