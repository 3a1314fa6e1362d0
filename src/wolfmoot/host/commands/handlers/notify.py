"""`notify`: a ping when a table opens in this channel."""

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import routing
from wolfmoot.host.messages.buttons import NO_TABLE, Buttons, button
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.message import Span
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import subscribers
from wolfmoot.wording.lobby import game
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

QUIET = 30 * 60
"""Seconds after a ping in which that person gets no other from the channel."""
PINGS_PER_POST = 40


def notify(ctx: Context) -> Reply:
    """Turn the sender's ping on or off: as they say, or else the other way."""
    channel, person = ctx.channel, ctx.person
    if ctx.request.in_browser:
        raise Refused("only-in-a-chat")
    if ctx.text:
        on = names.switch(ctx.text, ctx.translator.text(Phrase("command-notify")))
    else:
        on = not subscribers.has(ctx.tx, channel, person)
    if on:
        subscribers.add(ctx.tx, channel, person, ctx.name)
    else:
        subscribers.remove(ctx.tx, channel, person)
    if not on:
        return ctx.reply(Phrase("notify-off"))
    stop = button(ctx.translator, NO_TABLE, "notify off", Phrase("button-notify-off"))
    return ctx.reply(phrase("notify-on", minutes=QUIET // 60), buttons=(stop,))


def ping_subscribers(ctx: Context, locked: LockedTable) -> None:
    """Tell the channel's subscribers that this lobby has opened, unless they sit in it."""
    table, now = locked.table, ctx.unit.now
    pings = []
    for person, name in subscribers.unpinged(ctx.tx, table.channel, now - QUIET).items():
        if not table.seat_of(person) and table.token(person) not in table.removed:
            subscribers.note_pinged(ctx.tx, table.channel, person, now)
            pings.append(Span(name, "ping", ref=person.account))
    if not pings:
        return
    translator = Translator(table.language)
    press = Buttons(table, translator).press
    buttons = (press("join", style="primary"), press("notify off", Phrase("button-notify-off")))
    lines = translator.lines(phrase("notify-opened", game=game(table.game)))
    for start in range(0, len(pings), PINGS_PER_POST):
        named = [s for ping in pings[start : start + PINGS_PER_POST] for s in (Span(" "), ping)]
        ctx.unit.send(routing.posted(table, (*lines, tuple(named[1:])), buttons))
