"""The day's speeches, during which some roles may interrupt."""

from wolfmoot.rules.classic.floor import Round, stop_speeches
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep
from wolfmoot.rules.classic.role import Occasion, choice_of, role_of, roles_at
from wolfmoot.rules.classic.sheriff import (
    BADGE,
    UP,
    ask_direction,
    ask_heir,
    going_round,
    hand_over,
    speaking_order,
    starting_victim,
)
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.types import Seat, seat_at
from wolfmoot.structs import replace


class SpeechesOpened(Event, frozen=True, tag="speeches_opened"):
    order: tuple[Seat, ...]


class SpeakingOrder(ClassicStep, frozen=True, tag="speaking_order"):
    skippable = True

    def begin(self, play: ClassicPlay) -> None:
        if sheriff := play.notes.sheriff:
            ask_direction(play, sheriff)
        elif victim := starting_victim(play):
            play.push(Speeches(going_round(play, victim, UP)))
        else:
            alive = play.state.alive
            first = play.chance("first speaker").below(len(alive))
            play.push(Speeches(alive[first:] + alive[:first]))

    def closed(self, play: ClassicPlay, question: Question) -> None:
        choice = choice_of(question)
        play.push(Speeches(speaking_order(play, choice.seat, choice.answer[0])))


class Speeches(Round, frozen=True, tag="speeches"):
    sort = "speech"

    def begin(self, play: ClassicPlay) -> None:
        play.announce(SpeechesOpened(self.order))
        super().begin(play)
        make_offers(play, "day")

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


def make_offers(play: ClassicPlay, occasion: Occasion) -> None:
    """Ask each living player what their role may do while the others talk."""
    for seat, role in roles_at(play, play.state.alive):
        role.offer(play, seat, occasion)


def take_offer(play: ClassicPlay, question: Question) -> None:
    choice = choice_of(question)
    role_of(play, choice.seat).offer_taken(play, choice)


def interrupt(play: ClassicPlay, question: Question) -> None:
    """Act on an offer that was taken during the day's talk, or on the badge that it set free."""
    if question.kind == BADGE:
        hand_over(play, question)
        return
    take_offer(play, question)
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
    play.plan(*(step for step in play.state.agenda if not step.skippable))
