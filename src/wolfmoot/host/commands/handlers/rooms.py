"""The private rooms in a chat: the wolves', the lovers' and the dead's, relayed by DM."""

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


def write(ctx: Context, room: Room) -> Reply:
    """Open a form for a room's talk, or take what it holds. It serves closed DMs and two games."""
    locked, text = ctx.lock(), ctx.translator.text
    if reason := _silence(ctx, room):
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

    All that is typed for an open room of the living goes there. The dead, who have time to look
    things up, keep their commands.
    """
    games = [ctx.at(loaded.table.code) for loaded in ctx.own_tables() if loaded.state]
    rooms = [(game, room) for game in games for room in _rooms(game)]
    open_now = [(game, room) for game, room in rooms if not _silence(game, room)]
    names = {room for _, room in rooms}
    if not rooms or (is_command and ("dead" in names or not open_now)):
        return None
    # Never a guess: one game's wolves or dead can be another's villagers, and a wolf's lover is
    # not his pack. A room that has just closed counts, since the words may have been meant for it.
    if open_now and (len(rooms) > 1 or ("dead" in names and len(games) > 1)):
        which = "dead" if "dead" in names else "rooms" if "lovers" in names else "den"
        choices = (me.room(game, room) for game, room in open_now)
        asked = ctx.message(Phrase(f"{which}-which"))
        return Reply((asked, *choices), refused="which-table", personal=True)
    game, room = rooms[0]
    _say(game, text[:LONGEST_TALK], room)
    return Reply()


def _rooms(ctx: Context) -> tuple[Room, ...]:
    loaded = ctx.read()
    return places.rooms_by_dm(loaded.table, loaded.game, ctx.seat)


def _silence(ctx: Context, room: Room) -> str | None:
    loaded = ctx.read()
    return talk.silence(loaded.table, loaded.state, ctx.seat, room)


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
