"""What the dead are told at a chat table: how to talk to each other, and to keep silent."""

from collections.abc import Iterator

from wolfmoot.host.messages import editable, places
from wolfmoot.host.messages.buttons import Buttons
from wolfmoot.model.message import Message
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Seat
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator


def introduction(table: Table, state: State, seat: Seat) -> Message:
    """For everyone who dies, whatever their role, so that its arrival tells nothing."""
    return _message(table, *_how(table, state, seat), preview=editable.private_preview(state))


def reminder(table: Table) -> Message:
    """For a dead player who has typed in the channel."""
    said = Phrase("dead-reminder"), *[Phrase("dead-instead")] * places.has_dead_room(table)
    return _message(table, *said, preview=Phrase("preview-private"))


def _how(table: Table, state: State, seat: Seat) -> Iterator[Phrase]:
    yield Phrase("dead-relayed")
    if seat in state.den and places.den_group(table, state):
        yield Phrase("dead-still-in-den")


def _message(table: Table, *phrases: Phrase, preview: Phrase) -> Message:
    translator = Translator(table.language)
    lines = (*translator.lines(*phrases), editable.where_line(table, translator))
    write = Buttons(table, translator).press("dead")
    buttons = ((write,),) if places.has_dead_room(table) else ()
    return Message(lines, preview=translator.text(preview), buttons=buttons)
