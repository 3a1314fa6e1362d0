"""Limits what a browser may have waiting for a chat, which takes about one post a second."""

from wolfmoot.host.messages.routing import channel_of
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.journal import Talk
from wolfmoot.model.letter import Letter, lane_of
from wolfmoot.model.message import plain
from wolfmoot.store import outbox

SEATS_SHARE = 5, 1_000
"""With this many letters or characters of a seat's talk waiting in one lane, it must wait too."""
ALL_TALK = 10, 6_000
"""The same, for everyone's talk together in the channel's lane."""


def is_full(locked: LockedTable) -> bool:
    """Whether the channel is far behind, with the posts of any of its tables."""
    return len(_waiting(locked, _channel_lane(locked))) >= outbox.FIRST_FEW


def holds_up(locked: LockedTable, said: Talk) -> bool:
    """Whether more talk from this seat would make the game's own letters late.

    In a private room only the seat's own talk counts, so that a refusal tells it nothing.
    """
    channel = _channel_lane(locked)
    if said.where == "table":
        talk = [letter for letter in _waiting(locked, channel) if letter.talker]
        return _reaches(talk, ALL_TALK) or _has_had_share(talk, said)
    lanes = {lane for lane, _, _ in outbox.unsent(locked.tx, locked.table.code)} - {channel}
    return any(
        _has_had_share(
            [one for one in _waiting(locked, lane) if one.table == locked.table.code], said
        )
        for lane in lanes
    )


def _has_had_share(letters: list[Letter], said: Talk) -> bool:
    return _reaches([letter for letter in letters if letter.talker == said.seat], SEATS_SHARE)


def _reaches(letters: list[Letter], limit: tuple[int, int]) -> bool:
    size = sum(len(plain(line)) for letter in letters for line in letter.message.lines)
    return len(letters) >= limit[0] or size >= limit[1]


def _channel_lane(locked: LockedTable) -> str:
    return lane_of(channel_of(locked.table), edit=False)


def _waiting(locked: LockedTable, lane: str) -> list[Letter]:
    return [queued.letter for queued in outbox.waiting(locked.tx, lane, lock=False)]
