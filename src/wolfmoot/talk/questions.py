"""Finds the questions in a message: whom each is put to, and what it asks."""

import re
from collections.abc import Iterator

from wolfmoot.rules.core.cues import About, Asked
from wolfmoot.rules.core.types import Seat
from wolfmoot.talk import marks
from wolfmoot.talk.dialogue import Dialogue

_CLAUSE = re.compile(r"([^,.?]{1,200})([,.?]?)")
# The first that fits, so "why did you vote for Sam?" asks for a reason.
_ABOUT: tuple[About, ...] = ("reason", "vote", "role", "suspect")
_MOST_CLAUSES = 200


def questions(text: str, dialogue: Dialogue) -> Iterator[Asked]:
    """Generous when a player is called by name, since a question with no answer is a snub."""
    clauses: list[tuple[str, str]] = _CLAUSE.findall(text)[:_MOST_CLAUSES]
    only_calls = [bool(dialogue.find("call", words)) for words, _ in clauses]
    called: list[Seat] = []
    same_sentence, answered_by = False, -1
    for index, (words, stop) in enumerate(clauses):
        if only_calls[index]:
            in_list = index and only_calls[index - 1] and clauses[index - 1][1] == ","
            called = [*(called if in_list else ()), *dialogue.others(words)]
            asks_too = stop == "?" or (stop != "," and dialogue.find("likewise", words))
            if asks_too and index > answered_by:
                yield from (Asked(seat, _last_asked(dialogue)) for seat in called)
            same_sentence = stop == "," or index == 0 or clauses[index - 1][1] != ","
            continue
        head = dialogue.find("called", words)
        asks = stop == "?" or dialogue.find("question", words)
        you = dialogue.find("you", words)
        if head and (asks or you):
            called, same_sentence = dialogue.others(head[0]), True
        if asks and not dialogue.find("rhetorical", words):
            seats = called if same_sentence or you else []
            if not (seats and same_sentence) and _calls_after(index, clauses, only_calls):
                seats, answered_by = dialogue.others(clauses[index + 1][0]), index + 1
            yield from _asked(words + stop, seats, dialogue)
        same_sentence = same_sentence and stop == ","


def _calls_after(index: int, clauses: list[tuple[str, str]], only_calls: list[bool]) -> bool:
    """Whether a name follows the question, and does not open another sentence."""
    following = index + 1
    return following < len(clauses) and only_calls[following] and clauses[following][1] != ","


def _last_asked(dialogue: Dialogue) -> About:
    """What "and you, Sam?" asks: the question that is going round."""
    asked = [question.about for question in dialogue.conversation.questions]
    return asked[-1] if asked and asked[-1] != "reason" else "other"


def _asked(clause: str, called: list[Seat], dialogue: Dialogue) -> Iterator[Asked]:
    about: About = next((kind for kind in _ABOUT if dialogue.find(kind, clause)), "other")
    if not called and (doer := dialogue.find("doer", clause)):
        called = dialogue.others(doer[0])
    if not called and dialogue.find("circle", clause):  # A proposal.
        return
    seats: list[Seat | None] = [*called]
    if not seats and not dialogue.find("everyone", clause):
        to_one = dialogue.find("you", clause) or about == "reason"
        seats = [dialogue.last_speaker] if to_one and dialogue.last_speaker else []
    if about == "other" and dialogue.find("likewise", clause):
        about = _last_asked(dialogue)
    elif about == "other" and not called:
        return
    named = [seat for seat in dialogue.others(clause) if seat not in seats]
    if dialogue.find("about_me", clause) or dialogue.speaker in marks.seats_in(clause):
        named.append(dialogue.speaker)
    subject = next(iter(named), None) if about in ("reason", "suspect") else None
    if seats or about not in ("other", "reason"):
        yield from (Asked(seat, about, subject) for seat in seats or [None])
