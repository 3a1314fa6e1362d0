"""Finds the cues that a refusal turns round: the vote in a circle, and the den's choice."""

import re
from collections.abc import Iterator

from wolfmoot.rules.core.cues import Attack, Circle, Cue, Spare
from wolfmoot.talk.dialogue import Dialogue

_SENTENCE = re.compile(r"[^.?]{1,200}\??")
_CLAUSE = re.compile(r"[^,.?]{1,200}")


def circle(text: str, dialogue: Dialogue) -> Iterator[Circle]:
    """The speaker's last word on the circle. "Shall we?" proposes it, and "why?" does not."""
    sentences = list(_SENTENCE.finditer(text)) if dialogue.find("circle", text) else []
    for sentence in reversed(sentences):
        found = dialogue.find("circle", sentence[0])
        if found and not dialogue.find("aside", sentence[0]):
            start = sentence.start() + sentence[0].rfind(",", 0, found.start()) + 1
            clause, *rest = _CLAUSE.findall(text, start)[:2]
            against = dialogue.find("against", clause) or dialogue.find("dismissal", "".join(rest))
            yield Circle(joins=not against)
            return


def in_den(text: str, dialogue: Dialogue) -> Iterator[Cue]:
    """Whoever is named is put forward, unless the clause refuses or another says whom to kill."""
    for language in dialogue.languages:
        text = language.cues["turn"].sub(",", language.cues["other_power"].sub(",", text))
    clauses = _CLAUSE.findall(text)
    wanted = [clause for clause in clauses if not dialogue.find("refusal", clause)]
    outright = [c for c in wanted if dialogue.find("kill", c) and dialogue.others(c)]
    for clause in clauses:
        if no_kill := dialogue.find("no_kill", clause):
            rest = clause.replace(no_kill[0], "")
            yield from () if dialogue.find("refusal", rest) else [Attack(None)]
        elif clause not in wanted:
            yield from map(Spare, dialogue.others(clause))
        elif clause in outright or not outright:
            yield from map(Attack, dialogue.others(clause))
