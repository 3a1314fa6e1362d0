"""Dying, and what follows it: last words, then any shot, then the badge."""

from wolfmoot.rules.classic.floor import Round
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep, doomed, show
from wolfmoot.rules.classic.role import choice_of, role_of
from wolfmoot.rules.classic.settings import LAST_WORDS_TIME, REVEAL_ON_DEATH, SHOT_TIME
from wolfmoot.rules.classic.sheriff import Succession
from wolfmoot.rules.classic.victory import judge
from wolfmoot.rules.core.events import Death, Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.settings import NIGHT
from wolfmoot.rules.core.types import PASS, RoleId, Seat
from wolfmoot.structs import replace

_NO_SHOT = "shoot-none"


class Fell(Event, frozen=True, tag="fell"):
    """These seats are now dead. It follows the event that tells how they died."""

    quiet = True
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.dead += self.seats


class Perished(Event, frozen=True, tag="perished"):
    """Told in private to whoever has died."""


class Unmasked(Event, frozen=True, tag="unmasked"):
    seat: Seat
    role: RoleId

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = self.role


class Hushed(Event, frozen=True, tag="hushed"):
    """The table pauses for a dead player who, as far as it knows, may shoot."""

    seat: Seat

    def mark(self, scene: Scene) -> None:
        scene.phase = "hush"


class ShotFired(Event, frozen=True, tag="shot_fired"):
    seat: Seat
    role: RoleId
    target: Seat

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = self.role


def die(play: ClassicPlay, *, last_words: bool = False, no_shot: Seat | None = None) -> None:
    """Kill every seat that is marked to die, all at once.

    Unless that decides the game, last words, shots and the badge's handover come next.
    """
    dying = doomed(play)
    state = play.state
    deaths = tuple(Death(seat, state.day, play.notes.dooms[seat]) for seat in dying)
    play.state = replace(state, dead=state.dead + dying, deaths=state.deaths + deaths)
    play.announce(Fell(dying))
    for seat in dying:
        if play[REVEAL_ON_DEATH] and seat not in play.notes.shown:
            show(play, seat)
            play.announce(Unmasked(seat, play.dealt(seat)))
    judge(play)
    if play.state.ending:
        return
    for seat in dying:
        play.confide(seat, Perished())
    play.push(
        *([LastWords(dying)] if last_words else []),
        *(Hush(seat) for seat in dying if seat != no_shot),
        *(Succession(seat) for seat in dying),
    )


class LastWords(Round, frozen=True, tag="last_words"):
    sort = "last-words"
    kind = "last_words"
    time = LAST_WORDS_TIME


class Hush(ClassicStep, frozen=True, tag="hush"):
    """The pause for a dead player's shot. It looks the same whether or not one is possible."""

    seat: Seat

    def begin(self, play: ClassicPlay) -> None:
        if self._might_shoot(play):
            play.announce(Hushed(self.seat))
            play.keep_secret(5, 15, full=play[SHOT_TIME])
            role_of(play, self.seat).dying(play, self.seat, play.notes.dooms[self.seat])
            # Anyone may be slow to hold fire, so a long hush does not point to a shooter.
            if play[NIGHT] == "masked" and not play.state.questions:
                play.ask(
                    "shoot", [self.seat], [PASS], where="private", time=SHOT_TIME, topic=_NO_SHOT
                )

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.topic != _NO_SHOT:
            role_of(play, self.seat).chose(play, *choice_of(question))

    def end(self, play: ClassicPlay) -> None:
        for target in doomed(play):
            show(play, self.seat)
            play.announce(ShotFired(self.seat, play.dealt(self.seat), target))
            die(play)

    def _might_shoot(self, play: ClassicPlay) -> bool:
        """Whether the seat could be a shooter, going by the deck and the roles shown."""
        shown = play.notes.shown
        unseen = (seat for seat in play.state.seats if seat not in shown)
        could_be = [self.seat] if self.seat in shown else unseen
        return any(role_of(play, seat).shoots for seat in could_be)
