"""One request while it is answered: who asks, about which table, in what language."""

import unicodedata
from collections.abc import Mapping

from wolfmoot.host.messages.buttons import Buttons, Group
from wolfmoot.host.surface import Surface
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.transactions.unit_of_work import UnitOfWork, once
from wolfmoot.languages import language_of
from wolfmoot.model.message import Menu, Message
from wolfmoot.model.person import WEB, Channel, Person, clean_name
from wolfmoot.model.request import Reply, Request
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.store import people, preferences
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator


def folded(text: str) -> str:
    """Without the differences that never matter: letter case, spacing and full-width forms."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def fallback_language(request: Request, default: str | None, *, korean: bool = False) -> str:
    """The language of a reply, where no table or channel decides it."""
    own = language_of(request.locale)
    if request.person.surface == WEB and own:
        return own
    return "ko" if korean else default or own or "en"


class Context:
    def __init__(
        self, unit: UnitOfWork, request: Request, surface: Surface | None, values: Mapping[str, str]
    ) -> None:
        self.unit = unit
        self.tx = unit.tx
        self.request = request
        self.surface = surface
        self.pressed = False
        self.code = ""
        """The table that a pressed button belongs to."""
        self.korean = False
        """It came in a Korean form, which implies Korean and One Night."""
        self.values = values
        """What was filled in on a form."""
        self.text = ""
        """What follows the command's name, as typed."""

    @property
    def words(self) -> list[str]:
        return folded(self.text).split()

    @once
    def person(self) -> Person:
        """In a DM that belongs to no server: the person as they were at their latest table."""
        person = self.request.person
        if person.space or person.surface == WEB:
            return person
        if self.code and (locked := self.unit.locked(self.code)):
            return replace(person, space=locked.table.channel.space)
        return replace(person, space=next(iter(people.spaces(self.tx, person)), ""))

    @property
    def name(self) -> str:
        return people.nickname(self.tx, self.person) or clean_name(self.request.name)

    @property
    def channel(self) -> Channel:
        if self.request.channel is None:
            raise Refused("not-in-a-channel")
        return self.request.channel

    @once
    def found(self) -> LockedTable | None:
        """The button's table, else this channel's, else in a DM the sender's latest."""
        channel = self.request.channel
        if code := self.code or (channel.id if channel and channel.surface == WEB else ""):
            locked = self.unit.locked(code) if code.isascii() and code.isalnum() else None
            home = locked.table.channel if locked else None
            ours = home and (home.surface, home.space) == (self.person.surface, self.person.space)
            return locked if ours else None
        if channel:
            return self.unit.sitting_at(channel)
        own = (locked for locked in self.own_tables if locked.table.seat_of(self.person))
        return max(own, key=lambda locked: locked.table.touched, default=None)

    @once
    def own_tables(self) -> list[LockedTable]:
        """The open tables at which the sender sits: on any server, if the DM belongs to none."""
        person = self.request.person
        spaces = {self.person.space, *(() if person.space else people.spaces(self.tx, person))}
        selves = (replace(person, space=space) for space in spaces)
        codes = (code for who in selves for code in people.tables_of(self.tx, who, finished=False))
        # In one order for everyone, so that two senders cannot deadlock on their tables.
        sittings = map(self.unit.locked, sorted(codes))
        return [locked for locked in sittings if locked and locked.table.is_open]

    @property
    def in_dm(self) -> bool:
        """Neither a channel nor a button says which table is meant."""
        return self.request.channel is None and not self.code

    def at(self, locked: LockedTable) -> "Context":
        """The same request, about one of the sender's tables."""
        ctx = Context(self.unit, self.request, self.surface, self.values)
        ctx.code = locked.table.code
        return ctx

    @property
    def locked(self) -> LockedTable:
        if self.in_dm and self.own_tables != [self.found]:
            raise Refused("which-table" if self.own_tables else "no-table-of-yours")
        if self.found is None:
            raise Refused("table-gone" if self.code else "no-table")
        return self.found

    @property
    def seat(self) -> Seat:
        seat = self.locked.table.seat_of(self.person)
        if seat is None:
            raise Refused("not-seated")
        return seat

    def as_host(self) -> LockedTable:
        table = self.locked.table
        if not table.is_open:
            raise Refused("table-closed")
        if table.host != self.person:
            raise Refused("host-only", seat=table.seat_of(table.host) or 1)
        return self.locked

    def lobby(self, *, host: bool) -> LockedTable:
        """The table, which must not have started. Using it keeps it open."""
        table = self.locked.table
        if table.status != "lobby":
            raise Refused("already-started" if table.is_open else "table-closed")
        locked = self.as_host() if host else self.locked
        locked.change(touched=self.unit.now)
        return locked

    @property
    def language(self) -> str:
        channel = self.request.channel
        if self.request.person.surface != WEB:
            if self.found and (self.code or channel or not self.korean):
                return self.found.table.language
            if channel and (chosen := preferences.language(self.tx, channel)):
                return chosen
        return fallback_language(self.request, self.unit.config.language, korean=self.korean)

    @property
    def translator(self) -> Translator:
        return Translator(self.language, self.found.table.players if self.found else ())

    @property
    def controls(self) -> Buttons:
        return Buttons(self.locked.table, self.translator)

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
