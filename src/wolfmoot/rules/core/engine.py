"""Turns a state and an input into the next state and its events.

Invariants, which the random-play suite checks for every game:
- A refused input raises `Refused` and changes nothing.
- A game that is neither over nor paused is due at some moment, so it cannot hang.
- Every event names its audience.
"""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from wolfmoot.rules.core.cues import Cue
from wolfmoot.rules.core.events import Dealt, Reminded, Said, Started, Told, Warned
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.prompts import Answer, Question
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.core.types import DONE, Refused, RoleId, Seat
from wolfmoot.rules.core.warning import warning_time
from wolfmoot.structs import replace

EXTENSION = 60


class Outcome(NamedTuple):
    state: State
    told: list[Told]
    closed: list[Question]


class Input(Struct, frozen=True):
    def apply(self, play: Play[Any]) -> None:
        """Change the game, or raise `Refused`."""


class Choose(Input, frozen=True):
    """A seat answers a prompt."""

    seat: Seat
    prompt: str
    choices: tuple[str, ...]
    stand_in: bool = False
    """Whether a computer player answers for a person who is away."""

    def apply(self, play: Play[Any]) -> None:
        _unpaused(play)
        state = play.state
        question = state.question(self.prompt)
        if question is None:
            raise Refused("too-late")
        prompt = question.prompt(self.seat)
        if prompt is None:
            if self.seat in question.seats:
                raise Refused("already-answered")
            raise Refused("dead-cannot-act" if self.seat in state.dead else "not-yours")
        answer = prompt.lawful(self.choices)
        if answer == prompt.answer:
            return
        first = prompt.answer is None
        question = self._answer(play, question, answer)
        complete = first and not question.waiting
        if complete and question.grace and question.deadline is not None:
            deadline = min(question.deadline, play.now + question.grace)
            question = replace(question, deadline=deadline, remind=None)
        play.amend(question)
        if state.step:
            state.step.answered(play, question, self.seat, first=first)
        if complete and not question.grace:
            _close(play, question.id)

    def _answer(self, play: Play[Any], question: Question, answer: Answer) -> Question:
        """The question with this answer, and with who gave it."""
        stand_ins = tuple(seat for seat in question.stand_ins if seat != self.seat)
        if self.stand_in:
            stand_ins += (self.seat,)
            # Deeds and ballots are marked where they are carried out.
            by_day = play.state.step and not play.state.step.dark
            if by_day and not question.changeable and answer != (DONE,):
                play.log_stand_in(self.seat, "choice")
        answers = {**question.answers, self.seat: answer}
        return replace(question, answers=answers, stand_ins=stand_ins)


class TakeBack(Input, frozen=True):
    """A seat takes back its answer to a question that is still open, and is asked it again."""

    seat: Seat
    prompt: str

    def apply(self, play: Play[Any]) -> None:
        _unpaused(play)
        state = play.state
        question = state.question(self.prompt)
        if question is None or state.step is None:
            raise Refused("too-late")
        if self.seat not in question.seats:
            raise Refused("dead-cannot-act" if self.seat in state.dead else "not-yours")
        if self.seat not in question.answers:
            raise Refused("nothing-to-take-back")
        answers = {seat: given for seat, given in question.answers.items() if seat != self.seat}
        play.amend(replace(question, answers=answers))
        state.step.taken_back(play, self.seat)


class Say(Input, frozen=True):
    seat: Seat
    statements: tuple[Statement, ...]
    cues: tuple[Cue, ...] = ()
    stand_in: bool = False

    def apply(self, play: Play[Any]) -> None:
        if reason := play.state.silence(self.seat):
            raise Refused(reason)
        play.announce(Said(self.seat, self.statements, self.cues))
        if self.stand_in:
            play.log_stand_in(self.seat, "talk")


class Tick(Input, frozen=True):
    """Closes the questions whose deadlines have passed, and sends any reminder that is due."""

    def apply(self, play: Play[Any]) -> None:
        if play.state.paused_at is not None:
            return
        for question in play.state.questions:
            if question.deadline is None:
                continue
            if question.deadline <= play.now:
                _close(play, question.id)
            elif question.remind and question.deadline - question.remind <= play.now:
                _remind(play, question, question.deadline - play.now)


class SkipSpeech(Input, frozen=True):
    def apply(self, play: Play[Any]) -> None:
        _unpaused(play)
        if play.state.floor is None:
            raise Refused("nobody-speaking")
        _close(play, play.state.floor.id)


class CallVote(Input, frozen=True):
    def apply(self, play: Play[Any]) -> None:
        _unpaused(play)
        if play.state.step:
            play.state.step.call_vote(play)


class Extend(Input, frozen=True):
    """Adds a minute to the speech, discussion or vote that is under way."""

    def apply(self, play: Play[Any]) -> None:
        question, scale = play.state.extendable, play.state.time_scale
        if question is None or question.seconds is None or question.deadline is None:
            raise Refused("nothing-to-extend")
        # Its full time grows too, so that giving time back or restarting it keeps the minute.
        seconds, deadline = (at + EXTENSION * scale for at in (question.seconds, question.deadline))
        # A step that was long already has had its one warning, or has it still to come.
        was_long = warning_time(question.seconds, scale)
        remind = question.remind if was_long else warning_time(seconds, scale)
        play.amend(replace(question, seconds=seconds, deadline=deadline, remind=remind))


class Pause(Input, frozen=True):
    def apply(self, play: Play[Any]) -> None:
        _unpaused(play)
        play.state = replace(play.state, paused_at=play.now)


class Resume(Input, frozen=True):
    def apply(self, play: Play[Any]) -> None:
        since = play.state.paused_at
        if since is None:
            raise Refused("not-paused")
        play.state = replace(play.state, paused_at=None)
        GiveBack(play.now - since).apply(play)


class GiveBack(Input, frozen=True):
    """Extends every deadline by `seconds`, a time during which nobody could play."""

    seconds: float

    def apply(self, play: Play[Any]) -> None:
        state = play.state
        if state.paused_at is not None:
            return
        for question in state.questions:
            if question.deadline is not None and question.seconds is not None:
                deadline = min(question.deadline + self.seconds, play.now + question.seconds)
                play.amend(replace(question, deadline=deadline))
        if state.hold_until is not None:
            play.state = replace(play.state, hold_until=state.hold_until + self.seconds)


class MovePause(Input, frozen=True):
    """Makes it as if a paused game had been paused `seconds` later, with the same time left."""

    seconds: float

    def apply(self, play: Play[Any]) -> None:
        state = play.state
        if state.paused_at is None:
            raise Refused("not-paused")
        for question in state.questions:
            if question.deadline is not None:
                play.amend(replace(question, deadline=question.deadline + self.seconds))
        hold = None if state.hold_until is None else state.hold_until + self.seconds
        play.state = replace(play.state, paused_at=state.paused_at + self.seconds, hold_until=hold)


class RestartClock(Input, frozen=True):
    """Gives a prompt its full time again, because it reached its players late or has yet to."""

    prompt: str

    def apply(self, play: Play[Any]) -> None:
        question = play.state.question(self.prompt)
        if question and question.seconds is not None and question.waiting:
            since = play.now if play.state.paused_at is None else play.state.paused_at
            play.amend(replace(question, deadline=since + question.seconds))


class SeatPeople(Input, frozen=True):
    """Sets which seats people hold, after one is left to a computer player or taken back."""

    people: tuple[Seat, ...]

    def apply(self, play: Play[Any]) -> None:
        play.state = replace(play.state, people=self.people)


def start(
    rules: Rules,
    deal: Sequence[RoleId],
    *,
    options: Options,
    seed: str,
    now: float,
    people: Iterable[Seat] = (),
    time_scale: float = 1,
    shortest_night: float = 0,
) -> Outcome:
    """Begin a game with the cards as dealt. Raises `Refused` for an unlawful deck or setting."""
    resolved = rules.resolve(options)
    players = len(deal) - rules.centre
    rules.check_deck(deal, players, resolved)
    notes, opening = rules.opening()
    state = State(
        game=rules.name,
        options=resolved,
        seed=seed,
        deal=tuple(deal),
        players=players,
        people=tuple(people),
        time_scale=time_scale,
        shortest_night=shortest_night,
        notes=notes,
        step=opening,
    )
    play: Play[Any] = Play(state, now)
    # A copy of the settings: events reach outside programs, which must not hold the game's own.
    play.announce(Started(rules.name, players, rules.ordered(deal), dict(resolved)))
    for seat in state.seats:
        play.confide(seat, Dealt(seat, play.dealt(seat)))
    opening.begin(play)
    return _run(play)


def step(state: State, input: Input, now: float) -> Outcome:
    """Apply one input. Raises `Refused` if it is not allowed now."""
    if state.ending:
        raise Refused("game-over")
    play: Play[Any] = Play(state, now)
    input.apply(play)
    return _run(play)


def allows(state: State, input: Input, now: float) -> bool:
    """Whether `step` would take this input. It does not work out what would follow."""
    try:
        input.apply(Play(state, now))
    except Refused:
        return False
    return not state.ending


def _run(play: Play[Any]) -> Outcome:
    """Work through the agenda until someone must be waited for."""
    while (current := play.state.step) and not _waiting(play):
        play.cut_short()
        current.end(play)
        if play.state.ending:
            break
        following, *rest = play.state.agenda
        play.state = replace(play.state, step=following, agenda=tuple(rest))
        following.begin(play)
    return Outcome(play.state, play.told, play.closed)


def _waiting(play: Play[Any]) -> bool:
    state = play.state
    return (
        state.paused_at is not None
        or any(question.deadline is not None for question in state.questions)
        or (state.hold_until is not None and play.now < state.hold_until)
    )


def _close(play: Play[Any], id: str) -> None:
    # Closing one question may already have withdrawn another, or ended the game.
    if (question := play.state.question(id)) and (current := play.state.step):
        play.withdraw(question)
        with play.chosen_by(stand_in=set(question.stand_ins) == set(question.seats)):
            current.closed(play, question)


def _remind(play: Play[Any], question: Question, left: float) -> None:
    """Remind those who have yet to answer: the wolves in their den, or people at the table."""
    play.amend(replace(question, remind=None))
    seconds = round(left / play.state.time_scale)
    if question.where != "table":
        play.tell_den(Reminded(question.waiting, seconds))
    elif people := tuple(seat for seat in question.waiting if seat in play.state.people):
        play.announce(Warned(people, seconds))


def _unpaused(play: Play[Any]) -> None:
    if play.state.paused_at is not None:
        raise Refused("paused")
