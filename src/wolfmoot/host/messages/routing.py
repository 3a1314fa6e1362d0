"""Addresses what happened at a chat table: to its channel, or to each reader's own place."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from wolfmoot.host.config import Config
from wolfmoot.host.messages import dead_room, editable, introductions, invitation, places, voice
from wolfmoot.host.messages.alerts import alerts
from wolfmoot.host.messages.buttons import Buttons, Group
from wolfmoot.host.tables import cancelled, talk
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.address import Address
from wolfmoot.model.journal import ABSENCES, Entry, Notice, Talk
from wolfmoot.model.letter import Letter
from wolfmoot.model.message import Line, Message, plain
from wolfmoot.model.person import Person
from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Dealt, Nightfall, Told, VoteClosed
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace
from wolfmoot.wording import card, events, journal
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator

LOBBY, REMATCH = "lobby", "rematch"


def channel_of(table: Table) -> Address:
    return Address(table.channel.surface, table.channel.space, table.channel.id)


def letters(locked: LockedTable, config: Config) -> Iterator[Letter]:
    """Every post and edit that this transaction's changes to the table call for."""
    table, was = locked.table, locked.was
    translator = Translator(table.language, table.players)
    deleted = (channel_of(table), LOBBY) in locked.repost
    followed = was is not None and was.rematch != table.rematch
    in_lobby = was is None or (was.status == "lobby" and LOBBY not in locked.shown)
    if (in_lobby and (locked.changed or deleted)) or (followed and locked.state is None):
        edit = was is not None and not deleted
        lobby = editable.lobby_message(table, translator)
        # Once its game starts a lobby is not edited again, so it must not keep the address.
        site = config.site if table.status == "lobby" else ""
        guests = invitation.lines(table, translator, site) if table.is_open else ()
        lobby = replace(lobby, lines=lobby.lines + guests)
        yield Letter(table.code, channel_of(table), lobby, LOBBY, edit)
    for notice in locked.lobby_notices:
        yield posted(table, journal.lines(translator, notice, table.game))
    if locked.state:
        yield from _game_letters(locked, locked.state, translator)
        if not table.is_open and was and (was.is_open or followed):
            offer = editable.rematch_message(table, translator, config.public_url)
            yield Letter(table.code, channel_of(table), offer, REMATCH, edit=followed)
    if news := voice.news(table, was, translator):
        yield posted(table, *news)
    yield from _alert_letters(locked, translator)


def posted(table: Table, lines: tuple[Line, ...], buttons: Group = ()) -> Letter:
    """A plain post in the table's channel."""
    message = Message(lines, preview=plain(lines[0]), buttons=(buttons,) if buttons else ())
    return Letter(table.code, channel_of(table), message)


def direct(table: Table, person: Person, said: Phrase) -> Letter:
    """A DM about the table that holds no secret."""
    translator = Translator(table.language, table.players)
    lines = (*translator.lines(said), editable.where_line(table, translator))
    message = Message(lines, preview=translator.text(said))
    to = Address(person.surface, person.space, accounts=(person.account,))
    return Letter(table.code, to, message)


def _alert_letters(locked: LockedTable, translator: Translator) -> Iterator[Letter]:
    """Post the alerts that have appeared, and remove those that have gone."""
    was = locked.was
    now = _addressed_alerts(locked.table, locked.state, translator)
    before = {}
    if was:
        before = _addressed_alerts(was, locked.state_was, Translator(was.language, was.players))
    for (to, key), message in before.items():
        if (to, key) not in now:
            spent = replace(message, buttons=(), closes=None)
            yield Letter(locked.table.code, to, spent, key, edit=True, delete=True)
    for (to, key), message in now.items():
        if (to, key) not in before or (to, key) in locked.repost:
            yield Letter(locked.table.code, to, message, key)


def _addressed_alerts(
    table: Table, state: State | None, translator: Translator
) -> dict[tuple[Address, str], Message]:
    found = {}
    for key, seats, message, public in alerts(table, state, translator):
        if public:
            found[channel_of(table), key] = message
            continue
        named = replace(message, lines=(*message.lines, editable.where_line(table, translator)))
        found |= {(to, key): named for to in places.dms(table, seats, probing=True)}
    return found


def _game_letters(locked: LockedTable, state: State, translator: Translator) -> Iterator[Letter]:
    router = _Router(locked, state, translator)
    yield from router.closed_prompts()
    yield from router.entries()
    yield from router.speeches()
    if locked.table.status == "playing":
        yield from router.open_prompts()
        yield from router.newly_dead()
    elif locked.table.status == "cancelled" and locked.was and locked.was.is_open:
        shown = events.who_was_who(cancelled.ending(locked.table, state))
        yield posted(locked.table, translator.lines(*shown))


class _Router:
    """Makes the letters of a table whose game has started."""

    def __init__(self, locked: LockedTable, state: State, translator: Translator) -> None:
        self._locked = locked
        self._table = locked.table
        self._state = state
        self._translator = translator
        before = locked.state_was
        self._before = {question.id: question for question in before.questions} if before else {}
        self._clocks_changed = before is not None and before.paused_at != state.paused_at

    def closed_prompts(self) -> Iterator[Letter]:
        for question in self._locked.closed:
            if question.id in self._before:
                delete = editable.is_spent(question)
                yield from (replace(e, delete=delete) for e in self._prompt(question, edit=True))

    def open_prompts(self) -> Iterator[Letter]:
        for question in self._state.questions:
            was = self._before.get(question.id)
            if was is None:
                yield from self._prompt(question, edit=False)
            elif question.where == "den" and (left := self._den_left(question)):
                yield from self._move(question, left)
            elif deleted := {to for to, key in self._locked.repost if key == question.id}:
                yield from (new for new in self._prompt(question, edit=False) if new.to in deleted)
            elif self._clocks_changed or self._looks_different(was, question):
                yield from self._prompt(question, edit=True)

    def entries(self) -> Iterator[Letter]:
        """One letter for each address with all that it is told, and one for a person's talk."""
        lines: defaultdict[tuple[Address, Seat], list[Line]] = defaultdict(list)
        dealing = False
        # A ballot that was missed is the person's, though a stand-in has the seat by now.
        was = self._locked.was if self._locked.state_was else None
        before = Translator(self._table.language, (was or self._table).players)
        speech = self._table.computer.speech
        for entry in self._locked.entries:
            if isinstance(entry, Talk) and (
                entry.overheard or (speech and entry.remarks is speech.remarks)
            ):
                continue
            dealing |= isinstance(entry, Told) and isinstance(entry.event, Dealt)
            ballots = isinstance(entry, Told) and isinstance(entry.event, VoteClosed)
            translator = before if ballots else self._translator
            if said := self._lines(translator, entry):
                talker = entry.seat if isinstance(entry, Talk) and not entry.remarks else 0
                for address in self._readers(entry, probing=dealing):
                    lines[address, talker] += said
        for address, way in introductions.changed(self._locked, self._state):
            at = 0 if way is introductions.NEW_GAME else len(lines[address, 0])
            lines[address, 0][at:at] = self._translator.lines(way)
        for (address, talker), told in lines.items():
            message = self._public(told) if address.channel else self._private(told, address)
            probe = dealing and len(address.accounts) == 1
            yield Letter(self._table.code, address, message, probe=probe, talker=talker)

    def speeches(self) -> Iterator[Letter]:
        """Post a computer player's speech with the button to move on, and later take that off."""
        table, was = self._table, self._locked.was
        before, now = was.computer.speech if was else None, table.computer.speech
        for speech, edit in ((before, True), (now, False)):
            if speech and before != now:
                said = Talk(speech.seat, "table", (), remarks=speech.remarks, topic=speech.topic)
                lines = journal.lines(self._translator, said, table.game)
                message = replace(self._public(list(lines)), tone="day")
                onward = Buttons(table, self._translator).move_on()
                message = replace(message, buttons=() if edit else (onward, *message.buttons))
                yield Letter(table.code, channel_of(table), message, f"speech-{speech.id}", edit)

    def newly_dead(self) -> Iterator[Letter]:
        """Tell those whose death has just been announced how to talk with the other dead."""
        table, before = self._table, self._locked.state_was
        if before and places.has_dead_room(table):
            for seat in sorted({*self._state.dead} - {*before.dead}):
                for to in self._addresses("dead", [seat]):
                    yield Letter(table.code, to, dead_room.introduction(table, self._state, seat))

    def _lines(self, translator: Translator, entry: Entry) -> tuple[Line, ...]:
        if isinstance(entry, Told) and isinstance(entry.event, Dealt):
            return translator.lines(*card.whole(self._locked.entries, entry.event.seat))
        return journal.lines(translator, entry, self._table.game)

    def _den_left(self, question: Question) -> list[Address]:
        """Where a prompt was posted, if the den has just moved because a link began or ended."""
        table, was = self._table, self._locked.was
        if was is None or was.evening.linked == table.evening.linked:
            return []
        before = places.of_den(was, self._state, question.seats)
        return before if before != self._addresses("den", question.seats) else []

    def _move(self, question: Question, left: list[Address]) -> Iterator[Letter]:
        message = editable.prompt_message(self._table, self._state, self._translator, question)
        spent = replace(message, buttons=(), closes=None)
        for to in left:
            yield Letter(self._table.code, to, spent, question.id, edit=True, delete=True)
        yield from self._prompt(question, edit=False)

    def _looks_different(self, was: Question, question: Question) -> bool:
        if was.deadline != question.deadline and question.id not in self._locked.shown:
            return True
        if question.where == "table":
            # An edit for a changed ballot would show that someone had changed theirs.
            return was.waiting != question.waiting
        return (was.answers, was.barred) != (question.answers, question.barred)

    def _public(self, lines: list[Line]) -> Message:
        table = self._table
        # Someone whose DMs are closed plays through these, so they must always be near.
        wanted = any(player.closed_dms for player in table.players) or any(
            isinstance(entry, Notice)
            or (isinstance(entry, Told) and type(entry.event) is Nightfall)
            for entry in self._locked.entries
        )
        standing = wanted and table.status == "playing"
        made = Buttons(table, self._translator)
        buttons: tuple[Group, ...] = (made.standing(),) if standing else ()
        if any(isinstance(e, Notice) and e.topic in ABSENCES for e in self._locked.entries):
            buttons = ((made.back(),), *buttons)
        tone = editable.tone(self._state)
        return Message(tuple(lines), preview=plain(lines[0]), buttons=buttons, tone=tone)

    def _private(self, lines: list[Line], to: Address) -> Message:
        where = editable.where_line(self._table, self._translator)
        preview = self._translator.text(editable.private_preview(self._state))
        tone, buttons = editable.tone(self._state), self._room_buttons(to)
        return Message((*lines, where), preview=preview, buttons=buttons, tone=tone)

    def _room_buttons(self, to: Address) -> tuple[Group, ...]:
        """A button for each room, if the reader has two and so cannot just write back."""
        table, state = self._table, self._state
        for seat in talk.lovers(state) if table.status == "playing" else ():
            rooms = places.rooms_by_dm(table, state, seat)
            if table.places(seat).dm == to and len(rooms) > 1:
                return (tuple(map(Buttons(table, self._translator).press, rooms)),)
        return ()

    def _prompt(self, question: Question, *, edit: bool) -> Iterator[Letter]:
        table = self._table
        if question.on_floor:
            return
        # A computer player's speech shows by itself, and needs no button.
        if not edit and table.bots.issuperset(question.seats):
            return
        readers = self._addresses(question.where, question.seats)
        if readers and (not edit or not table.people.keys().isdisjoint(question.seats)):
            asked_in = self._locked.state_was if edit else None
            message = editable.prompt_message(
                table, self._state, self._translator, question, asked_in=asked_in
            )
            prompt = "" if edit else question.id
            for to in readers:
                yield Letter(
                    table.code, to, message, question.id, edit, prompt, question.seconds or 0
                )

    def _readers(self, entry: Entry, *, probing: bool) -> list[Address]:
        if isinstance(entry, Notice):
            return [channel_of(self._table)]
        shared = entry.where == "den" and not places.relays_den(self._table, self._state)
        if isinstance(entry, Talk) and entry.text is not None and not shared:
            others = [seat for seat in entry.seats if seat != entry.seat]
            return self._addresses(entry.where, others)
        return self._addresses(entry.where, entry.seats, probing=probing)

    def _addresses(self, where: str, seats: Iterable[Seat], probing: bool = False) -> list[Address]:
        if where == "table":
            return [channel_of(self._table)]
        if where == "den":
            return places.of_den(self._table, self._state, seats, probing=probing)
        return places.dms(self._table, seats, probing=probing)
