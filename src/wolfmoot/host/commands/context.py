"""One request while it is answered: who asks, about which table, in what language.

Only the methods named `lock...` take a lock. Everything else here merely reads.
"""

from collections.abc import Mapping
from typing import NamedTuple

from wolfmoot.host.messages.buttons import Buttons, Group
from wolfmoot.host.messages.editable import table_link, where_line
from wolfmoot.host.surface import Surface
from wolfmoot.host.tables import evenings, visitors
from wolfmoot.host.tables.locked_table import LoadedTable, LockedTable
from wolfmoot.host.tables.parsing import Parsing
from wolfmoot.host.transactions.journals import Journals
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.languages import language_of
from wolfmoot.model.journal import Entry
from wolfmoot.model.message import Line, Menu, Message
from wolfmoot.model.person import Channel, Person, clean_name, folded
from wolfmoot.model.request import Reply, Request
from wolfmoot.model.table import Table
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.store import latest, people, preferences, tables
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator


def fallback_language(request: Request, default: str | None, implied: str | None = None) -> str:
    """The language of a reply, where no table or channel decides it."""
    own = language_of(request.locale)
    if request.in_browser and own:
        return own
    return implied or default or own or "en"


class Prepared(NamedTuple):
    """The slow work for a request, which is done between its tries and outside any transaction."""

    parsing: Parsing
    journals: Journals


class Context:
    """What a handler is given: the request, its transaction, and ways to reply."""

    def __init__(
        self,
        unit: UnitOfWork,
        request: Request,
        surfaces: Mapping[str, Surface],
        values: Mapping[str, str],
        prepared: Prepared,
    ) -> None:
        self.unit = unit
        self.tx = unit.tx
        self.request = request
        self.surfaces = surfaces
        self.surface = surfaces.get(request.person.surface)
        """The sender's chat."""
        self.pressed = False
        self.code = ""
        """The table that a pressed button belongs to."""
        self.korean = False
        """Whether it came in a Korean form, which implies One Night."""
        self.implied_language: str | None = None
        """The language in which the command was named, unless that is English, which all use."""
        self.values = values
        """What was filled in on a form."""
        self.prepared = prepared
        self.text = ""
        """What follows the command's name, as typed."""
        self._person: Person | None = None
        self._as_itself = False
        self._meant: str | None = None
        self._checked = False

    def at(self, code: str) -> "Context":
        """The same request, about one of the sender's tables."""
        ctx = Context(self.unit, self.request, self.surfaces, self.values, self.prepared)
        ctx.code = code
        return ctx

    def latest(self) -> "Context":
        """The same request, about the last table to close here if none is open.

        In a DM that is the table of the sender's last game.
        """
        channel = self.request.channel
        if self._table_code():
            return self
        if channel:
            code = latest.in_channel(self.tx, channel)
        else:
            code = next((game.table for game in people.profile(self.tx, self.person).recent), "")
        return self.at(code) if code else self

    # Who asks

    @property
    def words(self) -> list[str]:
        return folded(self.text).split()

    @property
    def person(self) -> Person:
        """The sender, as they are at the table in question.

        That matters in a DM that belongs to no server, and in a browser that has followed a link.
        """
        if self._person is None:
            person = self.request.person
            if not self.request.in_browser:
                person = replace(person, space=person.space or self._space())
            elif not self._as_itself and (loaded := self._meant_table()):
                person = loaded.table.acting_as(person)
            self._person = person
        return self._person

    def ignore_link(self) -> None:
        """Take a browser for itself, since a link gives it a seat and nothing else."""
        self._person, self._as_itself = None, True

    @property
    def is_linked(self) -> bool:
        """Whether the sender is a browser that plays someone's seat by their link."""
        return self.person.account != self.request.person.account

    @property
    def is_guest(self) -> bool:
        """Whether the sender is at a chat's table, and has no account in that chat."""
        return self.read().table.is_visitor(self.person)

    def _meant_table(self) -> LoadedTable | None:
        return self.unit.read(code) if (code := self._table_code()) else None

    def _space(self) -> str:
        if _is_code(self.code) and (loaded := self.unit.read(self.code)):
            return loaded.table.channel.space
        return next(iter(people.spaces(self.tx, self.request.person)), "")

    @property
    def name(self) -> str:
        return people.nickname(self.tx, self.person) or self.given_name

    @property
    def given_name(self) -> str:
        """The sender's name on their platform. A linked browser leaves it as it was."""
        if self.is_linked:
            return people.given_name(self.tx, self.person)
        return clean_name(self.request.name)

    @property
    def channel(self) -> Channel:
        """Where it was sent. Raises `Refused` in a DM."""
        if self.request.channel is None:
            raise Refused("not-in-a-channel")
        return self.request.channel

    @property
    def in_dm(self) -> bool:
        """Whether neither a channel nor a button says which table is meant."""
        return self.request.channel is None and not self.code

    @property
    def seat(self) -> Seat:
        """The sender's seat. A handler that changes the table locks it before it asks this."""
        return self.read().seat_of(self.person)

    # Reading the table

    def find(self) -> LoadedTable | None:
        """Read the button's table, else this channel's, else in a DM the sender's latest."""
        loaded = self._meant_table()
        return loaded if loaded and self._is_ours(loaded) else None

    def read(self) -> LoadedTable:
        """As `find`, but raises `Refused` unless exactly one table can be meant."""
        self._check_one_meant()
        if (loaded := self.find()) is None:
            raise self._no_table()
        return loaded

    def journal(self) -> list[Entry]:
        """The whole journal of the table that `read` would read."""
        return self.prepared.journals.read(self.read())

    def own_tables(self) -> list[LoadedTable]:
        """Read the open tables at which the sender sits: on any server, if the DM has none."""
        person = self.request.person
        spaces = {self.person.space, *(() if person.space else people.spaces(self.tx, person))}
        selves = (replace(person, space=space) for space in spaces)
        codes = (code for who in selves for code in people.tables_of(self.tx, who, finished=False))
        found = map(self.unit.read, sorted(codes))
        return [loaded for loaded in found if loaded and loaded.table.is_open]

    # Locking the table

    def lock_if_any(self) -> LockedTable | None:
        """Lock the table that `find` would read."""
        locked = self.unit.lock(code) if (code := self._table_code()) else None
        return locked if locked and self._is_ours(locked) else None

    def lock(self) -> LockedTable:
        """Lock the table that `read` would read, or raise `Refused` as it does."""
        self._check_one_meant()
        if (locked := self.lock_if_any()) is None:
            raise self._no_table()
        return locked

    def lock_as_host(self) -> LockedTable:
        """Lock an open table of which the sender is the host."""
        locked = self.lock()
        table = locked.table
        if not table.is_open:
            raise Refused("table-closed")
        if table.host != self.person:
            raise Refused("host-only", seat=table.seat_of(table.host) or 1)
        return locked

    def lock_lobby(self, *, host: bool) -> LockedTable:
        """Lock a table that has not started, and keep it open for longer."""
        locked = self.lock()
        if locked.table.status != "lobby":
            raise Refused("already-started" if locked.table.is_open else "table-closed")
        if host:
            self.lock_as_host()
        locked.table = replace(locked.table, touched=self.unit.now, closes_at=None)
        return locked

    def lock_newest(self, code: str, gone: str = "table-gone") -> LockedTable:
        """Lock the newest table of this one's evening, even if a rematch is just being opened."""
        while locked := self.unit.lock(code):
            if (newest := evenings.newest(self.tx, locked.table)) == code:
                return locked
            code = newest
        raise Refused(gone)

    def _table_code(self) -> str:
        """The code of the table that is meant, or nothing."""
        if self._meant is None:
            channel = self.request.channel
            if code := self.code or (channel.id if channel and self.request.in_browser else ""):
                self._meant = code if _is_code(code) else ""
            elif channel:
                self._meant = tables.open_at(self.tx, channel) or ""
            else:
                own = [one.table for one in self.own_tables() if one.table.seat_of(self.person)]
                self._meant = max(own, key=lambda table: table.touched).code if own else ""
        return self._meant

    def _is_ours(self, loaded: LoadedTable) -> bool:
        """Whether a table is for the sender to see, since a button's code can be forged."""
        table, sender, tickets = loaded.table, self.request.person, self.request.tickets
        if not table.is_visitor(sender):
            return table.channel.space == self.person.space
        if visitors.admits(table, sender, tickets):
            return True
        newest = self.unit.read(evenings.newest(self.tx, table))
        return newest is not None and visitors.admits(newest.table, sender, tickets)

    def _check_one_meant(self) -> None:
        if self.in_dm and not self._checked:
            own = [loaded.table.code for loaded in self.own_tables()]
            if own != [self._table_code()]:
                raise Refused("which-table" if own else "no-table-of-yours")
            # Once only: the command may then close the table, or leave it.
            self._checked = True

    def _no_table(self) -> Refused:
        return Refused("table-gone" if self.code else "no-table")

    # Replying

    def imply(self, languages: list[str]) -> None:
        """Note the languages that a command's name is in. The Chinese scripts share many."""
        liked = self.unit.config.language, language_of(self.request.locale)
        self.implied_language = next(
            (code for code in (*liked, *languages) if code in languages), None
        )

    @property
    def language(self) -> str:
        channel = self.request.channel
        if not self.request.in_browser:
            if (loaded := self.find()) and (self.code or channel or not self.implied_language):
                return loaded.table.language
            if channel and (chosen := preferences.language(self.tx, channel)):
                return chosen
        return fallback_language(self.request, self.unit.config.language, self.implied_language)

    @property
    def translator(self) -> Translator:
        if (loaded := self.find()) is None:
            return Translator(self.language)
        table = loaded.table
        outside = table.is_visitor(self.request.person)
        return Translator(self.language, table.names if outside else table.players)

    def way_to(self, table: Table) -> Line:
        """Names a table, and leads to it from where the sender is."""
        lead = table_link if self.request.in_browser else where_line
        return lead(table, self.translator)

    def where(self) -> tuple[Line, ...]:
        """Names the table in a reply, if it was asked for somewhere else."""
        table, channel = self.read().table, self.request.channel
        here = channel and channel.id in (table.channel.id, table.code)
        return () if here else (self.way_to(table),)

    @property
    def buttons(self) -> Buttons:
        return Buttons(self.read().table, self.translator)

    def message(
        self,
        *phrases: Phrase,
        title: Phrase | None = None,
        buttons: Group = (),
        menus: tuple[Menu, ...] = (),
    ) -> Message:
        translator = self.translator
        heading = translator.text(title) if title else ""
        preview = heading or translator.text(Phrase("preview-private"))
        groups = (buttons,) if buttons else ()
        return Message(translator.lines(*phrases), heading, preview, groups, menus)

    def reply(
        self,
        *phrases: Phrase,
        title: Phrase | None = None,
        buttons: Group = (),
        personal: bool = False,
    ) -> Reply:
        return Reply((self.message(*phrases, title=title, buttons=buttons),), personal=personal)


def _is_code(text: str) -> bool:
    """Whether this could be a table's code. Other text can make the database raise an error."""
    return text.isascii() and text.isalnum()
