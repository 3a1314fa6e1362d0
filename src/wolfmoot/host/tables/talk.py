"""Talk: who hears it, what it is taken to mean, and what of it is kept."""

from wolfmoot.host.tables import budget, stand_ins
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.tables.parsing import Parsing
from wolfmoot.model.journal import Room, Talk
from wolfmoot.model.request import LONGEST_TALK, MENTION, emoji_by_name
from wolfmoot.model.table import Table
from wolfmoot.rules.core.engine import Say
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.statements import Remark, Statement
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.structs import replace
from wolfmoot.talk import Heard, listen, listen_in_den


def silence(table: Table, state: State | None, seat: Seat, where: Room) -> str | None:
    """Why this seat cannot talk there now, as the reason of a refusal."""
    if state is None or table.status == "cancelled":
        return "not-started" if table.is_open else "game-over"
    if table.is_removed(seat):
        return "removed"
    if table.status == "over":
        return None if where == "table" else "game-over"
    if where == "table":
        return "you-are-away" if table.player(seat).away else state.silence(seat)
    return None if seat in _audience(state, where) else f"not-in-{where}"


def lovers(state: State) -> tuple[Seat, ...]:
    """The living who have the lovers' room at night. In one room, typing would give them away."""
    room = None if IN_PERSON.of(state.options) else state.room("lovers")
    return tuple(seat for seat in room.seats if seat not in state.dead) if room else ()


def loves_computer(table: Table, state: State) -> bool:
    """Whether a lover is a computer player, which neither reads nor talks in their room."""
    return any(table.player(seat).bot for seat in lovers(state))


def overhear(
    locked: LockedTable, seat: Seat, text: str, at: float | None, parsing: Parsing
) -> bool:
    """Keep what is heard in a chat channel's message. False if nothing is.

    Its text is kept only for guests, and only if the channel had been told so.
    """
    # The channel shows it even at night, when it is not heard.
    stand_ins.note_present(locked, seat, public=True)
    table = locked.table
    typed_at_night = at is not None and at < table.progress.dawned - 1
    if typed_at_night or silence(table, locked.state, seat, "table"):
        return False
    shown = _with_names(table, _storable(text)) if _was_warned(table, at) else ""
    if shown and not budget.refusal(locked, seat, "table", len(shown)):
        heard = _heard(table, seat, text, "table", parsing)
        said = Talk(seat, "table", (), shown, statements=heard.statements, cues=heard.cues)
        _speak(locked, replace(said, overheard=True))
        return any(heard)
    # The text is not kept, so only the message counts.
    if budget.refusal(locked, seat, "table", 0):
        return False
    if any(heard := _heard(table, seat, text, "table", parsing)):
        budget.spend(locked, seat, "table", 0)
        _tell_table(locked, Say(seat, *heard))
        return True
    _note_speaker(locked, seat)
    return False


def say(locked: LockedTable, seat: Seat, text: str, where: Room, parsing: Parsing) -> None:
    """Pass on to a room what a person typed to Wolfmoot, and keep it with the game."""
    if len(text) > LONGEST_TALK:
        raise Refused("talk-too-long", most=LONGEST_TALK)
    if not (text := _storable(text)):
        raise Refused("talk-empty")
    _check_may_talk(locked, seat, where, len(text))
    if where == "lovers" and loves_computer(locked.table, locked.game):
        raise Refused("lover-is-computer")
    statements, cues = _heard(locked.table, seat, text, where, parsing)
    text = emoji_by_name(text)
    _speak(locked, Talk(seat, where, (), text=text, statements=statements, cues=cues))


def state(locked: LockedTable, seat: Seat, *statements: Statement) -> None:
    """Tell the table statements that were made from the menu."""
    _check_may_talk(locked, seat, "table")
    _speak(locked, Talk(seat, "table", (), statements=statements))


def remark(locked: LockedTable, seat: Seat, remarks: tuple[Remark, ...], where: Room) -> None:
    """Pass on a computer player's speech."""
    floor = locked.game.floor
    topic = floor.topic if where == "table" and floor and seat in floor.seats else ""
    statements = tuple(statement for said in remarks for statement in said.means)
    cues = tuple(cue for said in remarks for cue in said.cues)
    talk = Talk(seat, where, (), remarks=remarks, statements=statements, topic=topic, cues=cues)
    _pass_on(locked, talk)


def _storable(text: str) -> str:
    """Neither database can keep a NUL or half of a surrogate pair."""
    return text.replace("\0", "").encode(errors="replace").decode().strip()


def _was_warned(table: Table, at: float | None) -> bool:
    warned = table.progress.warned
    return table.shares_talk and warned is not None and (at is None or at >= warned - 1)


def _with_names(table: Table, text: str) -> str:
    """A channel's message as a guest can read it, with no account in it."""
    names = {person.account: table.player(seat).name for seat, person in table.people.items()}
    text = MENTION.sub(lambda found: f"@{names.get(found[1], '…')}", emoji_by_name(text))
    return text[:LONGEST_TALK]


def _check_may_talk(locked: LockedTable, seat: Seat, where: Room, characters: int = 0) -> None:
    if reason := silence(locked.table, locked.state, seat, where):
        raise Refused(reason)
    if refused := budget.refusal(locked, seat, where, characters):
        raise refused


def _speak(locked: LockedTable, talk: Talk) -> None:
    budget.spend(locked, talk.seat, talk.where, len(talk.text or ""))
    stand_ins.note_present(locked, talk.seat, public=talk.where == "table")
    if talk.where == "table" and locked.table.status == "playing":
        _note_speaker(locked, talk.seat)
    _pass_on(locked, talk)


def _pass_on(locked: LockedTable, talk: Talk) -> None:
    if talk.where != "table":
        talk = replace(talk, seats=_audience(locked.game, talk.where))
    locked.entries.append(talk)
    if talk.where == "table" and (talk.statements or talk.cues or talk.remarks):
        _tell_table(locked, Say(talk.seat, talk.statements, talk.cues, locked[talk.seat].away))
    elif talk.cues:
        locked.invite_reply()


def _note_speaker(locked: LockedTable, seat: Seat) -> None:
    """Small talk tells the table nothing, but its speaker is whom the next "you" means."""
    conversation = locked.progress.conversation
    conversation = replace(conversation, speakers=conversation.after(seat, ()).speakers)
    locked.progress = replace(locked.progress, conversation=conversation)


def _tell_table(locked: LockedTable, said: Say) -> None:
    locked.play(said)
    conversation = locked.progress.conversation.after(said.seat, said.cues)
    locked.progress = replace(locked.progress, conversation=conversation)


def _audience(state: State, where: Room) -> tuple[Seat, ...]:
    if where == "lovers" and not lovers(state):
        return ()
    return state.dead if where == "dead" else state.company(where)


def _heard(table: Table, seat: Seat, text: str, where: Room, parsing: Parsing) -> Heard:
    if where in ("lovers", "dead") or table.status != "playing":
        return Heard()
    numbers = {person.account: f" #{number} " for number, person in table.people.items()}
    text = MENTION.sub(lambda found: numbers.get(found[1], " @someone "), text[:LONGEST_TALK])
    names = [player.name for player in table.players]
    if where == "den":
        return Heard(cues=parsing.result(text, lambda: listen_in_den(text, seat, names)))
    return parsing.result(text, lambda: listen(text, seat, names, table.progress.conversation))
