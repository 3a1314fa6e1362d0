"""Messages that ask for someone's attention for as long as something is so.

A chat posts each when it appears, and removes it when it goes. A browser shows it until then.
An alert is worked out from the table alone, so a restart or a reload loses none.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wolfmoot.host.messages.buttons import Buttons, Group
from wolfmoot.host.tables import hosting, lobby_life
from wolfmoot.model.message import Message
from wolfmoot.model.table import Table
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Seat
from wolfmoot.wording.phrase import Phrase, Who, phrase
from wolfmoot.wording.translator import Translator


class Alert(NamedTuple):
    key: str
    """Names it among the table's messages. With another key it is another alert."""
    seats: tuple[Seat, ...]
    message: Message
    public: bool = False
    """Whether everyone sees it, so that a chat shows it in the channel and not by DM."""


def alerts(table: Table, state: State | None, translator: Translator) -> Iterator[Alert]:
    if not table.is_open:
        return
    if table.host_request.asker:
        yield from _host_request(table, translator)
    if table.status == "lobby" and table.closes_at:
        yield _lobby_closing(table, translator)
    if state:
        yield from _absences(table, state, translator)


def _host_request(table: Table, translator: Translator) -> Iterator[Alert]:
    request = table.host_request
    host, asker = table.seat_of(table.host), table.seat_with(request.asker)
    if host and asker:
        press = Buttons(table, translator).press
        buttons = (
            press("stay", style="primary"),
            press(f"host {request.asker}", Phrase("button-hand-over")),
        )
        said = phrase(
            "alert-host", host=Who(host, "ping"), seat=Who(asker), seconds=hosting.TIME_TO_REFUSE
        )
        message = _message(translator, said, buttons, request.granted_at)
        yield Alert(f"host-{request.granted_at}", (host,), message, public=True)


def _lobby_closing(table: Table, translator: Translator) -> Alert:
    host = Who(table.seat_of(table.host) or 1, "ping")
    said = phrase("alert-closing", host=host, minutes=lobby_life.WARNING // 60)
    buttons = (Buttons(table, translator).press("wait", style="primary"),)
    message = _message(translator, said, buttons, table.closes_at)
    return Alert(f"closing-{table.closes_at}", tuple(table.people), message, public=True)


def _absences(table: Table, state: State, translator: Translator) -> Iterator[Alert]:
    """Warn whoever has missed a ballot, and offer their seat back to whoever is away."""
    for seat in table.people:
        player = table.player(seat)
        if table.is_removed(seat):
            continue
        if player.away:
            back = (Buttons(table, translator).back(),)
            yield Alert("away", (seat,), _message(translator, Phrase("away-done"), back, None))
        elif player.missed_ballots and seat not in state.dead:
            yield Alert("missed", (seat,), _message(translator, Phrase("alert-missed"), (), None))


def _message(translator: Translator, said: Phrase, buttons: Group, closes: float | None) -> Message:
    preview = translator.text(said)
    groups = (buttons,) if buttons else ()
    return Message(translator.lines(said), preview=preview, buttons=groups, closes=closes)
