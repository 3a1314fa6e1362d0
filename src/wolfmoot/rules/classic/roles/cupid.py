"""Cupid binds two lovers, who die together. A wolf and a good player make a team with him."""

from collections.abc import Iterable
from typing import Final

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import Intent
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import (
    GOOD,
    ROLES,
    WOLVES,
    Choice,
    ClassicRole,
    Reasons,
    Team,
    Wave,
)
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.state import Mark, Room
from wolfmoot.rules.core.types import Place, Seat

LOVERS: Final = "lovers"
"""The name of their room, and of their team if they have one."""
HEARTBREAK = Cause("heartbreak", shot=False)


class Bound(Event, frozen=True, tag="bound"):
    seats: tuple[Seat, ...]


class InLove(Event, frozen=True, tag="in_love"):
    lover: Seat

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.lover), "lover"),)


class Allied(Event, frozen=True, tag="allied"):
    """Told to the lovers and to cupid, if they are a team of their own."""

    new_team = LOVERS


class Love(Mark, frozen=True, tag="love"):
    pass


class Cupid(ClassicRole):
    id = "cupid"
    team = "couple"
    side = "villager"
    wakes = Wave.BEFORE_PACK
    wakes_once = True
    asks = ("bind",)
    tells = (InLove, Allied)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        alive = play.state.alive
        drawn = tuple(map(str, sorted(play.chance("bind").shuffled(alive)[:2])))
        play.ask(
            "bind", [seat], alive, where="private", time=NIGHT_TIME, paired=alive, default=drawn
        )

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterable[Intent]:
        play.mark(*(Love(lover, choice.seat) for lover in choice.targets))
        play.confide(choice.seat, Bound(choice.targets))
        play.log("bind", choice.seat, *choice.targets)
        return ()

    def informs(self, play: ClassicPlay, seat: Seat) -> None:
        if play.state.day > 1:
            return
        one, two = lovers = play.holders(Love, seat)
        play.open_room(Room(LOVERS, lovers, by_day=False))
        play.confide(one, InLove(two))
        play.confide(two, InLove(one))
        if team := self.founds(play, seat):
            for member in team.seats:
                play.confide(member, Allied())

    def brings(self, play: ClassicPlay, seat: Seat, dying: Seat, cause: Cause) -> dict[Seat, Cause]:
        lovers = play.holders(Love, seat)
        return dict.fromkeys(lovers, HEARTBREAK) if dying in lovers else {}

    def plays_for(self, play: ClassicPlay, seat: Seat) -> str:
        return WOLVES if all(_dealt_wolves(play, seat)) else GOOD

    def founds(self, play: ClassicPlay, seat: Seat) -> Team | None:
        if len(set(_dealt_wolves(play, seat))) < 2:
            return None
        lovers, alive = {*play.holders(Love, seat)}, {*play.state.alive}
        team, together = lovers | {seat}, lovers <= alive
        why = Reasons("lovers-alone", "lovers-outlived") if together and alive <= team else None
        # One whose death is put off can outlive the other, and must not win for a side meanwhile.
        holds_out = bool(lovers & alive)
        return Team(LOVERS, why, tuple(sorted(team)), holds_out=holds_out, lost="lovers-dead")


def _dealt_wolves(play: ClassicPlay, cupid: Seat) -> list[bool]:
    """Whether each lover was dealt a wolf. A team that changed later would betray why."""
    return [ROLES[play.dealt(lover)].side == "wolf" for lover in play.holders(Love, cupid)]
