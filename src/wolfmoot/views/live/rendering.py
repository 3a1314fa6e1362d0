"""The one place that turns a table into what one viewer may see."""

from msgspec import Raw, Struct, json

from wolfmoot.host.tables import decks, visitors
from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Entry
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import TableView, Update
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core.events import VoteClosed
from wolfmoot.rules.core.types import Seat
from wolfmoot.views.live import changes, public
from wolfmoot.views.live.claims import SeatClaims
from wolfmoot.views.live.feed import item_of
from wolfmoot.views.live.private import Onlooker, PrivateViews
from wolfmoot.views.words import role_sheets
from wolfmoot.wording.translator import Translator

Viewer = Seat | Onlooker
"""All that decides what a socket is shown."""


class Seen(Struct, frozen=True):
    """What a socket has been sent."""

    view: Raw = Raw()
    you: Raw = Raw()
    feed: list[Raw] = []
    items: int = 0
    """How much of that feed, which may have grown since."""
    roles: Raw | None = None


class Rendering:
    """A table in one language. Its viewers share it, so each change is worded once."""

    def __init__(self, snapshot: Snapshot, language: str) -> None:
        self.snapshot = snapshot
        self.language = language
        self.seating: object = None
        """Another object whenever a browser may have become another viewer."""
        self._view = Raw()
        self._roles = Raw()
        self._items: list[Raw] = []
        """One for each entry of the journal, whoever may see it."""
        self._parts: dict[Viewer, Raw] = {}
        """The viewers' own parts, as far as they have been worded since they last could change."""
        self._feeds: dict[Viewer, list[Raw]] = {}
        self._board: TableView | None = None
        """The public view, before the claims are put on its seats."""
        self._table: Table | None = None
        self._basis: changes.Basis | None = None
        self._names: list[Player] = []
        self._translator = Translator(language)
        self._private = PrivateViews(self._translator)
        self._vote: VoteClosed | None = None
        self._claims = SeatClaims()

    @property
    def is_current(self) -> bool:
        return self.snapshot.table is self._table

    def catch_up(self, most: int | None = None) -> bool:
        """Word what has changed, but only `most` entries. Returns whether that was all."""
        snapshot, was, table = self.snapshot, self._table, self.snapshot.table
        if table is was:
            return True
        if was is None or table.players != was.players:
            self._name_players(table)
        if was is None or table.options != was.options:
            self._roles = role_sheets(table.game, self.language, decks.options_of(table))
        if was is None or changes.moves_browsers(was, table):
            self.seating = object()
        done = len(self._items)
        news = snapshot.journal[done : done + most if most else None]
        claimed = False
        for entry in news:
            claimed |= self._claims.read(entry)
            self._items.append(item := _encoded(item_of(self._translator, entry, table)))
            self._add_to_feeds(entry, item)
            self._vote = public.standing_vote(self._vote, entry)
        if len(self._items) < len(snapshot.journal):
            self._table = self._basis = None
            return False
        board = self._take_in(news)
        if claimed or board is not self._board:
            self._view = _encoded(self._claims.put_on(board, self._translator))
        self._table, self._board = table, board
        return True

    def viewer(self, browser: Person | None) -> Viewer:
        """Who a browser is at this table now. With no `browser` it is a shared screen."""
        table = self.snapshot.table
        if browser is None:
            return "shared"
        person = table.acting_as(browser)
        if seat := table.seat_of(person):
            return seat
        if table.token(browser) in table.evening.shut_out:
            return "shut-out"
        if table.token(person) in table.removed:
            return "removed"
        return "onlooker" if visitors.may_join(table, person) else "uninvited"

    def update(self, viewer: Viewer, seen: Seen, now: float) -> tuple[Update | None, Seen]:
        """What is new to a socket, if anything, and what it will then have seen.

        The rendering must be current.
        """
        view = self._view
        you = self._parts.get(viewer) or self._word_part(viewer)
        feed = self._feeds.get(viewer) or self._gather_feed(viewer)
        # Another feed replaces the old one unless it begins alike, as once talk is erased.
        reset = feed is not seen.feed and feed[: seen.items] != seen.feed[: seen.items]
        update = Update(
            now,
            table=None if view == seen.view else view,
            roles=None if self._roles is seen.roles else self._roles,
            you=None if you == seen.you else you,
            feed=tuple(feed[0 if reset else seen.items :]),
            reset=reset,
        )
        if update.feed or update.table or update.you or update.roles or reset:
            return update, Seen(view, you, feed, len(feed), self._roles)
        return None, seen

    def _word_part(self, viewer: Viewer) -> Raw:
        if isinstance(viewer, str):
            part = self._private.onlooker(self.snapshot, viewer)
        else:
            part = self._private.seated(self.snapshot, viewer)
        self._parts[viewer] = encoded = _encoded(part)
        return encoded

    def _gather_feed(self, viewer: Viewer) -> list[Raw]:
        """The items that a viewer may see. It is always the same list, which grows."""
        entries, seat = zip(self.snapshot.journal, self._items, strict=True), _seat(viewer)
        return self._feeds.setdefault(viewer, [item for one, item in entries if one.reaches(seat)])

    def _add_to_feeds(self, entry: Entry, item: Raw) -> None:
        is_public = entry.reaches(None)
        for viewer, feed in self._feeds.items():
            if is_public or entry.reaches(_seat(viewer)):
                feed.append(item)

    def _name_players(self, table: Table) -> None:
        if (names := table.names) != self._names:
            self._names, self._translator = names, Translator(self.language, names)
            self._private = PrivateViews(self._translator)

    def _take_in(self, news: list[Entry]) -> TableView:
        """Drop the parts that a change may have touched, and return the public view."""
        snapshot, board, was = self.snapshot, self._board, self._basis
        now = self._basis = changes.basis(snapshot)
        if not (board and was and now and was.common == now.common):
            self._parts.clear()
            return public.table_view(snapshot, self._translator, self._vote)
        touched = changes.told_in_secret(news) | changes.moved_rooms(was.rooms, now.rooms)
        if was.hosts != now.hosts and (host := snapshot.table.seat_of(snapshot.table.host)):
            touched.add(host)
        if asked := was.questions != now.questions:
            touched |= changes.asked_anew(was.questions, now.questions)
        for seat in touched:
            self._parts.pop(seat, None)
        if any(map(changes.is_announcement, news)):
            return public.table_view(snapshot, self._translator, self._vote)
        return public.with_turn(board, snapshot, self._translator) if asked else board


def _seat(viewer: Viewer) -> Seat | None:
    return None if isinstance(viewer, str) else viewer


def _encoded(value: object) -> Raw:
    return Raw(json.encode(value))
