"""Whose turn it is to speak in Classic, and what kind of speech it is."""

from collections.abc import Iterator

from wolfmoot.rules.classic.floor import FloorGiven, Sort
from wolfmoot.rules.classic.free_talk import FreeTalkOpened
from wolfmoot.rules.core.discussion import ready_seats
from wolfmoot.rules.core.events import Event, Nightfall, Said, VoteOpened
from wolfmoot.rules.core.types import DISCUSS, Seat
from wolfmoot.rules.core.view import View

SPEAKING = ("speak", "last_words")


def speech_due(view: View) -> Sort | None:
    """The speech that this seat has the floor for, unless it has made it.

    In a free discussion every seat has one ordinary speech to make.
    """
    if any(prompt.kind == DISCUSS for prompt in view.prompts):
        spoken = any(isinstance(e, Said) and e.seat == view.seat for e in discussion(view))
        return None if spoken else "speech"
    if not any(prompt.kind in SPEAKING for prompt in view.prompts):
        return None
    for event in reversed(view.events):
        if isinstance(event, FloorGiven):
            return event.sort
        if isinstance(event, Said) and event.seat == view.seat:
            break
    return None


def discussion(view: View) -> tuple[Event, ...]:
    """The events of the free discussion that is under way, from its opening. Empty if none is."""
    if view.scene.phase != "discussion":
        return ()
    opened = max(at for at, event in enumerate(view.events) if isinstance(event, FreeTalkOpened))
    return view.events[opened:]


def unheard(view: View) -> list[Seat]:
    """Those in the free discussion who have neither spoken nor said that they are ready."""
    events = discussion(view)
    done = ready_seats(events) | {event.seat for event in events if isinstance(event, Said)}
    return [seat for seat in view.scene.alive if events and seat not in done]


def speakers(view: View) -> Iterator[Seat]:
    """Each seat as it was given the floor, or spoke up in a free discussion."""
    free = False
    for event in view.events:
        if isinstance(event, FreeTalkOpened | VoteOpened | Nightfall):
            free = isinstance(event, FreeTalkOpened)
        elif isinstance(event, FloorGiven) or (free and isinstance(event, Said)):
            yield event.seat
