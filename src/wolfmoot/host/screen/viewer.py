"""The one place that turns a table into what one viewer may see."""

from msgspec import Raw, json
from msgspec.structs import replace

from wolfmoot.host.moments import Moment
from wolfmoot.host.screen import board
from wolfmoot.host.screen.seat import Seats
from wolfmoot.host.screen.words import role_sheets
from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.person import Person
from wolfmoot.model.screen import Item, Update
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core.events import Dealt, Ended, Said, Told, VoteClosed
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.words import Seat
from wolfmoot.wording import events, journal
from wolfmoot.wording.voice import Voice


class Script:
    """A table in one language. Its viewers share it, so each change is worded once."""

    def __init__(self, moment: Moment, language: str) -> None:
        self.moment = moment
        self.language = language
        self.board = Raw()
        self.items: list[Raw] = []
        """One for each entry of the journal, whoever may see it."""
        self.revision = 0
        """Counts the changes that were more than talk."""
        self.seat_of: dict[Person | None, Seat] = {}
        self._table: Table | None = None
        self._questions: tuple[Question, ...] = ()
        self._names: list[Player] = []
        self._voice = Voice(language)
        self.seats = Seats(self._voice)
        self._vote: VoteClosed | None = None

    def catch_up(self) -> None:
        moment = self.moment
        if moment.table is self._table:
            return
        # Without their accounts, so that no mention carries one to a browser.
        names = [Player(player.name, bot=player.is_bot) for player in moment.table.players]
        if names != self._names:
            self._names, self._voice = names, Voice(self.language, names)
            self.seats = Seats(self._voice)
        news = moment.journal[len(self.items) :]
        for entry in news:
            self.items.append(_encoded(_item(self._voice, entry, moment.table.game)))
            self._vote = board.standing_vote(self._vote, entry)
        questions = moment.state.questions if moment.state else ()
        if not (self._only_talk(news) and questions == self._questions):
            self.revision += 1
            self.board = _encoded(board.board(moment, self._voice, self._vote))
            self.seat_of = {person: seat for seat, person in moment.table.people.items()}
        self._table, self._questions = moment.table, questions

    def _only_talk(self, news: list[Entry]) -> bool:
        """Most changes are, and then the board and each seat's part need no wording again."""
        one_change = self._table and self.moment.table.version == self._table.version + 1
        return bool(one_change and news) and all(
            isinstance(entry, Talk) or (isinstance(entry, Told) and isinstance(entry.event, Said))
            for entry in news
        )


class Screen:
    """What one viewer has been sent. With no `person` it is a shared screen."""

    def __init__(self, person: Person | None) -> None:
        self._person = person
        self._script: Script | None = None
        self._read = self._revision = 0
        self._feed: list[Raw] = []
        self._board = self._you = Raw()

    def update(self, script: Script, now: float) -> Update | None:
        """What is new to this viewer. None if nothing that they may see has changed."""
        script.catch_up()
        moment, first = script.moment, self._script is None
        seat = script.seat_of.get(self._person)
        if script is self._script and script.revision == self._revision:
            you = self._you
        elif seat:
            you = _encoded(script.seats.seated(moment, seat))
        else:
            you = _encoded(script.seats.onlooker(moment.table, shared=self._person is None))
        feed, reset = self._news(script, seat)
        update = Update(
            now,
            table=None if script.board == self._board else script.board,
            roles=role_sheets(moment.table.game, script.language) if first else None,
            you=None if you == self._you else you,
            feed=tuple(feed),
            reset=reset,
        )
        self._board, self._you, self._revision = script.board, you, script.revision
        return None if update == Update(now) else update

    def _news(self, script: Script, seat: int | None) -> tuple[list[Raw], bool]:
        """New feed items, and whether they replace the old, as they must once talk is erased."""
        rewritten = script is not self._script
        start = 0 if rewritten else self._read
        entries = zip(script.moment.journal[start:], script.items[start:], strict=True)
        news = [item for entry, item in entries if entry.reaches(seat)]
        self._script, self._read = script, len(script.items)
        if rewritten:
            if news[: len(self._feed)] != self._feed:
                self._feed = news
                return news, True
            news = news[len(self._feed) :]
        self._feed += news
        return news, False


def _item(voice: Voice, entry: Entry, game: str) -> Item:
    match entry:
        case Told(Dealt()):
            # The role card stays face down, so the feed must not give it away.
            return Item(entry.where, (), entry.event)
        case Told(Ended() as ending):
            return Item(entry.where, voice.lines(next(events.verdicts(ending))), ending)
        case Told():
            return Item(entry.where, journal.lines(voice, entry, game), entry.event)
        case Notice():
            return Item("table", journal.lines(voice, entry, game))
        case Talk():
            heard = entry.statements if entry.text else ()
            said = Item(entry.where, (journal.words(voice, entry),), seat=entry.seat)
            return replace(said, understood=tuple(voice.text(events.statement(s)) for s in heard))


def _encoded(value: object) -> Raw:
    return Raw(json.encode(value))
