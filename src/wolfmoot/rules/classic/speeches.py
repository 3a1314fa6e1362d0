"""The day's speeches, during which some roles may interrupt."""

from wolfmoot.rules.classic.exile import Exile
from wolfmoot.rules.classic.floor import Round, stop_speeches
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep
from wolfmoot.rules.classic.role import choice_of, role_of
from wolfmoot.rules.classic.sheriff import BADGE, ask_direction, ask_heir, hand_over, speaking_order
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.types import Seat, seat_at
from wolfmoot.structs import replace


class SpeechesOpened(Event, frozen=True, tag="speeches_opened"):
    order: tuple[Seat, ...]


class SpeakingOrder(ClassicStep, frozen=True, tag="speaking_order"):
    def begin(self, play: ClassicPlay) -> None:
        if sheriff := play.notes.sheriff:
            ask_direction(play, sheriff)
        else:
            alive = play.state.alive
            first = play.chance("first speaker").below(len(alive))
            play.push(Speeches(alive[first:] + alive[:first]))

    def closed(self, play: ClassicPlay, question: Question) -> None:
        play.push(Speeches(speaking_order(play, *choice_of(question))))


class Speeches(Round, frozen=True, tag="speeches"):
    sort = "speech"

    def begin(self, play: ClassicPlay) -> None:
        play.announce(SpeechesOpened(self.order))
        super().begin(play)
        make_offers(play)

    def speaks(self, play: ClassicPlay, seat: Seat) -> bool:
        return seat not in play.state.dead

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.floor:
            super().closed(play, question)
        else:
            interrupt(play, question)
            self.skip_lost_turn(play)

    def call_vote(self, play: ClassicPlay) -> None:
        if play.state.floor is None:
            super().call_vote(play)
        stop_speeches(play)


def make_offers(play: ClassicPlay) -> None:
    """Ask each living player what their role may do during the day's talk."""
    for seat in play.state.alive:
        role_of(play, seat).offer(play, seat)


def interrupt(play: ClassicPlay, question: Question) -> None:
    """Act on an offer that was taken during the day's talk, or on the badge that it set free."""
    if question.kind == BADGE:
        hand_over(play, question)
        return
    role_of(play, question.seats[0]).offer_taken(play, *choice_of(question))
    dead = play.state.dead
    for other in play.state.questions:
        # Amended, not asked again, so that the buttons already sent go on working.
        barred = tuple(choice for choice in other.choices if seat_at(choice) in dead)
        play.amend(replace(other, barred=barred))
    talk_goes_on = play.state.floor or play.state.discussion
    if talk_goes_on and (sheriff := play.notes.sheriff) and sheriff in dead:
        ask_heir(play, sheriff)


def end_day(play: ClassicPlay) -> None:
    """Cancel the rest of today's talk, and the vote."""
    stop_speeches(play)
    play.plan(*(step for step in play.state.agenda if not isinstance(step, Exile)))
