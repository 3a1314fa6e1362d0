"""Works out who was who in a game that was cancelled."""

from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Ended
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import CENTRE, places


def ending(table: Table, state: State) -> Ended:
    """Where the cards lay when a game was cancelled, as an ending that nobody won."""
    at = (*places(state.seats), *CENTRE)[: len(state.deal)]
    cards = dict(zip(at, state.deal, strict=True))
    for deed in state.log:
        cards |= {to: cards[start] for start, to in deed.trips}
    faces = tuple(cards.values())
    # The fault may lie in wording the log, and must not keep the table from closing too.
    log = () if table.closed_because == "fault" else state.log
    roles = faces[: state.players]
    return Ended(
        (), (), state.deal, faces, roles, (), state.dead, log, state.stood_in, state.deaths
    )
