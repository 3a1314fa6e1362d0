"""An evening's score in words."""

from collections.abc import Iterator
from itertools import groupby

from wolfmoot.languages import catalogue
from wolfmoot.model.person import BOT_MARK
from wolfmoot.model.table import Evening, Score
from wolfmoot.wording.phrase import Phrase, phrase, typed


def score(evening: Evening, language: str) -> Iterator[Phrase]:
    """A heading, then a line for each number of wins. Nothing before the first game has ended."""
    words = catalogue(language)

    def name(of: Score) -> str:
        return ("" if of.person else BOT_MARK) + (of.name or words.text("seat-nameless"))

    if evening.scores:
        yield phrase("score-title", games=evening.games)
    ranked = sorted(evening.scores, key=lambda one: (-one.wins, one.person is None))
    for wins, level in groupby(ranked, lambda one: one.wins):
        names = words.text("list-separator").join(map(name, level))
        yield phrase("score-row", wins=wins, names=typed(names))
