"""`table` and `votes`: what is public in a game so far, for anyone who asks, seated or not."""

from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages.editable import lobby_status
from wolfmoot.host.tables.decks import plan
from wolfmoot.model.request import Reply
from wolfmoot.structs import replace
from wolfmoot.wording import lobby, recap
from wolfmoot.wording.phrase import Phrase, Who, phrase


def table(ctx: Context) -> Reply:
    """Show who lives, what is shown and claimed, and whose turn it is. A lobby shows its seats."""
    ctx = ctx.latest()
    loaded = ctx.read()
    status = lobby_status(loaded.table)
    if loaded.state is None and not loaded.table.players:
        return _reply(ctx, "table", status)
    if loaded.state is None:
        summary = lobby.summary(loaded.table, plan(loaded.table))
        return _reply(ctx, "table", *summary, status)
    closed = status if loaded.table.status == "cancelled" else None
    host = loaded.table.seat_of(loaded.table.host)
    named = [phrase("recap-host", seat=Who(host, "label"))] if host else []
    return _reply(ctx, "table", *recap.table(ctx.journal(), closed), *named)


def votes(ctx: Context) -> Reply:
    ctx = ctx.latest()
    loaded = ctx.read()
    if loaded.state is None and not loaded.table.is_open:
        return _reply(ctx, "votes", lobby_status(loaded.table))
    return _reply(ctx, "votes", *recap.votes(ctx.journal()))


def _reply(ctx: Context, shown: str, *phrases: Phrase) -> Reply:
    """A private answer, with a button for the other page, which then takes its place."""
    loaded = ctx.read()
    other = "votes" if shown == "table" else "table"
    buttons = (ctx.buttons.press(other),) if loaded.state else ()
    message = ctx.message(*phrases, title=Phrase(f"button-{shown}"), buttons=buttons)
    message = replace(message, lines=message.lines + ctx.where())
    return Reply((message,), personal=True, replaces=ctx.pressed)
