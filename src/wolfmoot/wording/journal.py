"""Journal entries in words."""

from wolfmoot.model.invisible import collapsed
from wolfmoot.model.journal import HANDOVERS, SEATS_DRAWN, Entry, Notice, Talk
from wolfmoot.model.message import Line, Span
from wolfmoot.rules.core.events import Told
from wolfmoot.structs import replace
from wolfmoot.wording import events, prompts
from wolfmoot.wording.phrase import Phrase, Who, phrase, seats, typed
from wolfmoot.wording.translator import Translator


def lines(translator: Translator, entry: Entry, game: str) -> tuple[Line, ...]:
    """An entry as a chat shows it. A quiet event has no lines."""
    match entry:
        case Told():
            return translator.lines(*events.tell(entry.event, game))
        case Notice():
            if entry.topic in HANDOVERS:
                translator = translator.without_stand_ins()
            return translator.lines(notice(entry))
        case Talk():
            speaker = translator.lines(_speaker(entry))[0]
            if not entry.text:
                return ((*speaker, *words(translator, entry)),)
            # A second line could pass for someone else's, or for one of Wolfmoot's own.
            return ((*speaker, replace(typed(collapsed(entry.text)), ref=str(entry.seat))),)


def notice(entry: Notice) -> Phrase:
    if entry.topic == SEATS_DRAWN:
        return phrase("notice-seats-drawn", seats=seats(range(1, entry.count + 1), ping=True))
    return phrase(
        f"notice-{entry.topic}",
        seat=Who(entry.seat),
        pinged=Who(entry.seat, "ping"),
        count=entry.count,
        needed=entry.needed,
    )


def words(translator: Translator, talk: Talk) -> Line:
    """What was said, without who said it."""
    if talk.remarks:
        return translator.run_on(events.remark(said, translator.language) for said in talk.remarks)
    if talk.text is None:
        return translator.run_on(map(events.statement, talk.statements))
    return (typed(talk.text),) if talk.text else (Span(translator.text(Phrase("talk-erased"))),)


def _speaker(talk: Talk) -> Phrase:
    # A day has a dozen ordinary speeches, so only the other turns are worth a label.
    if talk.topic not in ("", "speech"):
        return phrase("talk-turn", seat=Who(talk.seat), turn=prompts.title(talk.topic))
    # One DM can carry two rooms, so these have a sign.
    key = f"{talk.where}-talk-by" if talk.where in ("lovers", "dead") else "talk-by"
    return phrase(key, seat=Who(talk.seat))
