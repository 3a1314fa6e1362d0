"""`invite`: an address at which guests join a chat's table from a browser, and others watch."""

from wolfmoot.host.commands import names, opening
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import invitation, routing
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.letter import Letter
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Invitation, Table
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
        before = ctx.read().table.evening.invitation
        _open(ctx)
        if before.code and not before.open:
            return replace(ctx.reply(Phrase("invite-renewed")), replaces=ctx.pressed)
    else:
        # Between games too, and from an earlier game's button.
        _close(ctx.at(ctx.lock_newest(ctx.read().table.code).table.code))
    done = Phrase("invite-posted" if opens else "notice-invite-closed")
    return ctx.reply(done) if ctx.request.site else Reply(replaces=True)


def _open(ctx: Context) -> None:
    locked = ctx.lock_as_host()
    if not (site := ctx.unit.config.site):
        raise Refused("no-address")
    if ctx.is_guest:
        raise Refused("invite-by-guest")
    if not locked.table.shares_talk:
        locked.progress = replace(locked.progress, warned=None)
    if locked.table.inviting:
        # One post at a time, so that closing the invitation leaves none that says it is open.
        ctx.unit.send(replace(_withdrawal(locked.table), delete=True))
    else:
        _set(locked, Invitation(opening.new_code(), opening.new_code(), open=True))
        latest.note_invitation(ctx.tx, locked.table)
    key = f"{invitation.KEY}-{opening.new_code()}"
    _set(locked, replace(locked.table.evening.invitation, posted_at=locked.table.code, key=key))
    table = locked.table
    post = invitation.message(table, site)
    ctx.unit.send(Letter(table.code, routing.channel_of(table), post, key))


def _close(ctx: Context) -> None:
    locked = ctx.lock()
    table = locked.table
    # The chat's own people can always close it, since a guest who hosts may be the reason.
    if table.host != ctx.person and (ctx.is_guest or not table.guest_hosts):
        raise Refused("host-only", seat=table.seat_of(table.host) or 1)
    if not table.inviting:
        raise Refused("invite-not-open")
    _set(locked, replace(table.evening.invitation, open=False))
    locked.notice("invite-closed")
    ctx.unit.send(_withdrawal(locked.table))


def _withdrawal(table: Table) -> Letter:
    """The edit of the invitation's post, which an earlier table of the evening may have made."""
    made, post = table.evening.invitation, invitation.withdrawn(table)
    code = made.posted_at or table.code
    return Letter(code, routing.channel_of(table), post, made.key, edit=True)


def _set(locked: LockedTable, made: Invitation) -> None:
    locked.table = replace(locked.table, evening=replace(locked.table.evening, invitation=made))
