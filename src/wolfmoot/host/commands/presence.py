"""Takes a command or a button in a game as a sign that its sender is there."""

from wolfmoot.host.commands.context import Context
from wolfmoot.host.tables import stand_ins
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.journal import Notice

_LEAVING = ("leave", "more")
"""Leaving is not playing, and neither is opening the menu that has its button."""


def note(ctx: Context, command: str) -> None:
    """Note a command that has just been obeyed.

    One that only asks, such as `me`, locks the table if it is the sender's first of the game.
    """
    loaded = None if command in _LEAVING else ctx.find()
    if loaded is None or loaded.table.status != "playing":
        return
    if isinstance(loaded, LockedTable) and loaded.state_was is None:
        # It dealt the game, so it was no part of it.
        return
    # A secret answer can set off a notice too, so `answer` judges for itself.
    public = command != "answer" and isinstance(loaded, LockedTable) and _shows(loaded)
    seat = loaded.table.seat_of(ctx.person)
    is_news = seat and (public or loaded.table.player(seat).part != "played")
    if seat and is_news and (locked := ctx.lock_if_any()):
        stand_ins.note_present(locked, seat, public=public)


def _shows(locked: LockedTable) -> bool:
    """Whether the table is told of the command, as it is of every control."""
    asks_to_host = locked.was and locked.was.host_request != locked.table.host_request
    return bool(asks_to_host) or any(isinstance(entry, Notice) for entry in locked.entries)
