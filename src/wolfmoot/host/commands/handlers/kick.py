"""`kick`: removing someone from a lobby or a guest from a game, and letting them back in."""

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import routing
from wolfmoot.host.tables import seating, stand_ins
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording import records
from wolfmoot.wording.phrase import Phrase, phrase


def kick(ctx: Context) -> Reply:
    """Remove the player who is named, or with no name ask whom."""
    locked = _lock(ctx)
    table = locked.table
    in_lobby = table.status == "lobby"
    if not ctx.text:
        seats = range(1, len(table.players) + 1) if in_lobby else table.guests
        others = (seat for seat in seats if seat != ctx.seat and not table.is_removed(seat))
        buttons = ctx.buttons.each("kick", others)
        buttons += (ctx.buttons.press("readmit"),) if table.removed else ()
        if not buttons:
            raise Refused("nobody-else")
        return ctx.reply(Phrase("kick-whom"), buttons=buttons)
    seat = names.player(table, ctx.text)
    if seat == ctx.seat:
        raise Refused("kick-self")
    player, token = table.player(seat), table.token(table.player(seat))
    if player.person and ctx.is_guest:
        raise Refused("not-for-guests")
    if in_lobby:
        seating.unseat(locked, seat)
    elif seat not in table.guests:
        raise Refused("kick-only-guests")
    elif table.is_removed(seat):
        raise Refused("too-late")
    else:
        stand_ins.hand_over(locked, [seat], "removed")
    buttons = ()
    if player.person:
        locked.table = replace(locked.table, removed=(*table.removed, token))
        buttons = (ctx.buttons.press(f"readmit {token}", Phrase("button-readmit-one")),)
        ctx.unit.send(routing.direct(table, player.person, Phrase("screen-hint-removed")))
    done = phrase("kick-done", name=records.named(player.name), count=len(locked.table.players))
    return replace(ctx.reply(done, buttons=buttons), replaces=True)


def readmit(ctx: Context) -> Reply:
    """Let the person with this token join again, or with none everyone who was removed."""
    locked = _lock(ctx)
    if ctx.is_guest:
        raise Refused("not-for-guests")
    still = tuple(token for token in locked.table.removed if ctx.text and token != ctx.text)
    locked.table = replace(locked.table, removed=still)
    return replace(ctx.reply(Phrase("readmit-done")), replaces=True)


def _lock(ctx: Context) -> LockedTable:
    """Lock the host's lobby, or their game if it has guests, whom no moderator can stop."""
    table = ctx.lock().table
    in_play = table.status == "playing" and table.guests
    return ctx.lock_as_host() if in_play else ctx.lock_lobby(host=True)
