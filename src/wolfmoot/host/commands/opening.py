"""Opens a table and seats the sender, for `new`, `join` and both rematches."""

import base64
import secrets

from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import routing
from wolfmoot.host.tables import seating
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.record import Setup
from wolfmoot.model.table import Table
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.store import people, tables
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase

MOST_HOSTED = 5


def open_table(
    ctx: Context, channel: Channel, game: str, language: str, setup: Setup, host: Person
) -> LockedTable:
    """Open an empty lobby. Raises `Refused` if the channel, the host or the server has no room."""
    code = base64.b32encode(secrets.token_bytes(10)).decode().lower()
    if channel.surface == WEB:
        channel = replace(channel, id=code)
        if tables.count_open(ctx.tx, host) >= MOST_HOSTED:
            reason = "too-many-own-tables" if host == ctx.person else "host-has-too-many-tables"
            raise Refused(reason, most=MOST_HOSTED)
    elif tables.open_at(ctx.tx, channel):
        raise Refused("table-exists")
    if tables.count_open(ctx.tx) >= ctx.unit.config.most_tables:
        raise Refused("server-full")
    table = Table(
        code=code,
        channel=channel,
        game=game,
        language=language,
        host=host,
        players=(),
        touched=ctx.unit.now,
        options=setup.options,
        deck=setup.deck,
        group_den=bool(ctx.surface and ctx.surface.group_den),
    )
    return ctx.unit.add(table)


def seat_sender(ctx: Context, locked: LockedTable) -> Seat:
    """Seat the sender. A newcomer is greeted by DM, which shows early whether DMs reach them."""
    seat = seating.seat_person(locked, ctx.person, ctx.name)
    if ctx.surface and ctx.surface.greets and not people.has_sat(ctx.tx, ctx.person):
        greeting = routing.direct(locked.table, ctx.person, Phrase("greeting"))
        ctx.unit.send(replace(greeting, probe=True))
    people.sit(ctx.tx, ctx.person, ctx.given_name, locked.table.code, ctx.unit.now)
    return seat
