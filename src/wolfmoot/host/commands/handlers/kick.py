"""`kick`: removing someone from a lobby, and letting them back in."""

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import routing
from wolfmoot.host.tables import seating
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording import records
from wolfmoot.wording.phrase import Phrase, phrase


def kick(ctx: Context) -> Reply:
    """Remove the player who is named, or with no name ask whom."""
    locked = ctx.lock_lobby(host=True)
    table = locked.table
    if not ctx.text:
        others = (seat for seat in range(1, len(table.players) + 1) if seat != ctx.seat)
        buttons = ctx.buttons.each("kick", others)
        buttons += (ctx.buttons.press("readmit"),) if table.removed else ()
        if not buttons:
            raise Refused("nobody-else")
        return ctx.reply(Phrase("kick-whom"), buttons=buttons)
    seat = names.player(table, ctx.text)
    if seat == ctx.seat:
        raise Refused("kick-self")
    player, token = table.player(seat), table.token(table.player(seat))
    seating.unseat(locked, seat)
    buttons = ()
    if player.person:
        locked.table = replace(locked.table, removed=(*table.removed, token))
        buttons = (ctx.buttons.press(f"readmit {token}", Phrase("button-readmit-one")),)
        ctx.unit.send(routing.direct(table, player.person, Phrase("screen-hint-removed")))
    done = phrase("kick-done", name=records.named(player.name), count=len(table.players) - 1)
    return replace(ctx.reply(done, buttons=buttons), replaces=True)


def readmit(ctx: Context) -> Reply:
    """Let the person with this token join again, or with none everyone who was removed."""
    locked = ctx.lock_lobby(host=True)
    still = tuple(token for token in locked.table.removed if ctx.text and token != ctx.text)
    locked.table = replace(locked.table, removed=still)
    return replace(ctx.reply(Phrase("readmit-done")), replaces=True)
