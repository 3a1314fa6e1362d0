"""The private rooms in a chat: the wolves' den and the room of the dead, relayed by DM."""

from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import me
from wolfmoot.host.messages import dead_room, places
from wolfmoot.host.tables import talk
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.journal import Room
from wolfmoot.model.letter import Letter
from wolfmoot.model.message import Field, Form
from wolfmoot.model.request import LONGEST_TALK, Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase


def write_to_den(ctx: Context) -> Reply:
    return _write(ctx, "den")


def write_to_dead(ctx: Context) -> Reply:
    return _write(ctx, "dead")


def _write(ctx: Context, room: Room) -> Reply:
    """Open a form for a room's talk, or take what it holds. It serves closed DMs and two games."""
    locked, text = ctx.lock(), ctx.translator.text
    if reason := talk.silence(locked.table, locked.state, ctx.seat, room):
        raise Refused(reason)
    if "text" in ctx.values:
        _say(ctx, ctx.values["text"], room)
        if locked[ctx.seat].closed_dms:
            return me.me(ctx)
        return Reply((me.room(ctx, room),), personal=True, replaces=True)
    field = Field("text", text(Phrase(f"{room}-field")), longest=LONGEST_TALK)
    title, send = text(Phrase(f"button-{room}")), text(Phrase("button-send"))
    return Reply(form=Form(title, send, f"{ctx.code} {room}", (field,)))


def relay(ctx: Context, text: str, *, is_command: bool) -> Reply | None:
    """Pass a DM on to the sender's room. None if it is for no room.

    All that a wolf types is for the den. The dead, who have time to look things up, keep their
    commands.
    """
    games = [ctx.at(loaded.table.code) for loaded in ctx.own_tables() if loaded.state]
    rooms = [(game, room) for game in games if (room := _room(game))]
    is_dead = any(room == "dead" for _, room in rooms)
    if not rooms or (is_dead and is_command):
        return None
    # Never a guess: one game's wolves, or its dead, can be the other's villagers.
    if len(games if is_dead else rooms) > 1:
        asked = ctx.message(Phrase("dead-which" if is_dead else "den-which"))
        choices = (me.room(game, room) for game, room in rooms)
        return Reply((asked, *choices), refused="which-table", personal=True)
    game, room = rooms[0]
    _say(game, text[:LONGEST_TALK], room)
    return Reply()


def _room(ctx: Context) -> Room | None:
    """The room of this table to which the sender can write by DM."""
    loaded = ctx.read()
    return next(iter(places.rooms_by_dm(loaded.table, loaded.game, ctx.seat)), None)


def _say(ctx: Context, text: str, room: Room) -> None:
    locked = ctx.lock()
    talk.say(locked, ctx.seat, text, room, ctx.prepared.parsing)
    if room == "dead" and locked.table.people.keys() & locked.game.dead == {ctx.seat}:
        raise Refused("dead-alone")


def remind_if_dead(ctx: Context, locked: LockedTable) -> None:
    """Remind a dead player who types in the channel, in private and once in a game."""
    table, state, seat = locked.table, locked.game, ctx.seat
    has_floor = state.floor is not None and seat in state.floor.seats
    if seat in state.dead and not has_floor and seat not in locked.progress.reminded:
        locked.progress = replace(locked.progress, reminded=(*locked.progress.reminded, seat))
        for to in places.dms(table, [seat], probing=True):
            ctx.unit.send(Letter(table.code, to, dead_room.reminder(table)))
