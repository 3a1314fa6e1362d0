"""Opens a table and seats the sender, for `new`, `join` and both rematches."""

import base64
import secrets

from wolfmoot.host.commands import table_limits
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


def new_code() -> str:
    """An unguessable name for a table or an invitation."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()


def open_table(
    ctx: Context, channel: Channel, game: str, language: str, setup: Setup, host: Person
) -> LockedTable:
    """Open an empty lobby. Raises `Refused` if the channel has a table, or a limit is reached."""
    code, site = new_code(), ctx.unit.config.site
    if channel.surface == WEB:
        channel, site = replace(channel, id=code), ""
    elif tables.open_at(ctx.tx, channel):
        raise Refused("table-exists")
    table_limits.check_room(ctx, channel.surface, host)
    chat = ctx.surfaces.get(channel.surface)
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
        group_den=bool(chat and chat.group_den),
        network=ctx.request.network,
        reachable=bool(site),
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
