"""The day's speeches, during which some roles may interrupt."""

from wolfmoot.rules.classic.exile import Exile
from wolfmoot.rules.classic.floor import Round, stop_speeches
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep
from wolfmoot.rules.classic.role import choice_of, role_of
from wolfmoot.rules.classic.sheriff import BADGE, UP, ask_direction, ask_heir, hand_over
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
        sheriff, way = choice_of(question)
        ring = play.state.alive if way == UP else play.state.alive[::-1]
        first = ring.index(sheriff) + 1
        play.push(Speeches(ring[first:] + ring[:first]))


class Speeches(Round, frozen=True, tag="speeches"):
    sort = "speech"

    def begin(self, play: ClassicPlay) -> None:
        play.announce(SpeechesOpened(self.order))
        super().begin(play)
        for seat in play.state.alive:
            role_of(play, seat).offer(play, seat)

    def speaks(self, play: ClassicPlay, seat: Seat) -> bool:
        return seat not in play.state.dead

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.floor:
            super().closed(play, question)
        elif question.kind == BADGE:
            hand_over(play, question)
        else:
            seat, choice = choice_of(question)
            role_of(play, seat).offer_taken(play, seat, choice)
            self._go_on_without_the_dead(play)

    def call_vote(self, play: ClassicPlay) -> None:
        if play.state.floor is None:
            super().call_vote(play)
        stop_speeches(play)

    def _go_on_without_the_dead(self, play: ClassicPlay) -> None:
        dead = play.state.dead
        for question in play.state.questions:
            # Amended, not asked again, so that the buttons already sent go on working.
            choices = tuple(choice for choice in question.choices if seat_at(choice) not in dead)
            play.amend(replace(question, choices=choices))
        if play.state.floor and (sheriff := play.notes.sheriff) and sheriff in dead:
            ask_heir(play, sheriff)
        self.skip_lost_turn(play)


def end_day(play: ClassicPlay) -> None:
    """Cancel the rest of today's speeches, and the vote."""
    stop_speeches(play)
    play.plan(*(step for step in play.state.agenda if not isinstance(step, Exile)))
