"""`host`: passing the table on, asking for it, and refusing that."""

from wolfmoot.host.commands import names, table_limits
from wolfmoot.host.commands.context import Context
from wolfmoot.host.tables import hosting
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, Who, phrase


def host(ctx: Context) -> Reply:
    """From the host, pass the table to the person named. From anyone else, ask for it."""
    locked = ctx.lock()
    table, seat = locked.table, ctx.seat
    if not table.is_open:
        raise Refused("table-closed")
    if table.status == "lobby":
        ctx.lock_lobby(host=False)
    asking = ctx.pressed and ctx.text == "ask"
    named = names.player(table, ctx.text) if ctx.text and not asking else None
    if table.host != ctx.person and named in (None, seat):
        return _ask(ctx, locked)
    ctx.lock_as_host()
    if asking or named == seat:
        if not table.host_request.asker:
            raise Refused("already-host")
        return stay(ctx)
    if named is None:
        return _choose(ctx, locked)
    if named in table.bots:
        raise Refused("host-needs-a-person", seat=named)
    if table_limits.hosts_too_many(ctx, table.people[named]):
        raise Refused("hosts-too-many", seat=named, most=table_limits.MOST_HOSTED)
    hosting.pass_to(locked, named)
    return Reply(replaces=True)


def stay(ctx: Context) -> Reply:
    """Refuse the request for the table."""
    hosting.refuse(ctx.lock_as_host(), ctx.unit.config.time_scale)
    return Reply()


def _ask(ctx: Context, locked: LockedTable) -> Reply:
    table, seat = locked.table, ctx.seat
    if locked[seat].away:
        raise Refused("you-are-away")
    if table_limits.hosts_too_many(ctx, ctx.person):
        raise Refused("too-many-own-tables", most=table_limits.MOST_HOSTED)
    hosting.ask(locked, seat, ctx.unit.config.time_scale)
    asked = Who(table.seat_of(table.host) or seat)
    said = phrase("host-asked", seat=asked, seconds=hosting.TIME_TO_REFUSE)
    return replace(ctx.reply(said), replaces=True)


def _choose(ctx: Context, locked: LockedTable) -> Reply:
    table = locked.table
    others = sorted(table.people.keys() - table.bots - {ctx.seat})
    if not others:
        raise Refused("nobody-else")
    buttons = ctx.buttons.each("host", others)
    buttons += (ctx.buttons.press("stay"),) if table.host_request.asker else ()
    return replace(ctx.reply(Phrase("host-whom"), buttons=buttons), replaces=True)
