"""The night: the pack's kill, each role's turn to wake, and what comes of it all."""

from collections import Counter

from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep, doom
from wolfmoot.rules.classic.role import ROLES, Wave, choice_of, role_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import NIGHT, NIGHT_TIME
from wolfmoot.rules.core.types import PASS, Place, RoleId, Seat, seat_at
from wolfmoot.structs import replace

KILL = "kill"
SECOND_THOUGHTS = 5
"""Seconds in which a person can change their pick, since computer wolves would leave them none."""


class PackMet(Event, frozen=True, tag="pack_met"):
    seats: tuple[Seat, ...]


class Packmate(Event, frozen=True, tag="packmate"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return () if seat == self.seat else ((str(self.seat), self.role),)


class Picked(Event, frozen=True, tag="picked"):
    """A wolf's pick for the kill. No target is a pick for no kill."""

    quiet = True
    seat: Seat
    target: Seat | None


class KillDecided(Event, frozen=True, tag="kill_decided"):
    night: int
    target: Seat | None


def gather_pack(play: ClassicPlay) -> None:
    pack = tuple(seat for seat in play.state.seats if role_of(play, seat).side == "wolf")
    play.state = replace(play.state, den=pack)
    play.tell_den(PackMet(pack))
    for seat in pack:
        play.tell_den(Packmate(seat, play.dealt(seat)))


class Night(ClassicStep, frozen=True, tag="classic_night"):
    dark = True

    def begin(self, play: ClassicPlay) -> None:
        play.nightfall()
        parts = max(ROLES[role].wakes or 0 for role in play.state.deal)
        play.keep_secret(15, 30, full=parts * play[NIGHT_TIME])
        _ask_pack(play)
        _wake(play, Wave.AT_NIGHTFALL)

    def answered(self, play: ClassicPlay, question: Question, seat: Seat, *, first: bool) -> None:
        if question.kind == KILL:
            play.tell_den(Picked(seat, seat_at(question.answers[seat][0])))

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.kind == KILL:
            _decide_kill(play, question)
            _wake(play, Wave.AFTER_WOLVES)
        else:
            seat, choice = choice_of(question)
            role_of(play, seat).chose(play, seat, choice)

    def end(self, play: ClassicPlay) -> None:
        if victim := play.notes.attacked:
            rescues = play.notes.rescues.count(victim)
            if rescues > 1:
                play.log("rescues-cancel", victim)
            if rescues != 1:
                doom(play, victim, "attack")
        play.notes = replace(play.notes, attacked=None, rescues=())


def _ask_pack(play: ClassicPlay) -> None:
    """Ask for the kill, saying truly until when a person can change their pick."""
    pack = play.state.living_den
    people = [wolf for wolf in pack if wolf in play.state.people]
    grace = _allows_second_thoughts(play)
    final = len(people) == 1 and not grace
    play.ask(
        KILL,
        pack,
        [*play.state.alive, PASS],
        where="den",
        time=NIGHT_TIME,
        topic="kill-final" if final else "kill-with-grace" if grace else KILL,
        changeable=not final,
        grace=SECOND_THOUGHTS if grace else 0,
        confirm=people if final else (),
        remind=30,
    )


def _allows_second_thoughts(play: ClassicPlay) -> bool:
    """Whether the kill stays open after the last pick, as it does where computer players sit.

    It does so whoever the wolves are, or the night's length would tell. So it does only on a night
    that has a least length anyway.
    """
    state = play.state
    people = [seat for seat in state.alive if seat in state.people]
    if play[NIGHT] == "quick" or len(people) in (0, len(state.alive)):
        return False
    return len(people) > 1 or state.shortest_night > 0


def _wake(play: ClassicPlay, waking: Wave) -> None:
    for seat in play.state.alive:
        if (role := role_of(play, seat)).wakes is waking:
            role.wake(play, seat)


def _decide_kill(play: ClassicPlay, question: Question) -> None:
    picks = {wolf: choice for wolf, (choice,) in sorted(question.answers.items())}
    tally = Counter(picks.values())
    most = max(tally.values(), default=0)
    tied = sorted(choice for choice in tally if tally[choice] == most) or [PASS]
    victim = seat_at(play.chance(KILL).pick(tied))
    if len(tally) > 1 or question.stand_ins:
        for wolf, choice in picks.items():
            with play.chosen_by(stand_in=wolf in question.stand_ins):
                _log_pick(play, wolf, seat_at(choice))
    if victim:
        play.log("attack", victim)
    else:
        play.log("no-attack")
    play.notes = replace(play.notes, attacked=victim)
    play.tell_den(KillDecided(play.state.day, victim))


def _log_pick(play: ClassicPlay, wolf: Seat, target: Seat | None) -> None:
    if target:
        play.log("pick", wolf, target)
    else:
        play.log("pick-nobody", wolf)
