"""Finds the questions in a message: whom each is put to, and what it asks."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wolfmoot.rules.core.cues import About, Asked
from wolfmoot.rules.core.types import Seat
from wolfmoot.talk import marks
from wolfmoot.talk.dialogue import Dialogue

_CLAUSE = re.compile(r"([^,.?]{1,200})([,.?]?)")
# The first that fits, so "why did you vote for Sam?" asks for a reason.
_ABOUT: tuple[About, ...] = ("reason", "vote", "role", "suspect")
_MOST_CLAUSES = 200


class _Clause(NamedTuple):
    words: str
    stop: str
    only_calls: bool
    """Whether it is nothing but a call by name."""


def questions(text: str, dialogue: Dialogue) -> Iterator[Asked]:
    """Generous when a player is called by name, since a question with no answer is a snub."""
    clauses = [
        _Clause(words, stop, bool(dialogue.find("call", words)))
        for words, stop in _CLAUSE.findall(text)[:_MOST_CLAUSES]
    ]
    none = _Clause("", ".", only_calls=False)
    called: list[Seat] = []
    asked = just_called = False
    for before, clause, after in zip([none, *clauses], clauses, [*clauses[1:], none], strict=False):
        words, stop, only_calls = clause
        just_called = just_called and before.stop == ","
        if only_calls:
            in_list = before.only_calls and before.stop == ","
            called, just_called = [*(called if in_list else ()), *dialogue.others(words)], True
            if not asked and (stop == "?" or (stop != "," and dialogue.find("likewise", words))):
                yield from (Asked(seat, _last_asked(dialogue)) for seat in called)
            if stop == "." and before.stop == "," and not in_list:  # "Thanks, Sam."
                called = []
            continue
        asks = stop == "?" or dialogue.find("question", words)
        if (head := dialogue.find("called", words)) and (asks or dialogue.find("you", words)):
            called, just_called = dialogue.others(head[0]), True
        asked = bool(asks) and not dialogue.find("rhetorical", words)
        if asked:
            if not (just_called and called):
                earlier = [] if dialogue.find("everyone", words) else called
                called = _called_last(clause, after, dialogue) or earlier
            yield from _asked(words + stop, called, dialogue)


def _called_last(question: _Clause, after: _Clause, dialogue: Dialogue) -> list[Seat]:
    """Whose name ends the question, or follows it and opens no other sentence."""
    if after.only_calls and (after.stop != "," or question.stop == ","):
        return dialogue.others(after.words)
    found = dialogue.find("called_last", question.words)
    return dialogue.others(found[found.lastindex or 0]) if found else []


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
    beyond = {"reason": "motive", "role": "later"}.get(about)
    if beyond and not subject and dialogue.find(beyond, clause):
        about = "other"
    if seats or about not in ("other", "reason"):
        yield from (Asked(seat, about, subject) for seat in seats or [None])
