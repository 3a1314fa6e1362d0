"""A table: its lobby, who sits at it, and what the host must remember while it plays."""

import hashlib
from typing import Literal, NamedTuple

from msgspec import Struct

from wolfmoot.model.address import Address
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.voice import Tie
from wolfmoot.rules.core.cues import Conversation
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import RoleId, Seat

Status = Literal["lobby", "playing", "over", "cancelled"]
Reading = Literal["", "card", "rules"]


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    """Empty for someone who has no visible name, or has asked to be forgotten."""
    person: Person | None = None
    bot: bool = False
    away: bool = False
    """A computer player holds the seat until the person takes it back."""
    missed_ballots: int = 0
    """Ballots that they have let run out since their last public sign of life."""
    part: Literal["none", "left", "played"] = "played"
    """What they have done since the deal: nothing, only asked for a stand-in, or more.

    The deal sets it. The default is for games that were dealt before it was kept.
    """
    spoke_in: str = ""
    """The prompt during which its computer player last talked in the den."""
    closed_dms: bool = False
    wants_cancel: bool = False

    @property
    def is_bot(self) -> bool:
        return self.bot or self.away


class Places(NamedTuple):
    """Where a seat's secrets can be read. A computer player's seat has neither place."""

    dm: Address | None
    browser: bool


class JournalCounts(Struct, frozen=True, omit_defaults=True):
    """What is known of a table's journal without reading it."""

    length: int = 0
    restarted_at: int = 0
    """Its length just after the last notice of a restart."""
    spent: dict[str, tuple[int, int]] = {}
    """The messages and characters that people have added to it, by seat and room: "3 den".

    Controls and changed picks are counted like rooms.
    """
    erasures: int = 0
    """Counts the times that talk was erased from it, so that a cached copy can be dropped."""


class Speech(Struct, frozen=True):
    """A computer player's speech, while people are given time to read it."""

    id: str
    """Made from public events alone, since a button holds it."""
    seat: Seat
    remarks: tuple[Remark, ...]
    topic: str


class ComputerTurns(Struct, frozen=True, omit_defaults=True):
    """When a table's computer players act, and the seed that they draw from."""

    seed: str = ""
    due: float | None = None
    """When they next get a turn."""
    quiet_until: float = 0
    """They wait till then, so that their last speech can be read."""
    taken: int = 0
    """Counts their turns, so that one worked out twice is applied once."""
    speech: Speech | None = None


class Progress(Struct, frozen=True, omit_defaults=True):
    """What the host must remember of a game in play, beyond what the rules do."""

    dawned: float = 0
    """When talk was last allowed again after a night."""
    darkened: float = 0
    """When the latest night fell."""
    answered_on: int = 0
    """The last day on which a person answered a prompt."""
    unreachable: bool = False
    """Wolfmoot itself has paused the game, until a message gets through to the channel."""
    conversation: Conversation = Conversation()
    reminded: tuple[Seat, ...] = ()
    """The dead who have been reminded to keep silent in the channel."""
    left_muted: tuple[Seat, ...] = ()
    """Those who hung up while muted, and have been told after the game how that is lifted."""
    warned: float | None = 0
    """When the channel was told that its talk is kept. None while that post is on its way."""


class HostRequest(Struct, frozen=True, omit_defaults=True):
    """Someone's request to become the host. People are named by `Table.token`."""

    asker: str = ""
    granted_at: float | None = None
    """When the asker becomes host, unless the host has refused."""
    refused: dict[str, float] = {}
    """When each person who was refused may ask again."""


class Score(Struct, frozen=True, omit_defaults=True):
    name: str
    person: Person | None
    """None for a computer player."""
    wins: int = 0


class Invitation(Struct, frozen=True, omit_defaults=True):
    """What lets browsers into a chat's table and its rematches."""

    code: str = ""
    """Stands for the evening's newest table in an address. Empty if there has been none."""
    ticket: str = ""
    """Given to each browser that comes while it is open, which is then no newcomer."""
    open: bool = False
    posted_at: str = ""
    """The code of the table at which it was last posted."""
    key: str = "invitation"
    """That post's key. Each has its own, so that an edit cannot land on the next."""


class Evening(Struct, frozen=True, omit_defaults=True):
    """The games that led to this table by rematches, with its own once that has ended."""

    first: str = ""
    """The code of its first table. Empty at that table itself."""
    follows: str = ""
    """The code of the table at which this one was opened."""
    previous: str = ""
    """The code of its last table before this one whose game was played to the end."""
    games: int = 0
    scores: tuple[Score, ...] = ()
    linked: dict[str, Person] = {}
    """Whose seat each browser that followed a link plays, by its `Table.token`.

    Only the evening's newest table has them, so that there is one place in which to end one.
    """
    shut_out: tuple[str, ...] = ()
    """The tokens of the browsers whose link was ended at this table, so that they are told why."""
    invitation: Invitation = Invitation()


class Plan(NamedTuple):
    """What a lobby would deal: the cards, the value of every setting, and to how many players."""

    deck: tuple[RoleId, ...]
    options: Options
    players: int


class Table(Struct, frozen=True, omit_defaults=True):
    code: str
    """Names the table. It is unguessable, because a browser table needs no other invitation."""
    channel: Channel
    game: str
    language: str
    host: Person | None
    players: tuple[Player, ...]
    touched: float
    """When the lobby last changed, or the game began or ended."""
    status: Status = "lobby"
    options: dict[str, bool | int | str] = {}
    """The settings that the host chose. The rest keep their defaults."""
    deck: tuple[RoleId, ...] | None = None
    """None until the host edits it: till then it follows the number of players."""
    group_den: bool = False
    """The wolves share one conversation. Otherwise each gets a copy of what the den is told."""
    version: int = 0
    """Counts its changes, secret ones too, so it is never shown to anyone."""
    journal: JournalCounts = JournalCounts()
    computer: ComputerTurns = ComputerTurns()
    progress: Progress = Progress()
    closed_because: str = ""
    """Why it was cancelled or lost its history, worded by the entry `notice-closed-<this>`."""
    rematch: str = ""
    """The code of the table that followed this one."""
    again: bool = False
    """Whether that table seated the same people."""
    evening: Evening = Evening()
    host_request: HostRequest = HostRequest()
    removed: tuple[str, ...] = ()
    """The tokens of the people whom the host has removed, and who cannot join."""
    closes_at: float | None = None
    """When an idle lobby closes, once it has been warned."""
    waits_for: Reading = ""
    """What its one person is reading, while the game is paused for that."""
    network: str = ""
    """The `Request.network` that opened it, against which it counts. Erased when it closes."""
    reachable: bool = False
    """Whether the server has had an address for browsers, so that a chat offers one."""
    voice: Tie | None = None

    @property
    def first_code(self) -> str:
        """The code of the evening's first table, which names the evening."""
        return self.evening.first or self.code

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def in_chat(self) -> bool:
        """Whether it has a channel to post in. Ask a seat or a request where a person is."""
        return self.channel.surface != WEB

    @property
    def chat_name(self) -> str:
        """What people call its chat, such as "Slack"."""
        return self.channel.surface.title()

    @property
    def people(self) -> dict[Seat, Person]:
        return {seat: p.person for seat, p in enumerate(self.players, 1) if p.person}

    @property
    def bots(self) -> frozenset[Seat]:
        return frozenset(seat for seat, player in enumerate(self.players, 1) if player.is_bot)

    @property
    def forgotten(self) -> frozenset[Seat]:
        """The seats of people who have asked to be forgotten."""
        return frozenset(seat for seat, p in enumerate(self.players, 1) if not (p.person or p.bot))

    @property
    def guests(self) -> list[Seat]:
        """The seats of people who are not in the table's chat."""
        return [seat for seat, person in self.people.items() if self.is_visitor(person)]

    @property
    def guest_hosts(self) -> bool:
        return self.host is not None and self.is_visitor(self.host)

    @property
    def shares_talk(self) -> bool:
        """Whether what players type in the channel is kept, so that browsers can show it."""
        invitation = self.evening.invitation
        return bool(invitation.code and (invitation.open or self.guests))

    @property
    def inviting(self) -> bool:
        """Whether a browser that has never been here can come in."""
        return not self.in_chat or self.evening.invitation.open

    @property
    def names(self) -> list[Player]:
        """The players without their accounts, so that no mention carries one to a browser."""
        return [Player(player.name, bot=player.bot, away=player.away) for player in self.players]

    def places(self, seat: Seat) -> Places:
        if (person := self.player(seat).person) is None:
            return Places(None, False)
        return Places(person.dm, not person.dm or person in self.evening.linked.values())

    def is_visitor(self, person: Person) -> bool:
        """Whether they come to a chat's table from outside that chat, in a browser."""
        return person.surface != self.channel.surface

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def seat_of(self, person: Person | None) -> Seat | None:
        for seat, player in enumerate(self.players, 1):
            if person and player.person == person:
                return seat
        return None

    def is_removed(self, seat: Seat) -> bool:
        """Whether the host has removed this seat's person in the course of its game."""
        return bool(self.removed) and self.token(self.player(seat)) in self.removed

    def is_host(self, seat: Seat) -> bool:
        return self.host is not None and self.players[seat - 1].person == self.host

    def token(self, who: Person | Player) -> str:
        """Name someone for the whole evening, whatever their seat, without showing an account."""
        if isinstance(who, Person):
            key = who.key
        else:
            key = who.person.key if who.person else f"computer:{who.name}"
        return hashlib.sha256(f"{self.first_code}:{key}".encode()).hexdigest()[:12]

    def acting_as(self, sender: Person) -> Person:
        """Who a browser is at this table: the person whose link it followed, or else itself."""
        linked = self.evening.linked
        return linked.get(self.token(sender), sender) if linked else sender

    def seat_with(self, token: str) -> Seat | None:
        seated = enumerate(self.players, 1)
        return next((seat for seat, player in seated if self.token(player) == token), None)
