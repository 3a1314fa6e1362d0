"""`me`: tells a player, again and in private, their role and all that they have learned."""

from collections.abc import Sequence

from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import editable, places
from wolfmoot.host.messages.alerts import alerts
from wolfmoot.host.tables.talk import silence
from wolfmoot.model.journal import PRIVATE_ROOMS, Entry, Room, Talk
from wolfmoot.model.message import Line, Message
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.events import Dealt, Told
from wolfmoot.structs import replace
from wolfmoot.wording import card, journal
from wolfmoot.wording.phrase import Phrase

ROOM_LINES = 10


def me(ctx: Context) -> Reply:
    """Show the sender what they know: in a DM, for each of their games."""
    own = ctx.own_tables() if ctx.in_dm else []
    games = [ctx.at(one.table.code) for one in own if one.state]
    return Reply(tuple(m for game in games or [ctx] for m in _knowledge(game)), personal=True)


def room(ctx: Context, where: Room) -> Message:
    """A private room's latest talk, for someone who cannot just write to it in a DM."""
    entries = _entries(ctx)
    talk = [entry for entry in entries if isinstance(entry, Talk) and entry.where == where]
    message = ctx.message(title=Phrase(f"{where}-title"), buttons=(ctx.buttons.press(where),))
    lines = _lines(ctx, talk[-ROOM_LINES:]) or ctx.translator.lines(Phrase(f"{where}-empty"))
    return replace(message, lines=lines + ctx.where())


def _knowledge(ctx: Context) -> list[Message]:
    """A seat's secrets and open prompts, which is all that a player with closed DMs needs."""
    loaded, seat, translator = ctx.read(), ctx.seat, ctx.translator
    table = loaded.table
    state = loaded.state if table.status == "over" and loaded.state else loaded.game
    entries = _entries(ctx)
    secrets = (e for e in entries if isinstance(e, Told) and e.where != "table")
    learned = [e for e in secrets if not (e.event.fleeting or isinstance(e.event, Dealt))]
    lines = translator.lines(*card.whole(entries, seat)) + _lines(ctx, learned) + ctx.where()
    message = replace(
        ctx.message(title=Phrase("button-me")), lines=lines, tone=editable.tone(state)
    )
    messages = [message]
    if table.status == "playing":
        if table.player(seat).closed_dms:
            rooms = (one for one in PRIVATE_ROOMS if one != "dead" or places.has_dead_room(table))
            messages += [room(ctx, one) for one in rooms if not silence(table, state, seat, one)]
            own = (a for a in alerts(table, state, translator) if seat in a.seats)
            messages += [alert.message for alert in own if not alert.public]
        asked = (q for q in state.questions if q.prompt(seat))
        messages += [editable.prompt_message(table, state, translator, q, seat=seat) for q in asked]
    return messages


def _entries(ctx: Context) -> list[Entry]:
    entries, seat = ctx.journal(), ctx.seat
    return [entry for entry in entries if entry.reaches(seat)]


def _lines(ctx: Context, entries: Sequence[Entry]) -> tuple[Line, ...]:
    translator, game = ctx.translator, ctx.read().table.game
    return tuple(line for entry in entries for line in journal.lines(translator, entry, game))
