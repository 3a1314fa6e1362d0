"""The one place that turns a table into what one viewer may see."""

from msgspec import Raw, json

from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Item, TableView, Update
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core.events import Dealt, Ended, Nightfall, Told, VoteClosed
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace
from wolfmoot.views.live import changes, public
from wolfmoot.views.live.claims import SeatClaims
from wolfmoot.views.live.private import PrivateViews
from wolfmoot.views.words import role_sheets
from wolfmoot.wording import events, journal
from wolfmoot.wording.phrase import phrase
from wolfmoot.wording.translator import Translator


class Rendering:
    """A table in one language. Its viewers share it, so each change is worded once."""

    def __init__(self, snapshot: Snapshot, language: str) -> None:
        self.snapshot = snapshot
        self.language = language
        self.view = Raw()
        self.items: list[Raw] = []
        """One for each entry of the journal, whoever may see it."""
        self.seat_of: dict[Person | None, Seat] = {}
        self._parts: dict[object, Raw] = {}
        """The viewers' own parts, as far as they have been worded since they last could change."""
        self._feeds: dict[Seat | None, list[Raw]] = {}
        self._board: TableView | None = None
        """The public view, before the claims are put on its seats."""
        self._table: Table | None = None
        self._basis: changes.Basis | None = None
        self._names: list[Player] = []
        self._translator = Translator(language)
        self.seats = PrivateViews(self._translator)
        self._vote: VoteClosed | None = None
        self._claims = SeatClaims()

    def catch_up(self, most: int | None = None) -> bool:
        """Word what has changed, but only `most` entries. Returns whether that was all."""
        snapshot = self.snapshot
        if snapshot.table is self._table:
            return True
        if self._table is None or snapshot.table.players != self._table.players:
            self._seat_players(snapshot.table)
        news = snapshot.journal[len(self.items) : len(self.items) + most if most else None]
        claimed = False
        for entry in news:
            claimed |= self._claims.read(entry)
            self.items.append(item := _encoded(_item(self._translator, entry, snapshot.table)))
            for seat, feed in self._feeds.items():
                if entry.reaches(seat):
                    feed.append(item)
            self._vote = public.standing_vote(self._vote, entry)
        if len(self.items) < len(snapshot.journal):
            self._table = self._basis = None
            return False
        board = self._take_in(news)
        if claimed or board is not self._board:
            self.view = _encoded(replace(board, seats=tuple(map(self._claims.put_on, board.seats))))
        self._table, self._board = snapshot.table, board
        return True

    def you(self, person: Person | None) -> Raw:
        """A viewer's own part. Only in a lobby does one onlooker's differ from another's."""
        if seat := self.seat_of.get(person):
            return self._seated(seat)
        whose = None, person is None
        if whose not in self._parts or self.snapshot.table.status == "lobby":
            self._parts[whose] = _encoded(self.seats.onlooker(self.snapshot, person))
        return self._parts[whose]

    def feed(self, seat: Seat | None) -> list[Raw]:
        """The items that a seat or an onlooker may see. It is always the same list, which grows."""
        if seat not in self._feeds:
            entries = zip(self.snapshot.journal, self.items, strict=True)
            self._feeds[seat] = [item for entry, item in entries if entry.reaches(seat)]
        return self._feeds[seat]

    def sight(self, seat: Seat | None) -> object:
        """A value that changes whenever what a seat or an onlooker is shown does."""
        table = self.snapshot.table
        if table.status != "playing":
            # Nothing is secret, and a lobby's seats move.
            return self, table.version
        shown = self.view, seat and self._seated(seat), len(self.feed(seat))
        # A link moves a browser to or from a seat, whatever its role.
        return self, shown, table.evening.linked

    def _seat_players(self, table: Table) -> None:
        self.seat_of = {person: seat for seat, person in table.people.items()}
        # Without their accounts, so that no mention carries one to a browser.
        names = [Player(p.name, bot=p.bot, away=p.away) for p in table.players]
        if names != self._names:
            self._names, self._translator = names, Translator(self.language, names)
            self.seats = PrivateViews(self._translator)

    def _seated(self, seat: Seat) -> Raw:
        if seat not in self._parts:
            self._parts[seat] = _encoded(self.seats.seated(self.snapshot, seat))
        return self._parts[seat]

    def _take_in(self, news: list[Entry]) -> TableView:
        """Drop the parts that a change may have touched, and return the public view."""
        snapshot, board, was = self.snapshot, self._board, self._basis
        now = self._basis = changes.basis(snapshot)
        if not (board and was and now and was.common == now.common):
            self._parts.clear()
            return public.table_view(snapshot, self._translator, self._vote)
        touched: set[Seat | None] = {*changes.told_in_secret(news)}
        if was.hosts != now.hosts:
            touched.add(self.seat_of.get(snapshot.table.host))
        if asked := was.questions != now.questions:
            touched |= changes.asked_anew(was.questions, now.questions)
        for seat in touched:
            self._parts.pop(seat, None)
        if any(map(changes.is_announcement, news)):
            return public.table_view(snapshot, self._translator, self._vote)
        return public.with_turn(board, snapshot, self._translator) if asked else board


class Viewer:
    """What one viewer has been sent. With no `person` it is a shared screen."""

    def __init__(self, person: Person | None) -> None:
        self.seat: Seat | None = None
        """As of the last update. A link can give a browser a seat, or end its hold on one."""
        self._browser = person
        self._feed: list[Raw] = []
        self._sent = 0
        self._view = self._you = Raw()

    def update(self, rendering: Rendering, now: float) -> Update | None:
        """What is new to this viewer. None if nothing that they may see has changed."""
        rendering.catch_up()
        person = self._browser and rendering.snapshot.table.acting_as(self._browser)
        self.seat = rendering.seat_of.get(person)
        you, first = rendering.you(person), not self._view
        feed, reset = self._news(rendering.feed(self.seat))
        update = Update(
            now,
            table=None if rendering.view == self._view else rendering.view,
            roles=role_sheets(rendering.snapshot.table.game, rendering.language) if first else None,
            you=None if you == self._you else you,
            feed=tuple(feed),
            reset=reset,
        )
        self._view, self._you = rendering.view, you
        return update if feed or reset or update.table or update.you else None

    def _news(self, feed: list[Raw]) -> tuple[list[Raw], bool]:
        """New feed items, and whether they replace the old, as they must once talk is erased."""
        sent = self._sent
        reset = feed is not self._feed and feed[:sent] != self._feed[:sent]
        self._feed, self._sent = feed, len(feed)
        return feed[0 if reset else sent :], reset


def _item(translator: Translator, entry: Entry, table: Table) -> Item:
    game = table.game
    match entry:
        case Told(Dealt()):
            # The role card stays face down, so the feed must not give it away.
            return Item(entry.where, (), entry.event)
        case Told(Ended() as ending):
            return Item(entry.where, translator.lines(next(events.verdicts(ending))), ending)
        case Told(Nightfall(night) as event):
            lines = journal.lines(translator, entry, game)
            if IN_PERSON.of(table.options):
                # With phones in their hands, a room that closed its eyes would lose its night.
                lines = translator.lines(phrase("screen-nightfall", night=night))
            day = translator.text(phrase("replay-day", day=night))
            return Item(entry.where, lines, event, day=day)
        case Told(VoteClosed() as vote):
            lines = journal.lines(translator, entry, game)
            return Item(entry.where, lines, vote, ballots=public.ballots(translator, vote))
        case Told():
            return Item(entry.where, journal.lines(translator, entry, game), entry.event)
        case Notice():
            return Item("table", journal.lines(translator, entry, game))
        case Talk():
            heard = entry.statements if entry.text else ()
            said = Item(entry.where, (journal.words(translator, entry),), seat=entry.seat)
            understood = tuple(translator.text(events.statement(s)) for s in heard)
            stand_in = entry.by_stand_in(table.player(entry.seat))
            return replace(said, understood=understood, stand_in=stand_in)


def _encoded(value: object) -> Raw:
    return Raw(json.encode(value))
