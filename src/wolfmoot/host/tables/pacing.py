"""Gives people time to read each speech of a computer player, before the next one comes."""

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.journal import Talk
from wolfmoot.model.message import plain
from wolfmoot.model.table import Speech, Table
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording import journal
from wolfmoot.wording.translator import Translator

WORDS_A_MINUTE = 250
CHARACTERS_A_MINUTE = 400
SHORTEST = 2
MARGIN = 2
"""Seconds of a prompt that reading leaves, so that computer players still answer it in time."""
_FIRST_WIDE = "\u2e80"
"""Chinese and Korean characters lie above this one."""


def reading_time(text: str) -> float:
    """Seconds to read a text: Chinese and Korean by the character, anything else by the word."""
    characters = sum(char.isalpha() and char >= _FIRST_WIDE for char in text)
    words = "".join(char if char < _FIRST_WIDE else " " for char in text).split()
    spelt = sum(any(map(str.isalnum, word)) for word in words)
    return 60 * (characters / CHARACTERS_A_MINUTE + spelt / WORDS_A_MINUTE)


def hold_floor(locked: LockedTable) -> None:
    """Keep the computer players waiting while the speech that one has just made is read."""
    table, state = locked.table, locked.game
    wait, speech = SHORTEST * state.time_scale, None
    if (spare := _spare_time(locked)) is not None and table.people.keys() - table.bots:
        talk = next(entry for entry in reversed(locked.entries) if isinstance(entry, Talk))
        wait = max(wait, min(reading_time(_text(table, talk)) * state.time_scale, spare))
        speech = Speech(str(state.announced), talk.seat, talk.remarks, talk.topic)
    until = locked.now + wait
    locked.computer = replace(locked.computer, quiet_until=until, due=until, speech=speech)


def move_on(locked: LockedTable, id: str) -> None:
    """End the wait for this speech. Raises `Refused` if it is over already."""
    speech = locked.computer.speech
    if speech is None or speech.id != id:
        raise Refused("too-late")
    if locked.game.paused_at is not None:
        raise Refused("paused")
    locked.end_speech()
    locked.computer = replace(locked.computer, due=locked.now)


def _spare_time(locked: LockedTable) -> float | None:
    """The longest wait that leaves a turn for each computer player who is still awaited.

    None while nothing is openly asked: a wait then could hold up a secret act, and so show it.
    """
    state, bots = locked.game, locked.table.bots
    shares = (
        (q.deadline - locked.now - MARGIN * state.time_scale) / (len(bots & {*q.waiting}) or 1)
        for q in state.questions
        if q.where == "table" and q.deadline is not None
    )
    return min(shares, default=None)


def _text(table: Table, talk: Talk) -> str:
    return plain(journal.words(Translator(table.language, table.players), talk))
