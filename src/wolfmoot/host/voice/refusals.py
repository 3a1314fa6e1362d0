"""Tells people when the platform will not let us mute or unmute, and what to grant."""

from wolfmoot.host.messages import routing, voice
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.host.voice.plan import Call
from wolfmoot.model.person import Person
from wolfmoot.model.table import Table
from wolfmoot.model.voice import Presence
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, Who, phrase
from wolfmoot.wording.translator import Translator

_CANNOT_MUTE, _CANNOT_UNMUTE = "voice-cannot-mute", "voice-cannot-unmute"


def is_pointless(table: Table, presence: Presence) -> bool:
    """Whether a mute has been refused at this table, and a permission is still missing."""
    tie = table.voice
    return bool(tie and _CANNOT_MUTE in tie.warned and presence.lacking.get(tie.channel))


def note_permission(unit: UnitOfWork, code: str, forbidden: bool) -> None:
    if (locked := unit.lock(code)) and (tie := locked.table.voice):
        locked.table = replace(locked.table, voice=replace(tie, forbidden=forbidden))


def tell_absent(unit: UnitOfWork, code: str, person: Person) -> bool:
    """Tell someone who hung up while muted how that is lifted, once. False until the game ends."""
    if (locked := unit.lock(code)) is None:
        return True
    table, told = locked.table, locked.progress.left_muted
    if not table.is_open and (seat := table.seat_of(person)) and seat not in told:
        locked.progress = replace(locked.progress, left_muted=(*told, seat))
        unit.send(routing.direct(table, person, Phrase("voice-left-muted")))
    return not table.is_open


def tell(unit: UnitOfWork, call: Call, presence: Presence) -> None:
    """Tell the table's host, once in a game.

    Someone who has gone to another channel is told instead: where they are is not the table's news.
    """
    if (locked := unit.lock(call.table)) is None:
        return
    table, channel = locked.table, presence.connected[call.account].channel
    person = Person(table.channel.surface, table.channel.space, call.account)
    translator = Translator(table.language, table.players)
    needs = voice.needs(translator, presence, channel)
    if (tie := table.voice) and tie.channel == channel:
        topic = _CANNOT_MUTE if call.mute else _CANNOT_UNMUTE
        if topic not in tie.warned:
            locked.table = replace(table, voice=replace(tie, warned=(*tie.warned, topic)))
            said = phrase(topic, host=Who(table.seat_of(table.host) or 1, "ping"))
            unit.send(routing.posted(table, (*translator.lines(said), *needs)))
    elif not call.mute:
        letter = routing.direct(table, person, Phrase("voice-still-muted"))
        said_first, *where = letter.message.lines
        message = replace(letter.message, lines=(said_first, *needs, *where))
        unit.send(replace(letter, message=message))
