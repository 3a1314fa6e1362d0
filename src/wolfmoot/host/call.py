"""One request while it is answered: who asks, about which table, in what language."""

import unicodedata
from collections.abc import Mapping

from msgspec.structs import replace

from wolfmoot.host.controls import Controls, Group
from wolfmoot.host.desk import Desk, once
from wolfmoot.host.sitting import Sitting
from wolfmoot.host.surface import Surface
from wolfmoot.languages import language_of
from wolfmoot.model.message import Menu, Message
from wolfmoot.model.person import WEB, Channel, Person, clean_name
from wolfmoot.model.request import Reply, Request
from wolfmoot.rules.core.words import Refused, Seat
from wolfmoot.store import people, preferences
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.voice import Voice


def folded(text: str) -> str:
    """Without the differences that never matter: letter case, spacing and full-width forms."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def fallback_language(request: Request, default: str | None, *, korean: bool = False) -> str:
    """The language of a reply, where no table or channel decides it."""
    own = language_of(request.locale)
    if request.person.surface == WEB and own:
        return own
    return "ko" if korean else default or own or "en"


class Call:
    def __init__(
        self, desk: Desk, request: Request, surface: Surface | None, values: Mapping[str, str]
    ) -> None:
        self.desk = desk
        self.tx = desk.tx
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
        if self.code and (sitting := self.desk.sitting(self.code)):
            return replace(person, space=sitting.table.channel.space)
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
    def found(self) -> Sitting | None:
        """The button's table, else this channel's, else in a DM the sender's latest."""
        channel = self.request.channel
        if code := self.code or (channel.id if channel and channel.surface == WEB else ""):
            sitting = self.desk.sitting(code) if code.isascii() and code.isalnum() else None
            home = sitting.table.channel if sitting else None
            ours = home and (home.surface, home.space) == (self.person.surface, self.person.space)
            return sitting if ours else None
        if channel:
            return self.desk.sitting_at(channel)
        own = (sitting for sitting in self.own_tables if sitting.table.seat_of(self.person))
        return max(own, key=lambda sitting: sitting.table.touched, default=None)

    @once
    def own_tables(self) -> list[Sitting]:
        """The open tables at which the sender sits: on any server, if the DM belongs to none."""
        person = self.request.person
        spaces = {self.person.space, *(() if person.space else people.spaces(self.tx, person))}
        selves = (replace(person, space=space) for space in spaces)
        codes = (code for who in selves for code in people.tables_of(self.tx, who, finished=False))
        # In one order for everyone, so that two senders cannot deadlock on their tables.
        sittings = map(self.desk.sitting, sorted(codes))
        return [sitting for sitting in sittings if sitting and sitting.table.is_open]

    @property
    def in_dm(self) -> bool:
        """Neither a channel nor a button says which table is meant."""
        return self.request.channel is None and not self.code

    def at(self, sitting: Sitting) -> "Call":
        """The same request, about one of the sender's tables."""
        call = Call(self.desk, self.request, self.surface, self.values)
        call.code = sitting.table.code
        return call

    @property
    def sitting(self) -> Sitting:
        if self.in_dm and self.own_tables != [self.found]:
            raise Refused("which-table" if self.own_tables else "no-table-of-yours")
        if self.found is None:
            raise Refused("table-gone" if self.code else "no-table")
        return self.found

    @property
    def seat(self) -> Seat:
        seat = self.sitting.table.seat_of(self.person)
        if seat is None:
            raise Refused("not-seated")
        return seat

    def as_host(self) -> Sitting:
        table = self.sitting.table
        if not table.is_open:
            raise Refused("table-closed")
        if table.host != self.person:
            raise Refused("host-only", seat=table.seat_of(table.host) or 1)
        return self.sitting

    def lobby(self, *, host: bool) -> Sitting:
        """The table, which must not have started. Using it keeps it open."""
        table = self.sitting.table
        if table.status != "lobby":
            raise Refused("already-started" if table.is_open else "table-closed")
        sitting = self.as_host() if host else self.sitting
        sitting.change(touched=self.desk.now)
        return sitting

    @property
    def language(self) -> str:
        channel = self.request.channel
        if self.request.person.surface != WEB:
            if self.found and (self.code or channel or not self.korean):
                return self.found.table.language
            if channel and (chosen := preferences.language(self.tx, channel)):
                return chosen
        return fallback_language(self.request, self.desk.config.language, korean=self.korean)

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.found.table.players if self.found else ())

    @property
    def controls(self) -> Controls:
        return Controls(self.sitting.table, self.voice)

    def message(
        self,
        *phrases: Phrase,
        title: Phrase | None = None,
        buttons: Group = (),
        menus: tuple[Menu, ...] = (),
    ) -> Message:
        voice = self.voice
        heading = voice.text(title) if title else ""
        preview = heading or voice.text(Phrase("preview-private"))
        groups = (buttons,) if buttons else ()
        return Message(voice.lines(*phrases), heading, preview, groups, menus)

    def reply(
        self,
        *phrases: Phrase,
        title: Phrase | None = None,
        buttons: Group = (),
        personal: bool = False,
    ) -> Reply:
        return Reply((self.message(*phrases, title=title, buttons=buttons),), personal=personal)
