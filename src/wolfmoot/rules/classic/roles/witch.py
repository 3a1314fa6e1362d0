"""The witch has one antidote and one poison, and uses at most one of them a night."""

from collections.abc import Iterator
from typing import Final

from wolfmoot.rules.classic.causes import POISON
from wolfmoot.rules.classic.intents import Harm, Intent, Protect
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave
from wolfmoot.rules.classic.settings import WITCH_SELF_SAVE
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import PASS, Place, Seat

SAVE: Final = "save"

# Her question's sentence, by whether she can save and whether she can poison.
_TOPICS = {
    (True, True): "potion",
    (True, False): "potion-save",
    (False, True): "potion-poison",
    (False, False): "potion-none",
}


class AttackSeen(Event, frozen=True, tag="attack_seen"):
    night: int
    victim: Seat | None

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.victim), "attacked"),) if self.victim else ()


class SelfSaveBarred(Event, frozen=True, tag="self_save_barred"):
    fleeting = True


class Saved(Event, frozen=True, tag="saved"):
    night: int
    target: Seat


class Poisoned(Event, frozen=True, tag="poisoned"):
    night: int
    target: Seat


class AntidoteSpent(Mark, frozen=True, tag="antidote_spent"):
    pass


class PoisonSpent(Mark, frozen=True, tag="poison_spent"):
    pass


class Witch(ClassicRole):
    id = "witch"
    side = "god"
    wakes = Wave.AFTER_PACK
    asks = ("potion",)
    learns = (AttackSeen,)

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        ask_potion(play, seat, has_antidote=not play.marks(AntidoteSpent, seat))

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        seat = choice.seat
        if choice.answer == (SAVE,) and (victim := play.notes.attacked):
            play.mark(AntidoteSpent(victim, seat))
            play.confide(seat, Saved(play.state.day, victim))
            play.log(SAVE, seat, victim)
            yield Protect(source=seat, target=victim)
        elif target := choice.target:
            play.mark(PoisonSpent(target, seat))
            play.confide(seat, Poisoned(play.state.day, target))
            play.log("poison", seat, target)
            yield Harm(POISON, "poison", source=seat, target=target)
        else:
            play.log("no-potion", seat)


def ask_potion(play: ClassicPlay, seat: Seat, *, has_antidote: bool) -> None:
    has_poison = not play.marks(PoisonSpent, seat)
    if not (has_antidote or has_poison):
        return
    patient = _tell_of_attack(play, seat) if has_antidote else None
    targets = play.others(seat) if has_poison else ()
    play.ask(
        "potion",
        [seat],
        [*([SAVE] if patient else []), *targets, PASS],
        where="private",
        time=NIGHT_TIME,
        topic=_TOPICS[bool(patient), has_poison],
        about=[patient] if patient else [],
        confirm=targets,
    )


def _tell_of_attack(play: ClassicPlay, witch: Seat) -> Seat | None:
    """Tell her who was attacked. Returns that seat, if she may save it."""
    night, victim, rule = play.state.day, play.notes.attacked, play[WITCH_SELF_SAVE]
    play.confide(witch, AttackSeen(night, victim))
    if victim == witch and not (rule == "always" or (rule == "first_night" and night == 1)):
        play.confide(witch, SelfSaveBarred())
        return None
    return victim
