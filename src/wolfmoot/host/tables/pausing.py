"""What happens to a game when its players cannot reach it, and when they can again."""

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.rules.core.engine import GiveBack, Pause, Resume


def cut_off(locked: LockedTable, since: float) -> None:
    """Pause the game, as of the moment when it could no longer be played."""
    if locked.table.status == "playing" and locked.game.paused_at is None:
        locked.play(Pause(), at=since)
        locked.change(unreachable=True)


def reached(locked: LockedTable) -> None:
    if locked.table.status == "playing" and locked.table.unreachable:
        locked.play(Resume())
        locked.change(unreachable=False)
        locked.notice("reached")


def lose_channel(locked: LockedTable) -> None:
    if locked.table.is_open:
        locked.cancel("unreachable")


def give_back(locked: LockedTable, seconds: float, *, restarted: bool) -> None:
    """Nobody could play for this long."""
    if locked.table.status == "playing" and locked.game.paused_at is None:
        locked.play(GiveBack(seconds))
        # A server that fails to start several times in a row says so once.
        if restarted and locked.table.restarted_at != locked.table.entries:
            locked.notice("restarted")
            locked.change(restarted_at=locked.table.entries + len(locked.entries))
