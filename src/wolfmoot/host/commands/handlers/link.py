"""`link`: an address that opens a person's seat in a browser, for the evening's games."""

import secrets

from wolfmoot.host.commands.context import Context
from wolfmoot.host.tables import evenings
from wolfmoot.model.message import Span
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import links
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, phrase

MINUTES = 10


def link(ctx: Context) -> Reply:
    """Give the sender a link, which ends their last one and the hold of whoever followed it.

    The button is `link ask`, which first asks if that would shut a browser out. A browser that
    itself followed a link keeps the seat until another takes it, so it is not lost.
    """
    if not (site := ctx.request.site or ctx.unit.config.site):
        raise Refused("no-address")
    ctx, asks = ctx.latest(), ctx.words == ["ask"]
    ctx.lock().seat_of(ctx.person)
    locked = ctx.lock_newest(ctx.read().table.code)
    title = Phrase("button-link" if ctx.request.site else "button-browser")
    if not ctx.is_linked and ctx.person in locked.table.evening.linked.values():
        if asks:
            sure = ctx.buttons.press("link", Phrase("button-link-anew"), "danger")
            asking = ctx.message(Phrase("link-held"), title=title)
            return Reply((replace(asking, buttons=((sure,),)),), personal=True)
        evening = evenings.shut_out(locked.table.evening, ctx.person)
        locked.table = replace(locked.table, evening=evening)
    token = secrets.token_urlsafe(24)
    links.keep(ctx.tx, locked.table, ctx.person, token, ctx.unit.now + MINUTES * 60)
    about = [phrase("link-about" if ctx.request.site else "link-about-chat", minutes=MINUTES)]
    if not (ctx.request.site or locked.table.shares_talk):
        about.append(phrase("link-talk-stays", chat=locked.table.chat_name))
    message, whole = ctx.message(*about, title=title), f"{site}/s/{token}"
    address = Span(whole, "link", ref=whole.removeprefix(ctx.request.site))
    message = replace(message, lines=(*message.lines, (address,)))
    return Reply((message,), personal=True, replaces=ctx.pressed)


def follow(ctx: Context, token: str) -> Reply:
    """Use a link up, and let the browser that sent it play that seat."""
    if (found := links.find(ctx.tx, token, ctx.unit.now)) is None:
        raise Refused("link-dead")
    locked = ctx.lock_newest(found.code, gone="link-dead")
    if not links.use(ctx.tx, token, ctx.unit.now):
        raise Refused("link-dead")
    table, browser, owner = locked.table, ctx.request.person, found.person
    evening = evenings.shut_out(table.evening, owner)
    linked = {by: who for by, who in evening.linked.items() if by != table.token(browser)}
    if browser != owner:
        if table.seat_of(browser):
            raise Refused("link-seated")
        linked[table.token(browser)] = owner
    others = tuple(by for by in evening.shut_out if by != table.token(browser))
    locked.table = replace(table, evening=replace(evening, linked=linked, shut_out=others))
    return Reply(table=table.code)
