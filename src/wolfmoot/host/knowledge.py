"""Tells a player, again and in private, their role and all that they have learned."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wolfmoot.host import cards
from wolfmoot.host.call import Call
from wolfmoot.model.journal import Entry, Talk
from wolfmoot.model.message import Line, Message
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.events import Told
from wolfmoot.rules.core.state import State
from wolfmoot.store import tables
from wolfmoot.wording import journal
from wolfmoot.wording.phrase import Phrase

DEN_LINES = 10


def me(call: Call) -> Reply:
    """With their open prompts, so that it is all a player with closed DMs needs."""
    sitting, seat, voice = call.sitting, call.seat, call.voice
    table = sitting.table
    state = sitting.state if table.status == "over" and sitting.state else sitting.game
    entries = [e for e in (*tables.entries(call.tx, table), *sitting.entries) if e.reaches(seat)]
    secrets = (e for e in entries if isinstance(e, Told) and e.where != "table")
    lines = _lines(call, [told for told in secrets if not told.event.fleeting])
    if table.in_chat and call.request.channel != table.channel:
        lines += (cards.where_line(table, voice),)
    message = replace(call.message(title=Phrase("button-me")), lines=lines, tone=cards.tone(state))
    messages = [message]
    if table.status == "playing":
        messages += _den(call, state, entries)
        asked = (q for q in state.questions if q.prompt(seat))
        messages += [cards.prompt_card(table, state, voice, q, seat=seat) for q in asked]
    return Reply(tuple(messages), personal=True)


def _den(call: Call, state: State, entries: list[Entry]) -> Iterator[Message]:
    table = call.sitting.table
    if table.players[call.seat - 1].closed_dms and call.seat in state.living_den:
        talk = [entry for entry in entries if isinstance(entry, Talk) and entry.where == "den"]
        buttons = (call.controls.press("den"),)
        message = call.message(Phrase("den-empty"), title=Phrase("den-title"), buttons=buttons)
        yield replace(message, lines=_lines(call, talk[-DEN_LINES:]) or message.lines)


def _lines(call: Call, entries: Sequence[Entry]) -> tuple[Line, ...]:
    voice, game = call.voice, call.sitting.table.game
    return tuple(line for entry in entries for line in journal.lines(voice, entry, game))
