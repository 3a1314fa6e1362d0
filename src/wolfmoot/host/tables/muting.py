"""Who should be muted in a table's voice channel now.

Everyone sees the mute icons and their order. So this reads only what the table has been told: that
it is night, who has the floor, and whose death has been announced.
"""

from wolfmoot.model.person import Person
from wolfmoot.model.table import Table
from wolfmoot.rules.core.settings import VOICE_MUTE
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Seat


def mode(table: Table) -> str:
    """The `voice_mute` that is in force: `off` unless a game is in play in a voice channel."""
    if table.voice is None or table.voice.stopped or table.status != "playing":
        return "off"
    # The host decides how long a night lasts, and a guest must have no hold over the server.
    if table.guest_hosts:
        return "off"
    # Not the game's copy of the settings, since this one can change during play.
    return VOICE_MUTE.of(table.options)


def members(table: Table) -> dict[Seat, Person]:
    """The people of the table's own server who play their seats: no guest, and nobody away."""
    return {
        seat: person
        for seat, person in table.people.items()
        if not (table.is_visitor(person) or table.player(seat).away)
    }


def wanted(table: Table, state: State) -> list[Seat]:
    """The seats to mute, in order."""
    if table.voice is None or mode(table) == "off" or state.paused_at is not None:
        return []
    speakers = state.floor.seats if state.floor else ()
    everyone = state.dark or (mode(table) == "turns" and bool(speakers))
    return [
        seat
        for seat, person in members(table).items()
        if (everyone or seat in state.dead)
        and seat not in speakers
        and table.voice.freed.get(table.token(person)) != state.day
    ]


def phase(state: State) -> str:
    """Names the present night, speech, discussion or vote. No secret action changes it."""
    return f"{state.day} {state.dark} {state.extendable.id if state.extendable else ''}"
