"""Dying, and what follows it: last words, then any shot, then the badge."""

from wolfmoot.rules.classic.causes import POISON, SHOT, Cause
from wolfmoot.rules.classic.floor import Round
from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep, doom, doomed, show
from wolfmoot.rules.classic.role import choice_of, role_of, roles_at
from wolfmoot.rules.classic.settings import LAST_WORDS_TIME, REVEAL_ON_DEATH, SHOT_TIME
from wolfmoot.rules.classic.sheriff import Succession
from wolfmoot.rules.classic.victory import judge
from wolfmoot.rules.core.events import Death, Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.settings import NIGHT
from wolfmoot.rules.core.types import PASS, RoleId, Seat, places
from wolfmoot.structs import replace

_NO_SHOT = "shoot-none"


class Fell(Event, frozen=True, tag="fell"):
    """These seats are now dead. It follows the event that tells how they died."""

    quiet = True
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.dead += self.seats


class Followed(Event, frozen=True, tag="followed"):
    """These seats die together with one whose death by day has just been told."""

    seats: tuple[Seat, ...]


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


class Disarmed(Event, frozen=True, tag="disarmed"):
    """Told in private to a shooter who has no shot, and would otherwise wait for a button."""

    poisoned: bool = True


class ShotFired(Event, frozen=True, tag="shot_fired"):
    seat: Seat
    role: RoleId
    target: Seat

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = self.role


def die(play: ClassicPlay, *, at_dawn: bool = False) -> None:
    """Kill every seat that is doomed, with those whom they bring along, all at once.

    Unless that decides the game, last words, shots and the badge's handover come next.
    """
    first = {seat: play.notes.dooms[seat] for seat in doomed(play)}
    deaths = with_followers(play, first)
    dying = tuple(deaths)
    for seat, cause in deaths.items():
        doom(play, seat, cause)
    if followers := tuple(seat for seat in dying if seat not in first):
        play.announce(Followed(followers))
    play.announce(Fell(dying))
    for seat, role in roles_at(play, dying):
        if play[REVEAL_ON_DEATH] and seat not in play.notes.shown:
            show(play, seat)
            play.announce(Unmasked(seat, role.id))
    bury(play, dying)
    judge(play)
    if play.state.ending:
        return
    for seat in dying:
        play.confide(seat, Perished())
    first_dawn = at_dawn and play.state.day == 1
    speakers = tuple(seat for seat in dying if first_dawn or deaths[seat].last_words)
    # By day the table knows each cause, and need not wait where that allows no shot.
    play.push(
        *([LastWords(speakers)] if speakers else []),
        *(Hush(seat) for seat in dying if at_dawn or deaths[seat].shot),
        *(Succession(seat) for seat in dying),
    )


def with_followers(play: ClassicPlay, deaths: dict[Seat, Cause]) -> dict[Seat, Cause]:
    """These deaths and all that they bring, in seat order.

    A victim of the night is not brought early, and dies at dawn of its own cause.
    """
    deaths, pending = dict(deaths), sorted(deaths)
    while pending:
        dying = pending.pop(0)
        for seat, role in roles_at(play, play.state.seats):
            for other, cause in role.brings(play, seat, dying, deaths[dying]).items():
                gone = other in deaths or other in play.state.dead or other in play.notes.overnight
                if not gone and not role_of(play, other).survives(play, other, None):
                    deaths[other] = cause
                    pending.append(other)
    return dict(sorted(deaths.items()))


def bury(play: ClassicPlay, dying: tuple[Seat, ...]) -> None:
    """Count doomed seats as dead, take their offers away, and let the living react."""
    state, causes = play.state, play.notes.dooms
    night = play.notes.overnight
    deaths = tuple(Death(s, state.day, causes[s].name, night.get(s) == causes[s]) for s in dying)
    play.state = replace(state, dead=state.dead + dying, deaths=state.deaths + deaths)
    play.withdraw(*(q for q in state.questions if q.deadline is None and q.seats[0] in dying))
    for dead in dying:
        for seat, role in roles_at(play, play.state.alive):
            role.witnesses(play, seat, dead, causes[dead])


class LastWords(Round, frozen=True, tag="last_words"):
    sort = "last-words"
    kind = "last_words"
    time = LAST_WORDS_TIME


class Hush(ClassicStep, frozen=True, tag="hush"):
    """The pause for a dead player's shot. It looks the same whether or not one is possible."""

    seat: Seat

    def begin(self, play: ClassicPlay) -> None:
        if not self._might_shoot(play):
            return
        seat = self.seat
        play.announce(Hushed(seat))
        play.keep_secret(5, 15, full=play[SHOT_TIME])
        # A victim of the night can be killed again before dawn, and keeps the night's cause here.
        cause = play.notes.overnight.get(seat, play.notes.dooms[seat])
        if role_of(play, seat).has_shot(play, seat):
            if cause.shot:
                targets = [*places(play.state.alive), PASS]
                play.ask("shoot", [seat], targets, where="private", time=SHOT_TIME)
                return
            play.confide(seat, Disarmed(poisoned=cause == POISON))
        # Anyone may be slow to hold fire, so a long hush does not point to a shooter.
        if play[NIGHT] == "masked":
            play.ask("shoot", [seat], [PASS], where="private", time=SHOT_TIME, topic=_NO_SHOT)

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if target := choice_of(question).target:
            doom(play, target, SHOT)
        elif question.topic != _NO_SHOT:
            play.log("hold-fire", self.seat, roles=[role_of(play, self.seat).id])

    def end(self, play: ClassicPlay) -> None:
        for target in doomed(play):
            show(play, self.seat)
            play.announce(ShotFired(self.seat, role_of(play, self.seat).id, target))
            die(play)

    def _might_shoot(self, play: ClassicPlay) -> bool:
        """Whether the seat could be a shooter, going by the deck and the roles shown."""
        shown = play.notes.shown
        unseen = (seat for seat in play.state.seats if seat not in shown)
        could_be = [self.seat] if self.seat in shown else unseen
        return any(role.could_shoot(play.state.deal) for _, role in roles_at(play, could_be))
