"""Stops the game of a table's only person while they read their card or the rules.

Whatever they do in the game ends the wait, as `LockedTable.play` sees to.
"""

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.table import Reading, Table
from wolfmoot.rules.core.engine import Pause
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.structs import replace

SHORTEST_NIGHT = 5


def applies(table: Table) -> bool:
    """Whether a wait would keep nobody else waiting. In one room others look on."""
    return len(table.people) == 1 and not IN_PERSON.of(table.options)


def wait_for(locked: LockedTable, what: Reading) -> None:
    """Wait while this is read, or with nothing to read go on. Any other pause is left as it is."""
    table = locked.table
    if not what:
        locked.stop_waiting()
    elif table.waits_for or (
        table.status == "playing" and applies(table) and locked.game.paused_at is None
    ):
        if not table.waits_for:
            locked.play(Pause())
        locked.table = replace(locked.table, waits_for=what)
