"""Tells a player, again and in private, their role and all that they have learned."""

from collections.abc import Sequence

from msgspec.structs import replace

from wolfmoot.host import cards
from wolfmoot.host.call import Call
from wolfmoot.model.journal import Entry, Talk
from wolfmoot.model.message import Line, Message
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.events import Told
from wolfmoot.store import tables
from wolfmoot.wording import journal
from wolfmoot.wording.phrase import Phrase

DEN_LINES = 10


def me(call: Call) -> Reply:
    """In a DM, for each of their games."""
    games = [call.at(s) for s in call.own_tables if s.state] if call.in_dm else []
    return Reply(tuple(m for game in games or [call] for m in _knowledge(game)), personal=True)


def den(call: Call) -> Message:
    """The den's latest talk, for a wolf who cannot just write to it in a DM."""
    entries = _entries(call, texts=True)
    talk = [entry for entry in entries if isinstance(entry, Talk) and entry.where == "den"]
    message = call.message(title=Phrase("den-title"), buttons=(call.controls.press("den"),))
    lines = _lines(call, talk[-DEN_LINES:]) or call.voice.lines(Phrase("den-empty"))
    return replace(message, lines=lines + _where(call))


def _knowledge(call: Call) -> list[Message]:
    """With their open prompts, so that it is all a player with closed DMs needs."""
    sitting, seat, voice = call.sitting, call.seat, call.voice
    table = sitting.table
    state = sitting.state if table.status == "over" and sitting.state else sitting.game
    secrets = (e for e in _entries(call, texts=False) if isinstance(e, Told) and e.where != "table")
    lines = _lines(call, [told for told in secrets if not told.event.fleeting]) + _where(call)
    message = replace(call.message(title=Phrase("button-me")), lines=lines, tone=cards.tone(state))
    messages = [message]
    if table.status == "playing":
        if table.players[seat - 1].closed_dms and seat in state.living_den:
            messages.append(den(call))
        asked = (q for q in state.questions if q.prompt(seat))
        messages += [cards.prompt_card(table, state, voice, q, seat=seat) for q in asked]
    return messages


def _entries(call: Call, *, texts: bool) -> list[Entry]:
    sitting, seat = call.sitting, call.seat
    entries = (*tables.entries(call.tx, sitting.table, texts=texts), *sitting.entries)
    return [entry for entry in entries if entry.reaches(seat)]


def _where(call: Call) -> tuple[Line, ...]:
    table = call.sitting.table
    elsewhere = table.in_chat and call.request.channel != table.channel
    return (cards.where_line(table, call.voice),) if elsewhere else ()


def _lines(call: Call, entries: Sequence[Entry]) -> tuple[Line, ...]:
    voice, game = call.voice, call.sitting.table.game
    return tuple(line for entry in entries for line in journal.lines(voice, entry, game))
