"""The outbox's transactions: what to send next, and what a delivery or a failure means."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from wolfmoot.host import interruptions, mail
from wolfmoot.host.desk import Desk
from wolfmoot.host.sitting import PAUSE_LIFE, Sitting
from wolfmoot.host.surface import ChannelGone, MessageGone, SendFailed, TryLater, Unreachable
from wolfmoot.model.journal import Notice
from wolfmoot.model.letter import Letter, lane_of
from wolfmoot.model.message import Message, plain
from wolfmoot.model.person import Person
from wolfmoot.rules.core.engine import RestartClock
from wolfmoot.store import outbox
from wolfmoot.wording import journal
from wolfmoot.wording.voice import Voice

LATE = 1.0
"""A prompt that waited longer than this, in seconds, gets its whole time from its delivery."""
PATIENCE = 60
"""A channel that has failed for this many seconds pauses its game."""
MOST_CRASHES = 3
LONGEST_MERGE = 1_500


class Parcel(Struct, frozen=True):
    id: int
    nonce: str
    queued: float
    letter: Letter
    ref: str | None
    """The message to edit, if it is an edit."""


def is_late(parcel: Parcel, now: float, time_scale: float) -> bool:
    return now - parcel.queued > LATE * max(time_scale, 0.1)


def take(desk: Desk, lane: str) -> Parcel | None:
    """The lane's next parcel, unless another process is sending it. An empty lane is let go."""
    if not outbox.claim(desk.tx, lane, desk.server):
        return None
    if (parcel := _next(desk, lane)) is None:
        outbox.release(desk.tx, lane, desk.server)
    return parcel


def _next(desk: Desk, lane: str) -> Parcel | None:
    dropped = True
    while dropped:
        queued, dropped = outbox.waiting(desk.tx, lane), False
        for item in queued:
            if not item.letter.edit:
                return _post(desk, item, queued)
            if item.ref:
                return Parcel(item.id, item.nonce, item.queued, item.letter, item.ref)
            if item.post is None:
                outbox.remove(desk.tx, [item.id])
                dropped = True
    return None


def _post(desk: Desk, head: outbox.Queued, rest: Iterable[outbox.Queued]) -> Parcel:
    letter = head.letter
    if not head.sealed:
        for item in rest:
            if not (merged := _merged(letter, item.letter)):
                break
            letter = merged
            outbox.remove(desk.tx, [item.id])
        outbox.seal(desk.tx, head.id, None if letter is head.letter else letter.message)
    return Parcel(head.id, head.nonce, head.queued, letter, None)


def _merged(first: Letter, second: Letter) -> Letter | None:
    one, other = first.message, second.message
    # Each private message ends by naming its table, so they are left apart.
    if first.key or second.key or first.table != second.table or not first.to.channel:
        return None
    lines = (*one.lines, *other.lines)
    if sum(len(plain(line)) for line in lines) > LONGEST_MERGE:
        return None
    buttons = other.buttons or one.buttons
    return replace(first, message=replace(one, lines=lines, buttons=buttons, tone=other.tone))


def delivered(desk: Desk, parcel: Parcel, ref: str, *, online: bool, retried: bool) -> None:
    letter = parcel.letter
    outbox.remove(desk.tx, [parcel.id])
    if letter.edit:
        if not letter.message.buttons:
            outbox.set_ref(desk.tx, letter, None)
        return
    if letter.key:
        outbox.set_ref(desk.tx, letter, ref)
        if outbox.edit_is_queued(desk.tx, letter):
            desk.effects.lanes.add(lane_of(letter.to, edit=True))
    late = is_late(parcel, desk.now, desk.config.time_scale)
    if (late or retried or letter.probe) and (sitting := desk.sitting(letter.table)):
        if letter.probe and (seat := _reader(sitting, letter)):
            sitting.change_seat(seat, closed_dms=False)
        if online and letter.to.channel:
            interruptions.reached(sitting)
        if late and letter.prompt and sitting.table.status == "playing":
            sitting.play(RestartClock(letter.prompt))
            sitting.shown.add(letter.prompt)


def failed(desk: Desk, parcel: Parcel, error: Exception, tries: int) -> bool:
    """Act on a failed send. Returns whether the letter is kept, to be tried again."""
    letter = parcel.letter
    sitting = desk.sitting(letter.table)
    keep = sitting is not None and desk.now - parcel.queued < PAUSE_LIFE
    if sitting is None or not isinstance(error, SendFailed):
        keep &= tries < MOST_CRASHES
    elif isinstance(error, TryLater):
        if letter.to.channel and not letter.edit and desk.now - parcel.queued > PATIENCE:
            interruptions.cut_off(sitting, parcel.queued)
    elif isinstance(error, Unreachable | ChannelGone) and not letter.edit:
        keep &= _unreachable(desk, sitting, letter, gone=isinstance(error, ChannelGone))
    else:
        keep = False
        if isinstance(error, ChannelGone) and letter.to.channel:
            interruptions.lose_channel(sitting)
        elif isinstance(error, MessageGone) and letter.edit:
            outbox.set_ref(desk.tx, letter, None)
            sitting.repost.add((letter.to, letter.key))
    if not keep:
        outbox.remove(desk.tx, [parcel.id])
    return keep


def _unreachable(desk: Desk, sitting: Sitting, letter: Letter, *, gone: bool) -> bool:
    table = sitting.table
    if letter.to.channel:
        if gone:
            interruptions.lose_channel(sitting)
        elif table.status == "lobby":
            sitting.cancel("unreachable")
        else:
            interruptions.cut_off(sitting, desk.now)
        return sitting.table.status == "playing"
    if len(letter.to.accounts) > 1:
        sitting.change(group_den=False)
        for account in letter.to.accounts:
            desk.send(replace(letter, to=mail.private(table, account)))
    elif letter.probe and table.is_open and (seat := _reader(sitting, letter)):
        _tell_dms_closed(desk, sitting, seat)
    return False


def _tell_dms_closed(desk: Desk, sitting: Sitting, seat: int) -> None:
    table = sitting.table
    if table.players[seat - 1].closed_dms:
        return
    sitting.change_seat(seat, closed_dms=True)
    if table.status == "playing":
        sitting.notice("dms-closed", seat)
        return
    # A lobby keeps no journal, since its seats can still move.
    lines = journal.lines(Voice(table.language, table.players), Notice("dms-closed", seat), "")
    desk.send(Letter(table.code, mail.channel_of(table), Message(lines, preview=plain(lines[0]))))


def _reader(sitting: Sitting, letter: Letter) -> int | None:
    return sitting.table.seat_of(Person(letter.to.surface, letter.to.space, letter.to.accounts[0]))
