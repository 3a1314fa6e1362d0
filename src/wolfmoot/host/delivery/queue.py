"""The outbox's transactions: what to send next, and what a delivery or a failure means."""

from collections.abc import Iterable

from msgspec import Struct

from wolfmoot.host.messages import invitation, routing
from wolfmoot.host.surface import (
    ChannelGone,
    MessageGone,
    Rejected,
    SendFailed,
    TryLater,
    Unreachable,
)
from wolfmoot.host.tables import pausing
from wolfmoot.host.tables.locked_table import PAUSE_LIFE, LockedTable
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.letter import Letter, lane_of
from wolfmoot.model.message import Message, plain
from wolfmoot.model.person import Person
from wolfmoot.rules.core.engine import RestartClock
from wolfmoot.store import outbox
from wolfmoot.structs import replace

LATE = 1.0
"""A prompt that waited longer than this, in seconds, gets its whole time from its delivery."""
PATIENCE = 60
"""A channel that has failed for this many seconds pauses its game."""
MOST_CRASHES = 3
LONGEST_MERGE = 1_500


class Outgoing(Struct, frozen=True):
    """A letter that has been taken from the outbox to be sent."""

    id: int
    nonce: str
    queued: float
    letter: Letter
    ref: str | None
    """The message to edit or delete, if it is an edit."""


def is_late(outgoing: Outgoing, now: float, time_scale: float) -> bool:
    return now - outgoing.queued > LATE * max(time_scale, 0.1)


def take(unit: UnitOfWork, lane: str) -> Outgoing | None:
    """Claim a lane and return its next letter. None if it is empty, or another process has it."""
    if not outbox.claim(unit.tx, lane, unit.server):
        return None
    if (outgoing := _next(unit, lane)) is None:
        outbox.release(unit.tx, lane, unit.server)
    return outgoing


def _next(unit: UnitOfWork, lane: str) -> Outgoing | None:
    dropped = True
    while dropped:
        queued, dropped = outbox.waiting(unit.tx, lane), False
        for item in queued:
            if not item.letter.edit:
                return _post(unit, item, queued)
            # Until the post is out, a ref can only be that of a copy which someone has deleted.
            if item.post is not None:
                continue
            if item.ref:
                return Outgoing(item.id, item.nonce, item.queued, item.letter, item.ref)
            outbox.remove(unit.tx, [item.id])
            dropped = True
    return None


def _post(unit: UnitOfWork, head: outbox.Queued, rest: Iterable[outbox.Queued]) -> Outgoing:
    letter = head.letter
    if not head.sealed:
        for item in rest:
            if not (merged := _merged(letter, item.letter)):
                break
            letter = merged
            outbox.remove(unit.tx, [item.id])
        outbox.seal(unit.tx, head.id, None if letter is head.letter else letter.message)
    return Outgoing(head.id, head.nonce, head.queued, letter, None)


def _merged(first: Letter, second: Letter) -> Letter | None:
    one, other = first.message, second.message
    # Each private message ends by naming its table, so they are left apart.
    if first.key or second.key or first.table != second.table or not first.to.channel:
        return None
    if first.talker != second.talker:
        return None
    lines = (*one.lines, *other.lines)
    if sum(len(plain(line)) for line in lines) > LONGEST_MERGE:
        return None
    buttons = tuple(dict.fromkeys((*one.buttons, *other.buttons)))
    return replace(first, message=replace(one, lines=lines, buttons=buttons, tone=other.tone))


def delivered(
    unit: UnitOfWork, outgoing: Outgoing, ref: str, *, online: bool, retried: bool
) -> None:
    """Record a delivery. A prompt that was held up gets its whole time from now."""
    letter = outgoing.letter
    outbox.remove(unit.tx, [outgoing.id])
    if letter.edit:
        if not letter.message.buttons:
            outbox.set_ref(unit.tx, letter, None)
        return
    if letter.key:
        outbox.set_ref(unit.tx, letter, ref)
        if outbox.edit_is_queued(unit.tx, letter):
            unit.effects.lanes.add(lane_of(letter.to, edit=True))
    _note_warning(unit, letter)
    late = is_late(outgoing, unit.now, unit.config.time_scale)
    if (late or retried or letter.probe) and (locked := unit.lock(letter.table)):
        if letter.probe and (seat := _reader(locked, letter)):
            locked[seat] = replace(locked[seat], closed_dms=False)
        if online and letter.to.channel:
            pausing.reached(locked)
        if late and letter.prompt and locked.table.status == "playing":
            locked.play(RestartClock(letter.prompt))
            # A prompt that was extended while it waited went out with too short a countdown.
            question = locked.state.question(letter.prompt) if locked.state else None
            if question and question.seconds == letter.seconds:
                locked.shown.add(letter.prompt)


def _note_warning(unit: UnitOfWork, letter: Letter) -> None:
    """Start keeping a channel's talk, once the invitation that says so is posted."""
    locked = unit.lock(letter.table) if letter.key.startswith(invitation.KEY) else None
    if locked and locked.progress.warned is None:
        locked.progress = replace(locked.progress, warned=unit.now)
        locked.shown.add(routing.LOBBY)


def failed(unit: UnitOfWork, outgoing: Outgoing, error: Exception, tries: int) -> bool:
    """Act on a failed send. Returns whether the letter is kept, to be tried again."""
    letter = outgoing.letter
    locked = unit.lock(letter.table)
    # Read again, since the machine may have slept during the send, and that time does not count.
    queued = (outbox.about(unit.tx, outgoing.id) or outgoing).queued
    keep = locked is not None and unit.now - queued < PAUSE_LIFE
    if locked is None or not isinstance(error, SendFailed):
        keep &= tries < MOST_CRASHES
    elif isinstance(error, TryLater):
        if letter.to.channel and not letter.edit and unit.now - queued > PATIENCE:
            pausing.cut_off(locked, queued)
    elif isinstance(error, Unreachable | ChannelGone) and not letter.edit:
        keep &= _unreachable(unit, locked, letter, gone=isinstance(error, ChannelGone))
    elif isinstance(error, Rejected) and (nameless := _without_names(letter)):
        outbox.seal(unit.tx, outgoing.id, nameless)
    else:
        keep = False
        if isinstance(error, ChannelGone) and letter.to.channel:
            pausing.lose_channel(locked)
        elif isinstance(error, MessageGone) and letter.edit:
            outbox.set_ref(unit.tx, letter, None)
            locked.repost.add((letter.to, letter.key))
        elif letter.delete:
            unit.send(replace(letter, delete=False))
    if not keep:
        outbox.remove(unit.tx, [outgoing.id])
    return keep


def _without_names(letter: Letter) -> Message | None:
    """One of the game's own messages with seat numbers alone, in case a filter rejected a name."""
    message = letter.message
    lines = tuple(
        tuple(replace(span, text="…") if span.kind in ("typed", "ping") else span for span in line)
        for line in message.lines
    )
    if letter.talker or letter.delete or lines == message.lines:
        return None
    return replace(message, lines=lines)


def _unreachable(unit: UnitOfWork, locked: LockedTable, letter: Letter, *, gone: bool) -> bool:
    table = locked.table
    if letter.to.channel:
        if gone:
            pausing.lose_channel(locked)
        elif table.status == "lobby":
            locked.cancel("unreachable")
        else:
            pausing.cut_off(locked, unit.now)
        return locked.table.status == "playing"
    if len(letter.to.accounts) > 1:
        locked.table = replace(locked.table, group_den=False)
        for account in letter.to.accounts:
            unit.send(replace(letter, to=replace(letter.to, accounts=(account,))))
    elif letter.probe and table.is_open and (seat := _reader(locked, letter)):
        _tell_dms_closed(locked, seat)
    return False


def _tell_dms_closed(locked: LockedTable, seat: int) -> None:
    if locked[seat].closed_dms:
        return
    locked[seat] = replace(locked[seat], closed_dms=True)
    locked.notice("dms-closed", seat)
    if locked.table.reachable:
        locked.notice("dms-or-link")


def _reader(locked: LockedTable, letter: Letter) -> int | None:
    return locked.table.seat_of(Person(letter.to.surface, letter.to.space, letter.to.accounts[0]))
