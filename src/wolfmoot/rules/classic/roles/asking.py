"""The night's usual questions: pick a player, or pass if that is allowed."""

from collections.abc import Callable, Iterable

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import PASS, Seat


class LastPick(Mark, frozen=True, tag="last_pick"):
    """Whom the source picked, and may not pick on the next night."""


def may_pick(play: ClassicPlay, kind: str, seat: Seat, among: Iterable[Seat] = ()) -> None:
    """Ask for a seat or a pass: any other living seat unless `among` says, but last night's."""
    barred = play.holders(LastPick, seat)
    seats = [other for other in among or play.others(seat) if other not in barred]
    play.ask(kind, [seat], [*seats, PASS], where="private", time=NIGHT_TIME, about=barred)


def must_pick(
    play: ClassicPlay, kind: str, seat: Seat, *, topic: str = "", about: Iterable[Seat] = ()
) -> None:
    """Ask for another living seat. One is drawn if time runs out."""
    others = play.others(seat)
    drawn = (str(play.chance(kind, seat).pick(others)),)
    play.ask(
        kind,
        [seat],
        others,
        where="private",
        time=NIGHT_TIME,
        topic=topic,
        default=drawn,
        about=about,
    )


def record_pick(
    play: ClassicPlay, choice: Choice, act: str, told: Callable[[int, Seat], Event]
) -> Seat | None:
    """Log a pick as `act`, or a pass as `<act>-nobody`. Returns the pick, once its maker is told.

    `told` makes that event from the night and the target.
    """
    if choice.target:
        play.confide(choice.seat, told(play.state.day, choice.target))
        play.log(act, choice.seat, choice.target)
    else:
        play.log(f"{act}-nobody", choice.seat)
    return choice.target


def bar_tomorrow(play: ClassicPlay, seat: Seat, target: Seat) -> None:
    play.mark(LastPick(target, seat, until=play.state.day + 1))
