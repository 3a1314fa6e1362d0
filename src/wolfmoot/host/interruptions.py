"""What happens to a game when its players cannot reach it, and when they can again."""

from wolfmoot.host.sitting import Sitting
from wolfmoot.rules.core.engine import GiveBack, Pause, Resume


def cut_off(sitting: Sitting, since: float) -> None:
    """Pause the game, as of the moment when it could no longer be played."""
    if sitting.table.status == "playing" and sitting.game.paused_at is None:
        sitting.play(Pause(), at=since)
        sitting.change(unreachable=True)


def reached(sitting: Sitting) -> None:
    if sitting.table.status == "playing" and sitting.table.unreachable:
        sitting.play(Resume())
        sitting.change(unreachable=False)
        sitting.notice("reached")


def lose_channel(sitting: Sitting) -> None:
    if sitting.table.is_open:
        sitting.cancel("unreachable")


def give_back(sitting: Sitting, seconds: float, *, restarted: bool) -> None:
    """Nobody could play for this long."""
    if sitting.table.status == "playing" and sitting.game.paused_at is None:
        sitting.play(GiveBack(seconds))
        # A server that fails to start several times in a row says so once.
        if restarted and sitting.table.restarted_at != sitting.table.entries:
            sitting.notice("restarted")
            sitting.change(restarted_at=sitting.table.entries + len(sitting.entries))
