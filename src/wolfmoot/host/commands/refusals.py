"""Words a refusal, with the way on where there is one."""

from wolfmoot.host.commands.context import Context
from wolfmoot.model.message import Message
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, refusal
from wolfmoot.wording.translator import Translator

_ABOUT_OWN_TABLES = ("too-many-own-tables", "forget-while-seated", "which-table")


def plain(translator: Translator, refused: Refused) -> Reply:
    preview = translator.text(Phrase("preview-private"))
    message = Message(translator.lines(refusal(refused)), preview=preview)
    return Reply((message,), refused=refused.reason)


def helpful(ctx: Context, refused: Refused) -> Reply:
    """As `plain`, with the tables that it speaks of, or the button to ask for the table."""
    reply = plain(ctx.translator, refused)
    (message,) = reply.messages
    if refused.reason in _ABOUT_OWN_TABLES:
        lines = (ctx.way_to(loaded.table) for loaded in ctx.own_tables())
        message = replace(message, lines=(*message.lines, *lines))
    elif refused.reason == "host-only" and (seat := ctx.read().table.seat_of(ctx.person)):
        message = replace(message, buttons=(ctx.buttons.hosting(seat),))
    elif refused.reason == "host-only" and _could_join(ctx):
        hint = ctx.translator.lines(Phrase("refused-host-only.join"))
        join = ctx.buttons.press("join", style="primary")
        message = replace(message, lines=(*message.lines, *hint), buttons=((join,),))
    return replace(reply, messages=(message,))


def _could_join(ctx: Context) -> bool:
    """Whether the sender is in a lobby's channel. A browser has the form to join in view."""
    return ctx.read().table.status == "lobby" and not ctx.request.in_browser
