"""The night's waves. Which of them there are follows from the deck alone, so it tells nothing."""

from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep
from wolfmoot.rules.classic.pack import KILL, Picked, ask_pack, decide_kill, gather_pack
from wolfmoot.rules.classic.resolver import is_blocked, resolve, submit
from wolfmoot.rules.classic.role import ROLES, Wave, choice_of, role_of, roles_at
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.types import Seat, seat_at
from wolfmoot.structs import replace


def next_night(play: ClassicPlay) -> tuple[ClassicStep, ...]:
    early = _has_wave(play, Wave.BEFORE_PACK, play.state.day + 1)
    return (FirstWave(), LaterWaves()) if early else (Night(),)


class FirstWave(ClassicStep, frozen=True, tag="first_wave"):
    dark = True

    def begin(self, play: ClassicPlay) -> None:
        _nightfall(play)
        play.keep_secret(5, 15, full=play[NIGHT_TIME])
        _wake(play, Wave.BEFORE_PACK)

    def closed(self, play: ClassicPlay, question: Question) -> None:
        _chose(play, question)


class Night(ClassicStep, frozen=True, tag="classic_night"):
    """A night that begins with the pack's wave. The last wave follows the kill, not the others."""

    dark = True

    def begin(self, play: ClassicPlay) -> None:
        _nightfall(play)
        _wake_with_pack(play)

    def answered(self, play: ClassicPlay, question: Question, seat: Seat, *, first: bool) -> None:
        if question.kind == KILL:
            play.tell_den(Picked(seat, seat_at(question.answers[seat][0])))

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.kind == KILL:
            decide_kill(play, question)
            _wake(play, Wave.AFTER_PACK)
        else:
            _chose(play, question)

    def end(self, play: ClassicPlay) -> None:
        resolve(play)


class LaterWaves(Night, frozen=True, tag="later_waves"):
    """The rest of a night that began with a `FirstWave`."""

    def begin(self, play: ClassicPlay) -> None:
        _wake_with_pack(play)


def _has_wave(play: ClassicPlay, wave: Wave, night: int) -> bool:
    return any(ROLES[role].wave(night) is wave for role in play.state.deal)


def _nightfall(play: ClassicPlay) -> None:
    play.nightfall()
    play.notes = replace(play.notes, overnight={})
    if play.state.den:
        gather_pack(play)
    for seat, role in roles_at(play, play.state.seats):
        submit(play, role.dusk(play, seat))


def _wake_with_pack(play: ClassicPlay) -> None:
    waves = 1 + _has_wave(play, Wave.AFTER_PACK, play.state.day)
    play.keep_secret(15, 30, full=waves * play[NIGHT_TIME])
    gather_pack(play)
    for seat, role in roles_at(play, play.state.alive):
        role.informs(play, seat)
    asked = ask_pack(play)
    _wake(play, Wave.WITH_PACK)
    if not asked:
        _wake(play, Wave.AFTER_PACK)


def _wake(play: ClassicPlay, wave: Wave) -> None:
    for seat, role in roles_at(play, play.state.alive):
        if role.wave(play.state.day) is wave and not is_blocked(play, seat):
            role.wake(play, seat)


def _chose(play: ClassicPlay, question: Question) -> None:
    choice = choice_of(question)
    submit(play, role_of(play, choice.seat).chose(play, choice))
