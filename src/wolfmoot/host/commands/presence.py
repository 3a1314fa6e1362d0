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
    public = False
    if isinstance(loaded, LockedTable):
        if loaded.state_was is None:
            # It dealt the game, so it was no part of it.
            return
        # Every control, the host's or not, tells the table with a notice.
        public = command != "answer" and any(isinstance(e, Notice) for e in loaded.entries)
    seat = loaded.table.seat_of(ctx.person)
    is_news = seat and (public or loaded.table.player(seat).part != "played")
    if seat and is_news and (locked := ctx.lock_if_any()):
        stand_ins.note_present(locked, seat, public=public)
