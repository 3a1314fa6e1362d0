"""Pauses a game while its players cannot reach it, and gives back the time that they lost."""

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.table import HostRequest
from wolfmoot.rules.core.engine import GiveBack, MovePause, Pause, Resume
from wolfmoot.structs import replace


def cut_off(locked: LockedTable, since: float) -> None:
    """Pause the game, as of the moment when it could no longer be played."""
    if locked.table.status == "playing" and locked.game.paused_at is None:
        locked.play(Pause(), at=since)
        locked.progress = replace(locked.progress, unreachable=True)


def reached(locked: LockedTable) -> None:
    """Resume a game that `cut_off` paused."""
    if locked.table.status == "playing" and locked.progress.unreachable:
        locked.play(Resume())
        locked.progress = replace(locked.progress, unreachable=False)
        locked.notice("reached")


def lose_channel(locked: LockedTable) -> None:
    if locked.table.is_open:
        locked.cancel("unreachable")


def give_back(locked: LockedTable, seconds: float, *, restarted: bool) -> None:
    """Move the game's deadlines on by this long, because nobody could play."""
    if locked.table.status == "playing" and locked.game.paused_at is None:
        locked.play(GiveBack(seconds))
        # A server that fails to start several times in a row says so once.
        if restarted and locked.journal.restarted_at != locked.journal.length:
            locked.notice("restarted")
            length = locked.journal.length + len(locked.entries)
            locked.journal = replace(locked.journal, restarted_at=length)


def shift(locked: LockedTable, seconds: float, *, restarted: bool) -> None:
    """Move all of an open table's times by this long, for which no server ran.

    It is negative if the clock has gone back.
    """

    def moved(time: float | None) -> float | None:
        return None if time is None else time + seconds

    table, request = locked.table, locked.table.host_request
    if not table.is_open:
        return
    refused = {asker: until + seconds for asker, until in request.refused.items()}
    locked.table = replace(
        table,
        touched=min(table.touched + seconds, locked.now),
        closes_at=moved(table.closes_at),
        host_request=HostRequest(request.asker, moved(request.granted_at), refused),
    )
    if locked.progress.darkened:
        locked.progress = replace(locked.progress, darkened=locked.progress.darkened + seconds)
    if seconds < 0:
        # These only hold things back, so they need never move on.
        computer = locked.computer
        quiet_until = computer.quiet_until + seconds
        locked.computer = replace(computer, due=moved(computer.due), quiet_until=quiet_until)
        locked.progress = replace(locked.progress, dawned=locked.progress.dawned + seconds)
    if locked.state and locked.state.paused_at is not None:
        locked.play(MovePause(seconds))
    give_back(locked, seconds, restarted=restarted)
