"""`again`, the rematch and `score`: one game after another."""

from wolfmoot.host.commands import opening
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import notify, voice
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
        return _lead_to(ctx, newest.table)
    table = old.table
    removed = _still_removed(ctx, newest.table, table.removed)
    gone = [person for person in table.people.values() if table.token(person) in removed]
    if table.closed_because == "host-left" and table.host and table.host != ctx.person:
        gone.append(table.host)
    host = table.host if table.host and table.host not in gone else ctx.person
    locked = _follow(ctx, old, newest, host, again=True)
    locked.table = replace(locked.table, removed=removed)
    _carry_over(locked, [p for p in table.players if p.bot or p.person not in (None, *gone)])
    voice.carry_over(ctx, table, locked)
    if ctx.pressed and len(locked.table.people) == 1 and not decks.obstacle(locked.table):
        dealing.deal(locked, ctx.unit.config, guided=ctx.request.guided)
    else:
        notify.ping_subscribers(ctx, locked)
    return Reply(table=locked.table.code)


def rematch(ctx: Context) -> Reply:
    """Open an empty lobby with the same deck and settings, whose host is the sender."""
    old, newest = _lock_ends(ctx)
    if newest.table.is_open:
        return _lead_to(ctx, newest.table)
    locked = _follow(ctx, old, newest, ctx.person, again=False)
    locked.table = replace(locked.table, removed=_still_removed(ctx, newest.table, ()))
    opening.seat_sender(ctx, locked)
    voice.carry_over(ctx, old.table, locked)
    notify.ping_subscribers(ctx, locked)
    return Reply(table=locked.table.code)


def score(ctx: Context) -> Reply:
    ctx = ctx.latest()
    table = ctx.read().table
    newest = ctx.unit.read(evenings.newest(ctx.tx, table))
    rows = list(evening.score((newest.table if newest else table).evening, ctx.language))
    return ctx.reply(*rows or [Phrase("score-none")])


def _lock_ends(ctx: Context) -> tuple[LockedTable, LockedTable]:
    """Lock the table to play again, and the newest table of its evening.

    A rematch that closed undealt is passed over, unless the sender sat in it with others.
    """
    old = ctx.lock()
    if old.table.is_open and (old.state or not old.table.evening.follows):
        raise Refused("not-over")
    newest = ctx.unit.lock(evenings.newest(ctx.tx, old.table)) or old
    if newest.table.is_open:
        return old, newest
    while not old.state and (len(old.table.people) < 2 or not old.table.seat_of(ctx.person)):
        if (before := ctx.unit.lock(old.table.evening.follows)) is None:
            break
        old = before
    if old.table.seat_of(ctx.person) is None:
        raise Refused("rematch-not-yours")
    if ctx.is_guest:
        _check_guest(newest.table, ctx.person)
    return old, newest


def _check_guest(newest: Table, guest: Person) -> None:
    """A guest opens a table only while guests are welcome, and never to cancel it over and over."""
    if newest.token(guest) in newest.removed:
        raise Refused("removed")
    by_guests = newest.guest_hosts or newest.closed_because == "vote"
    if not newest.inviting or (newest.status == "cancelled" and by_guests):
        raise Refused("rematch-in-channel")


def _still_removed(ctx: Context, newest: Table, usually: tuple[str, ...]) -> tuple[str, ...]:
    """Who cannot join the next table. With guests, a removal lasts whichever button opens it."""
    if not newest.evening.invitation.code:
        return usually
    return tuple(token for token in newest.removed if token != newest.token(ctx.person))


def _lead_to(ctx: Context, table: Table) -> Reply:
    """Answer someone who was not the first to ask. A browser simply goes to the new table."""
    if ctx.request.in_browser:
        return Reply(table=table.code)
    there = ctx.at(table.code)
    may_join = table.status == "lobby" and not table.seat_of(ctx.person)
    buttons = (there.buttons.press("join", style="primary"),) if may_join else ()
    reply = there.reply(Phrase("refused-rematch-taken"), buttons=buttons)
    return replace(reply, refused="rematch-taken")


def _follow(
    ctx: Context, old: LockedTable, newest: LockedTable, host: Person, *, again: bool
) -> LockedTable:
    """Open the evening's next table, empty, and set up as the old one was."""
    table = old.table
    setup = Setup(table.deck, table.options)
    locked = opening.open_table(ctx, table.channel, table.game, table.language, setup, host)
    locked.table = replace(locked.table, evening=evenings.continued(newest.table, table.code))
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
