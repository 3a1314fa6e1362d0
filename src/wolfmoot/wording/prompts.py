"""Questions and their answers in words."""

from collections.abc import Iterator
from functools import lru_cache

from wolfmoot.rules.core.prompts import Answer, Question
from wolfmoot.rules.core.types import CENTRE, Seat, seat_at
from wolfmoot.wording.phrase import Listed, Phrase, Who, phrase, place, seats
from wolfmoot.wording.translator import Translator


def title(topic: str) -> Phrase:
    return Phrase(f"ask-{topic}.title")


def ask(question: Question, *, ping: bool = False) -> Phrase:
    return ask_of(seats(question.seats, ping=ping), question.topic, question.about)


def ask_of(asked: Listed, topic: str, about: tuple[Seat, ...]) -> Phrase:
    return phrase(f"ask-{topic}", seats=asked, about=seats(about), about_count=len(about))


def choice(translator: Translator, kind: str, value: str) -> Phrase | Who:
    """A choice's label."""
    if (seat := seat_at(value)) and translator.has(key := f"choice-{kind}-seat"):
        return phrase(key, seat=Who(seat, "label"))
    if seat or value in CENTRE:
        return place(value, label=True)
    key = f"choice-{kind}-{value}"
    return Phrase(key if translator.has(key) else f"choice-{value}")


def answer(translator: Translator, kind: str, given: Answer) -> Phrase:
    """An answer's label."""
    return _answer(translator.language, kind, given)


@lru_cache(maxsize=4096)
def _answer(language: str, kind: str, given: Answer) -> Phrase:
    labels = [choice(Translator(language), kind, value) for value in given]
    if len(labels) == 2:
        return phrase("answer-pair", first=labels[0], second=labels[1])
    return phrase("answer-one", choice=Listed(tuple(labels)))


def progress(translator: Translator, question: Question, *, closed: bool) -> Iterator[Phrase]:
    """How far a question has got, as its audience may know. The table never learns an answer."""
    if question.where == "den":
        for seat in sorted(question.answers):
            pick = answer(translator, question.kind, question.answers[seat])
            yield phrase("progress-pick", seat=Who(seat), answer=pick)
    elif question.where == "private":
        yield from (_outcome(translator, question, seat) for seat in question.seats if closed)
        return
    elif closed and question.changeable:
        yield Phrase("progress-closed")
    elif closed or (len(question.seats) == 1 and not question.changeable):
        # One player's turn names them in its own sentence. A vote does not, even with one voter.
        return
    elif question.answers:
        yield phrase("progress-done", seats=seats(sorted(question.answers)))
    if question.waiting and not closed:
        yield phrase("progress-waiting", seats=seats(question.waiting, ping=True))


def _outcome(translator: Translator, question: Question, seat: Seat) -> Phrase:
    if seat in question.answers:
        return phrase(
            "progress-chosen", answer=answer(translator, question.kind, question.answers[seat])
        )
    return Phrase("progress-lapsed" if question.deadline is None else "progress-timed-out")
