"""Words an entry of the journal as an item of the feed."""

from wolfmoot.model.journal import Entry, Notice, Talk
from wolfmoot.model.protocol import Item
from wolfmoot.model.table import Table
from wolfmoot.rules.core.cues import Asked
from wolfmoot.rules.core.events import Dealt, Ended, Nightfall, Told, VoteClosed
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.structs import replace
from wolfmoot.views.live import public
from wolfmoot.wording import events, journal
from wolfmoot.wording.phrase import Who, phrase
from wolfmoot.wording.translator import Translator


def item_of(translator: Translator, entry: Entry, table: Table) -> Item:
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
            asked = (cue.seat for cue in entry.cues if entry.text and isinstance(cue, Asked))
            questions = (
                phrase("screen-heard-question", seat=Who(seat))
                for seat in dict.fromkeys(asked)
                if seat
            )
            understood = tuple(map(translator.text, (*map(events.statement, heard), *questions)))
            stand_in = entry.by_stand_in(table.player(entry.seat))
            return replace(said, understood=understood, stand_in=stand_in)
