"""`again`, the rematch and `score`: one game after another."""

from wolfmoot.host.commands import opening
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import notify
from wolfmoot.host.tables import dealing, decks, evenings, seating
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.person import Person
from wolfmoot.model.record import Setup
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import latest, people
from wolfmoot.structs import replace
from wolfmoot.wording import evening
from wolfmoot.wording.phrase import Phrase


def again(ctx: Context) -> Reply:
    """Open the next lobby with the same host and seats. For one person, the button deals too."""
    old, newest = _lock_ends(ctx.latest())
    if newest.table.is_open:
        return _lead_to(newest.table)
    table = old.table
    gone = table.host if table.closed_because == "host-left" and table.host != ctx.person else None
    host = table.host if table.host and not gone else ctx.person
    locked = _follow(ctx, old, newest, host, again=True)
    locked.table = replace(locked.table, removed=table.removed)
    _carry_over(locked, [p for p in table.players if p.bot or p.person not in (None, gone)])
    if ctx.pressed and len(locked.table.people) == 1 and not decks.obstacle(locked.table):
        dealing.deal(locked, ctx.unit.config)
    else:
        notify.ping_subscribers(ctx, locked)
    return Reply(table=locked.table.code)


def rematch(ctx: Context) -> Reply:
    """Open an empty lobby with the same deck and settings, whose host is the sender."""
    old, newest = _lock_ends(ctx)
    if newest.table.is_open:
        return _lead_to(newest.table)
    locked = _follow(ctx, old, newest, ctx.person, again=False)
    opening.seat_sender(ctx, locked)
    notify.ping_subscribers(ctx, locked)
    return Reply(table=locked.table.code)


def score(ctx: Context) -> Reply:
    ctx = ctx.latest()
    table = ctx.read().table
    newest = ctx.unit.read(evenings.newest(ctx.tx, table))
    rows = list(evening.score((newest.table if newest else table).evening, ctx.language))
    return ctx.reply(*rows or [Phrase("score-none")])


def _lock_ends(ctx: Context) -> tuple[LockedTable, LockedTable]:
    """Lock the closed table at which the sender sat, and the newest table of its evening."""
    old = ctx.lock()
    if old.table.is_open:
        raise Refused("not-over")
    if old.table.seat_of(ctx.person) is None:
        raise Refused("rematch-not-yours")
    return old, ctx.unit.lock(evenings.newest(ctx.tx, old.table)) or old


def _lead_to(table: Table) -> Reply:
    """Answer someone who was not the first to press. A browser simply goes to the new table."""
    if table.in_chat:
        raise Refused("rematch-taken")
    return Reply(table=table.code)


def _follow(
    ctx: Context, old: LockedTable, newest: LockedTable, host: Person, *, again: bool
) -> LockedTable:
    """Open the evening's next table, empty, and set up as the old one was."""
    table = old.table
    setup = Setup(table.deck, table.options)
    locked = opening.open_table(ctx, table.channel, table.game, table.language, setup, host)
    locked.table = replace(locked.table, evening=evenings.continued(newest.table))
    latest.note_rematch(ctx.tx, locked.table)
    for earlier in (old, newest):
        earlier.table = evenings.followed(earlier.table, locked.table.code, again=again)
    return locked


def _carry_over(locked: LockedTable, players: list[Player]) -> None:
    fresh = tuple(Player(player.name, player.person, player.bot) for player in players)
    locked.table = replace(locked.table, players=fresh)
    for seat, person in locked.table.people.items():
        name = people.sit_again(locked.tx, person, locked.table.code, locked.now)
        seating.rename(locked, seat, name)
