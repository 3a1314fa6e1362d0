"""Whose turn it is to speak in Classic, and what kind of speech it is."""

from wolfmoot.rules.classic.floor import FloorGiven, Sort
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.view import View

SPEAKING = ("speak", "last_words")


def speech_due(view: View) -> Sort | None:
    """The speech that this seat has the floor for, unless it has made it."""
    if not any(prompt.kind in SPEAKING for prompt in view.prompts):
        return None
    for event in reversed(view.events):
        if isinstance(event, FloorGiven):
            return event.sort
        if isinstance(event, Said) and event.seat == view.seat:
            break
    return None
