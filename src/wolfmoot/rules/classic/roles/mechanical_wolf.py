"""The mechanical wolf is a lone wolf who learns a player's role, and then has its power."""

from collections.abc import Collection, Iterator
from typing import Final

from wolfmoot.rules.classic.causes import ATTACK
from wolfmoot.rules.classic.intents import Harm, Intent, Look, Protect
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import ROLES, Choice, ClassicRole, Wave
from wolfmoot.rules.classic.roles.asking import may_pick, must_pick, record_pick
from wolfmoot.rules.classic.roles.guard import Guard
from wolfmoot.rules.classic.roles.psychic import Psychic
from wolfmoot.rules.classic.roles.seer import Seer
from wolfmoot.rules.classic.roles.werewolf import LoneWolf
from wolfmoot.rules.classic.roles.witch import Witch, ask_potion
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.structs import replace

_COPIED = (Seer, Psychic, Guard)
"""The roles whose night he has whole. Of the witch's he has the poison."""
STRIKE: Final = "strike"


class Learned(Event, frozen=True, tag="learned"):
    target: Seat
    role: RoleId
    power: str = ""
    """The kind of prompt that the role gives him, or `none`."""

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.target), self.role),)


class Struck(Event, frozen=True, tag="struck"):
    night: int
    target: Seat


class Lesson(Mark, frozen=True, tag="lesson"):
    pass


class StrikeSpent(Mark, frozen=True, tag="strike_spent"):
    pass


class MechanicalWolf(LoneWolf):
    id = "mechanical_wolf"
    wakes = Wave.BEFORE_PACK
    asks = ("learn", STRIKE, *(kind for role in (*_COPIED, Witch) for kind in role.asks))
    learns = (Learned, *(event for role in _COPIED for event in role.learns))
    extra = True

    def wave(self, night: int) -> Wave:
        return Wave.BEFORE_PACK if night == 1 else Wave.WITH_PACK

    def could_shoot(self, deck: Collection[RoleId]) -> bool:
        return any(ROLES[role].shoots for role in deck)

    def has_shot(self, play: ClassicPlay, seat: Seat) -> bool:
        return play.state.day > 1 and _learned(play, seat).shoots

    def inspected_as(self, play: ClassicPlay, seat: Seat) -> RoleId:
        return _learned(play, seat).id

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        if play.state.day == 1:
            must_pick(play, "learn", seat)
            return
        role = _learned(play, seat)
        if isinstance(role, _COPIED):
            role.wake(play, seat)
        elif isinstance(role, Witch):
            ask_potion(play, seat, has_antidote=False)
        elif _power(role) == STRIKE and _may_strike(play, seat):
            may_pick(play, STRIKE, seat)

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
        if choice.kind == "learn":
            _learn(play, choice.seat, *choice.targets)
        elif choice.kind == STRIKE:
            yield from _strike(play, choice)
        else:
            for intent in _learned(play, choice.seat).chose(play, choice):
                if isinstance(intent, Protect):
                    yield replace(intent, stops=("attack", "poison"), clashes=False)
                else:
                    yield intent

    def sees(self, play: ClassicPlay, look: Look) -> None:
        _learned(play, look.source).sees(play, look)


def _learned(play: ClassicPlay, seat: Seat) -> ClassicRole:
    (teacher,) = play.holders(Lesson, seat)
    return ROLES[play.dealt(teacher)]


def _power(role: ClassicRole) -> str:
    if isinstance(role, (*_COPIED, Witch)):
        return role.asks[0]
    return "shoot" if role.shoots else STRIKE if role.side == "wolf" else "none"


def _learn(play: ClassicPlay, seat: Seat, target: Seat) -> None:
    play.mark(Lesson(target, seat))
    play.confide(seat, Learned(target, play.dealt(target), _power(_learned(play, seat))))
    play.log("learn", seat, target, roles=[play.dealt(target)])


def _may_strike(play: ClassicPlay, seat: Seat) -> bool:
    return seat in play.state.den and not play.marks(StrikeSpent, seat)


def _strike(play: ClassicPlay, choice: Choice) -> Iterator[Intent]:
    if target := record_pick(play, choice, "strike", Struck):
        play.mark(StrikeSpent(target, choice.seat))
        yield Harm(ATTACK, "attack", source=choice.seat, target=target)
