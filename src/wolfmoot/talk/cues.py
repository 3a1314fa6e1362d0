"""Finds the cues in a message whose references have been marked."""

import re
from collections.abc import Iterator

from wolfmoot.rules.core.cues import (
    About,
    Asked,
    Attack,
    BadgePlan,
    Circle,
    Conversation,
    Cue,
    Retracted,
    Spare,
)
from wolfmoot.rules.core.types import Seat
from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Patterns

_ABOUT: tuple[About, ...] = ("reason", "vote", "suspect", "role")
_SEAT = marks.CLASSES["seat"]
_SENTENCE = re.compile(r"[^.!?]{1,200}\??")
_CLAUSE = re.compile(r"[^,.!?]{1,200}")
_CALLED_FIRST = re.compile(
    r" ?(?:(?:hey|hi|so|and|ok|那|請問),? ?)?"
    rf"((?:{_SEAT}(?: ?님)?(?:[ ,、和跟]|and){{0,5}}){{1,4}})"
)
_CALLED_LAST = re.compile(rf", ?({_SEAT})(?: ?님)? ?\??$")


class CueFinder:
    def __init__(self, speaker: Seat, seats: int, languages: list[Patterns]) -> None:
        self._speaker, self._seats, self._languages = speaker, range(1, seats + 1), languages

    def at_table(self, text: str, conversation: Conversation) -> Iterator[Cue]:
        role = None
        for sentence in _SENTENCE.findall(re.sub(r"['@*_]", "", text)):
            named = (marks.roles().get(label) for label in marks.labels_in(sentence))
            role = next(filter(None, named), role)
            if questions := list(self._questions(sentence, conversation)):
                yield from questions
            elif (plan := self._find("badge_plan", sentence)) and self._others(plan):
                yield BadgePlan(tuple(self._others(plan)))
            elif self._find("retraction", sentence):
                yield Retracted(role)
            elif self._find("circle", sentence):
                yield Circle(not self._find("refusal", sentence))

    def in_den(self, text: str) -> Iterator[Cue]:
        """Whoever is named in the den is put forward for the kill, unless the clause refuses."""
        for clause in _CLAUSE.findall(text.replace("'", "")):
            seats = [seat for seat in marks.seats_in(clause) if seat in self._seats]
            if self._find("no_kill", clause):
                yield Attack(None)
            else:
                yield from map(Spare if self._find("refusal", clause) else Attack, seats)

    def _find(self, name: str, text: str) -> str | None:
        found = (language.cues[name].search(text) for language in self._languages)
        return next((match[0] for match in found if match), None)

    def _others(self, text: str) -> list[Seat]:
        return [s for s in marks.seats_in(text) if s in self._seats and s != self._speaker]

    def _questions(self, sentence: str, conversation: Conversation) -> Iterator[Asked]:
        called = _CALLED_FIRST.match(sentence) or _CALLED_LAST.search(sentence)
        asked: list[Seat | None] = [*self._others(called[1])] if called else []
        rest = [seat for seat in self._others(sentence) if seat not in asked]
        you = self._find("you", sentence)
        kinds = (k for k in _ABOUT if self._find(k, sentence))
        about = next(kinds, None)
        if about is None:
            if sentence.endswith("?") and you:
                yield from (Asked(seat, "other") for seat in asked)
            return
        if not asked:
            asked = [conversation.before(self._speaker) if you else rest.pop(0) if rest else None]
        yield from (Asked(seat, about, next(iter(rest), None)) for seat in asked)
