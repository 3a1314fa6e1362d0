"""The one place that turns a table into what one viewer may see."""

from msgspec import Raw, json

from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Item, Update
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core.events import Dealt, Ended, Nightfall, Said, Told, VoteClosed
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace
from wolfmoot.views.live import public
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
        self.revision = 0
        """Counts the changes that were more than plain talk."""
        self.seat_of: dict[Person | None, Seat] = {}
        self._table: Table | None = None
        self._questions: tuple[Question, ...] = ()
        self._names: list[Player] = []
        self._translator = Translator(language)
        self.seats = PrivateViews(self._translator)
        self._vote: VoteClosed | None = None
        self._claims = SeatClaims()

    def catch_up(self) -> None:
        snapshot = self.snapshot
        if snapshot.table is self._table:
            return
        # Without their accounts, so that no mention carries one to a browser.
        names = [Player(p.name, bot=p.bot, away=p.away) for p in snapshot.table.players]
        if names != self._names:
            self._names, self._translator = names, Translator(self.language, names)
            self.seats = PrivateViews(self._translator)
        news = snapshot.journal[len(self.items) :]
        claimed = False
        for entry in news:
            claimed |= self._claims.read(entry)
            self.items.append(_encoded(_item(self._translator, entry, snapshot.table)))
            self._vote = public.standing_vote(self._vote, entry)
        questions = snapshot.state.questions if snapshot.state else ()
        if claimed or not (self._only_talk(news) and questions == self._questions):
            self.revision += 1
            view = public.table_view(snapshot, self._translator, self._vote)
            self.view = _encoded(replace(view, seats=tuple(map(self._claims.put_on, view.seats))))
            self.seat_of = {person: seat for seat, person in snapshot.table.people.items()}
        self._table, self._questions = snapshot.table, questions

    def _only_talk(self, news: list[Entry]) -> bool:
        """Whether the one change was talk. Most are, and then nothing else needs wording again."""
        one_change = self._table and self.snapshot.table.version == self._table.version + 1
        # Talk can also lift its speaker's warning.
        same_players = self._table and self.snapshot.table.players == self._table.players
        return bool(one_change and same_players and news) and all(
            # A computer player's speech brings the button to move on.
            (isinstance(entry, Talk) and not entry.remarks)
            or (isinstance(entry, Told) and isinstance(entry.event, Said))
            for entry in news
        )


class Viewer:
    """What one viewer has been sent. With no `person` it is a shared screen."""

    def __init__(self, person: Person | None) -> None:
        self._browser = self._person = person
        self._rendering: Rendering | None = None
        self._read = self._revision = 0
        self._feed: list[Raw] = []
        self._view = self._you = Raw()

    def update(self, rendering: Rendering, now: float) -> Update | None:
        """What is new to this viewer. None if nothing that they may see has changed."""
        rendering.catch_up()
        self._follow_link(rendering.snapshot.table)
        snapshot, first = rendering.snapshot, self._rendering is None
        seat = rendering.seat_of.get(self._person)
        if rendering is self._rendering and rendering.revision == self._revision:
            you = self._you
        elif seat:
            you = _encoded(rendering.seats.seated(snapshot, seat))
        else:
            you = _encoded(rendering.seats.onlooker(snapshot, self._person))
        feed, reset = self._news(rendering, seat)
        update = Update(
            now,
            table=None if rendering.view == self._view else rendering.view,
            roles=role_sheets(snapshot.table.game, rendering.language) if first else None,
            you=None if you == self._you else you,
            feed=tuple(feed),
            reset=reset,
        )
        self._view, self._you, self._revision = rendering.view, you, rendering.revision
        return None if update == Update(now) else update

    def _follow_link(self, table: Table) -> None:
        """Start afresh if a link has given this browser a seat, or its hold on one has ended."""
        if self._browser and (person := table.acting_as(self._browser)) != self._person:
            self._person, self._rendering = person, None

    def _news(self, rendering: Rendering, seat: int | None) -> tuple[list[Raw], bool]:
        """New feed items, and whether they replace the old, as they must once talk is erased."""
        rewritten = rendering is not self._rendering
        start = 0 if rewritten else self._read
        entries = zip(rendering.snapshot.journal[start:], rendering.items[start:], strict=True)
        news = [item for entry, item in entries if entry.reaches(seat)]
        self._rendering, self._read = rendering, len(rendering.items)
        if rewritten:
            if news[: len(self._feed)] != self._feed:
                self._feed = news
                return news, True
            news = news[len(self._feed) :]
        self._feed += news
        return news, False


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
