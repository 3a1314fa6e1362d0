"""How much each seat may add to one game's journal: its talk, and whatever else it can repeat.

A room counts only what its listeners have heard: the table's talk, and its own. If the den's talk
counted at the table, a seat that ran out early there would be known for a wolf, or a lover.
"""

from typing import Literal

from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.journal import Room
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.structs import replace

MOST_MESSAGES = 1_000
MOST_CHARACTERS = 200_000
MOST_REPEATS = 100


def refusal(locked: LockedTable, seat: Seat, where: Room, characters: int) -> Refused | None:
    """Why the seat cannot afford a message of this length there."""
    spent = [_spent(locked, seat, room) for room in {"table", where}]
    if sum(messages for messages, _ in spent) >= MOST_MESSAGES:
        return Refused("too-much-talk", most=MOST_MESSAGES)
    if characters > (left := max(MOST_CHARACTERS - sum(length for _, length in spent), 0)):
        return Refused("too-much-text", most=MOST_CHARACTERS, left=left)
    return None


def repeat(locked: LockedTable, seat: Seat, kind: Literal["controls", "picks"]) -> None:
    """Count a control, such as a pause, or a changed pick. Raises `Refused` if it is too many."""
    if _spent(locked, seat, kind)[0] >= MOST_REPEATS:
        raise Refused(f"too-many-{kind}", most=MOST_REPEATS)
    spend(locked, seat, kind, 0)


def spend(locked: LockedTable, seat: Seat, where: str, characters: int) -> None:
    messages, length = _spent(locked, seat, where)
    spent = {**locked.journal.spent, f"{seat} {where}": (messages + 1, length + characters)}
    locked.journal = replace(locked.journal, spent=spent)


def _spent(locked: LockedTable, seat: Seat, room: str) -> tuple[int, int]:
    return locked.journal.spent.get(f"{seat} {room}", (0, 0))
