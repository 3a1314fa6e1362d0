"""`invite`: an address at which guests join a chat's table from a browser, and others watch."""

from wolfmoot.host.commands import names, opening
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import invitation, routing
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.letter import Letter
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Invitation
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import latest
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase


def invite(ctx: Context) -> Reply:
    """Post the evening's invitation, or with `off` close it. One that was closed is made anew."""
    opens = not ctx.text or names.switch(ctx.text, ctx.translator.text(Phrase("command-invite")))
    ctx = ctx if opens else ctx.latest()
    if not ctx.lock().table.in_chat:
        raise Refused("invite-needs-chat")
    if opens:
        _open(ctx)
    else:
        # Between games too, and from an earlier game's button.
        _close(ctx.at(ctx.lock_newest(ctx.read().table.code).table.code))
    done = Phrase("invite-posted" if opens else "notice-invite-closed")
    return ctx.reply(done) if ctx.request.site else Reply(replaces=True)


def _open(ctx: Context) -> None:
    locked = ctx.lock_as_host()
    if not (site := ctx.unit.config.site):
        raise Refused("no-address")
    if locked.table.is_visitor(ctx.person):
        raise Refused("invite-by-guest")
    if not locked.table.shares_talk:
        locked.progress = replace(locked.progress, warned=None)
    if not locked.table.inviting:
        _set(locked, Invitation(opening.new_code(), opening.new_code(), open=True))
        latest.note_invitation(ctx.tx, locked.table)
    table = locked.table
    post = invitation.message(table, site)
    ctx.unit.send(Letter(table.code, routing.channel_of(table), post, invitation.KEY))


def _close(ctx: Context) -> None:
    locked = ctx.lock()
    table = locked.table
    if table.host != ctx.person:
        raise Refused("host-only", seat=table.seat_of(table.host) or 1)
    if not table.inviting:
        raise Refused("invite-not-open")
    _set(locked, replace(table.evening.invitation, open=False))
    locked.notice("invite-closed")
    post = invitation.withdrawn(locked.table)
    ctx.unit.send(Letter(table.code, routing.channel_of(table), post, invitation.KEY, edit=True))


def _set(locked: LockedTable, made: Invitation) -> None:
    locked.table = replace(locked.table, evening=replace(locked.table.evening, invitation=made))
