"""A free discussion, which ends early once everyone is ready to vote."""

from collections.abc import Iterable

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import DISCUSSION_TIME
from wolfmoot.rules.core.state import N, Step
from wolfmoot.rules.core.types import DISCUSS, DONE, Seat


class Ready(Event, frozen=True, tag="ready"):
    quiet = True
    seat: Seat


class Unready(Event, frozen=True, tag="unready"):
    """The seat has taken back its `Ready`."""

    quiet = True
    seat: Seat


class Discussion(Step[N], frozen=True):
    """The base of a discussion step. A subclass calls `open` in `begin`."""

    def open(self, play: Play[N], topic: str) -> None:
        play.ask(
            DISCUSS,
            play.state.alive,
            [DONE],
            where="table",
            time=DISCUSSION_TIME,
            topic=topic,
            default=(DONE,),
        )

    def answered(self, play: Play[N], question: Question, seat: Seat, *, first: bool) -> None:
        if question.kind == DISCUSS:
            play.announce(Ready(seat))

    def taken_back(self, play: Play[N], seat: Seat) -> None:
        play.announce(Unready(seat))


def ready_seats(events: Iterable[Event]) -> set[Seat]:
    """Those who are ready to vote after these events of one discussion."""
    latest = {event.seat: event for event in events if isinstance(event, Ready | Unready)}
    return {seat for seat, event in latest.items() if isinstance(event, Ready)}
