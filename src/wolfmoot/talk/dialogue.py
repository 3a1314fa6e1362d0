"""Who is speaking to whom: what "you" stands for, and what a bare answer says."""

import re
from dataclasses import dataclass
from functools import partial

from wolfmoot.rules.core.cues import Conversation
from wolfmoot.rules.core.types import Seat
from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Patterns

_SENTENCE = re.compile(r"[^.?]++[.?]?")
_CALLED = marks.pattern(r"^(<named>)(?: ?님)?(?:,|\.?$)|,(<named>)(?: ?님)?[.?]?$")


@dataclass(frozen=True)
class Dialogue:
    """One message's place in the talk."""

    speaker: Seat
    size: int
    languages: list[Patterns]
    conversation: Conversation

    @property
    def seats(self) -> range:
        return range(1, self.size + 1)

    @property
    def last_speaker(self) -> Seat | None:
        return self.conversation.before(self.speaker)

    def others(self, text: str) -> list[Seat]:
        """The players whom the text names, but for the speaker."""
        return [s for s in marks.seats_in(text) if s in self.seats and s != self.speaker]

    def find(self, cue: str, text: str) -> re.Match[str] | None:
        """The first match of the named pattern, in any language that the message is in."""
        found = (language.cues[cue].search(text) for language in self.languages)
        return next(filter(None, found), None)

    def spelt_out(self, text: str) -> str:
        """The text with a bare answer made a sentence, and with a seat in place of each "you"."""
        text = self._answered(text)
        for language in self.languages:
            text = language.cues["own_seat"].sub(partial(self._me, language), text)
        return self._addressed(text) if self.find("said_to", text) else text

    def _me(self, language: Patterns, match: re.Match[str]) -> str:
        return language.i_say if marks.seats_in(match[0]) == [self.speaker] else match[0]

    def _answered(self, text: str) -> str:
        open_questions = {asked.seat: asked for asked in self.conversation.questions}
        asked = open_questions.get(self.speaker) or open_questions.get(None)
        if asked is None or asked.subject:
            return text
        for language in self.languages:
            if asked.about == "role":
                text = language.cues["bare_role"].sub(language.i_am, text, 1)
            elif asked.about in ("suspect", "vote"):
                text = language.cues["bare_seat"].sub(language.i_suspect, text, 1)
        return text

    def _addressed(self, text: str) -> str:
        """Take "you" for whoever was called by name, or else spoke last if nobody is named."""
        you, sentences = self.last_speaker, []
        for sentence in _SENTENCE.findall(text):
            if called := _CALLED.search(sentence):
                you = next(iter(self.others(called[0])), None)
            elif (first := self.find("said_to", sentence)) is None:
                you = None if set(self.others(sentence)) - {you} else you
            elif set(self.others(sentence[: first.end() + 2])) - {you}:
                you = None
            for language in self.languages if you else ():
                sentence = language.cues["said_to"].sub(marks.named(you or 0), sentence)
            sentences.append(sentence)
        return "".join(sentences)
