"""The night: its stages, in each of which all are asked at once and then acted for in order."""

from collections.abc import Iterator

from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.state import Step
from wolfmoot.rules.core.types import RoleId
from wolfmoot.rules.one_night.cards import Cards
from wolfmoot.rules.one_night.day import Execution, Morning
from wolfmoot.rules.one_night.events import Shielded, WakeOrder
from wolfmoot.rules.one_night.notes import NightNotes
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.roles import ROLES, STAGES, WAKERS
from wolfmoot.rules.one_night.waking import Waking, asker
from wolfmoot.structs import replace

_MASK_SECONDS = (5, 15)


class Dusk(Step[NightNotes], frozen=True, tag="one_night_dusk"):
    dark = True

    def begin(self, play: Play[NightNotes]) -> None:
        play.notes = replace(play.notes, cards=Cards(play.state.deal))
        play.nightfall()
        if order := tuple(role.id for role in WAKERS if _in_deck(play, role)):
            play.announce(WakeOrder(order))
        *early, last = (Stage(number) for number in range(len(STAGES)))
        play.plan(*early, ShowShields(), last, Morning(), Execution())


class Stage(Step[NightNotes], frozen=True, tag="one_night_stage"):
    """A part of the night whose roles are asked at once, then acted for in order.

    Nothing is announced here, so the table's events never depend on who was awake.
    """

    dark = True
    number: int

    def begin(self, play: Play[NightNotes]) -> None:
        if clocks := [role.clocks for role in STAGES[self.number] if _in_deck(play, role)]:
            play.keep_secret(*_MASK_SECONDS, full=max(clocks) * play[NIGHT_TIME])
        for waking in self._wakings(play):
            waking.begin()

    def closed(self, play: Play[NightNotes], question: Question) -> None:
        Waking(play, ROLES, question.seats[0], ROLES[asker(question)]).hear(question)

    def end(self, play: Play[NightNotes]) -> None:
        for waking in self._wakings(play):
            waking.finish()

    def _wakings(self, play: Play[NightNotes]) -> Iterator[Waking]:
        """The stage's turns, in night order. Whoever copied a role follows those dealt it."""
        dealt = [(seat, play.dealt(seat)) for seat in play.state.seats]
        for role in STAGES[self.number]:
            copied = play.notes.copied.items() if role.waits else ()
            for seat, card in (*dealt, *copied):
                if _wakes(card, role):
                    yield Waking(play, ROLES, seat, role)


class ShowShields(Step[NightNotes], frozen=True, tag="one_night_shields"):
    """Announces the shields together, since the moment of one would tell who placed it."""

    dark = True

    def begin(self, play: Play[NightNotes]) -> None:
        if play.notes.shielded:
            play.announce(Shielded(play.notes.shielded))


def _wakes(card: RoleId, role: NightRole) -> bool:
    return role.id in (card, ROLES[card].wakes_as)


def _in_deck(play: Play[NightNotes], role: NightRole) -> bool:
    return any(_wakes(card, role) for card in play.state.deal)
