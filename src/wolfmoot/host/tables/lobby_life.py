"""How long a lobby waits while nothing happens in it."""

from wolfmoot.host.tables.presets import PRESETS
from wolfmoot.model.table import Table
from wolfmoot.rules.core.settings import VOTE_TIME

USUAL = 30 * 60
SLOW = 8 * 3600
WARNING = 5 * 60


def life(table: Table) -> int:
    """Its seconds. A table whose votes are as long as the slow preset's gathers slowly too."""
    return SLOW if VOTE_TIME.of(table.options) >= PRESETS["slow"]["vote"] else USUAL


def due(table: Table) -> float:
    """When it is warned, or after that when it closes."""
    return table.closes_at or table.touched + life(table) - WARNING
