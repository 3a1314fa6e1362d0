"""The sheriff's badge: what it gives its holder, and how it is handed on."""

from typing import Final

from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep, voters
from wolfmoot.rules.classic.role import choice_of
from wolfmoot.rules.classic.settings import BADGE_TIME, DIRECTION_TIME, SPEECH_ORDER
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import PASS, Seat
from wolfmoot.structs import replace

SHERIFF_VOTE = 1.5
BADGE: Final = "badge"
DIRECTION: Final = "direction"
UP: Final = "up"
DOWN: Final = "down"


class SheriffAsked(Event, frozen=True, tag="sheriff_asked"):
    """The table waits for the sheriff to decide something."""

    quiet = True
    topic: str

    def mark(self, scene: Scene) -> None:
        scene.phase = self.topic


class BadgePassed(Event, frozen=True, tag="badge_passed"):
    seat: Seat
    heir: Seat | None
    """The new sheriff, or None if the badge was destroyed."""

    def mark(self, scene: Scene) -> None:
        pin_badge(scene, self.heir)


def pin_badge(scene: Scene, holder: Seat | None) -> None:
    if holder:
        scene.badges["sheriff"] = (holder,)
    else:
        del scene.badges["sheriff"]


class Succession(ClassicStep, frozen=True, tag="succession"):
    """Has a seat hand on the sheriff's badge, if it holds it."""

    seat: Seat

    def begin(self, play: ClassicPlay) -> None:
        if play.notes.sheriff == self.seat:
            play.announce(SheriffAsked(BADGE))
            ask_heir(play, self.seat)

    def closed(self, play: ClassicPlay, question: Question) -> None:
        hand_over(play, question)


def ask_direction(play: ClassicPlay, sheriff: Seat) -> None:
    play.announce(SheriffAsked(DIRECTION))
    firsts: dict[str, Seat] = {way: speaking_order(play, sheriff, way)[0] for way in (UP, DOWN)}
    play.ask(
        DIRECTION,
        [sheriff],
        firsts,
        where="table",
        time=DIRECTION_TIME,
        default=(UP,),
        named=firsts,
    )


def speaking_order(play: ClassicPlay, sheriff: Seat, way: str) -> tuple[Seat, ...]:
    """The living, going that way round, with the sheriff last."""
    ring = going_round(play, starting_victim(play) or sheriff, way)
    return *(seat for seat in ring if seat != sheriff), sheriff


def starting_victim(play: ClassicPlay) -> Seat | None:
    """The night's one victim, if today's speeches start beside that seat."""
    victims = list(play.notes.overnight)
    return victims[0] if len(victims) == 1 and play[SPEECH_ORDER] == "from_dead" else None


def going_round(play: ClassicPlay, start: Seat, way: str) -> tuple[Seat, ...]:
    """The living, from the one beside `start` and that way round."""
    sign = 1 if way == UP else -1
    return tuple(
        sorted(play.state.alive, key=lambda s: (sign * (s - start) - 1) % play.state.players)
    )


def ask_heir(play: ClassicPlay, sheriff: Seat) -> None:
    play.notes = replace(play.notes, sheriff=None)
    play.ask(BADGE, [sheriff], [*voters(play), PASS], where="table", time=BADGE_TIME)


def hand_over(play: ClassicPlay, question: Question) -> None:
    choice = choice_of(question)
    play.notes = replace(play.notes, sheriff=choice.target)
    play.announce(BadgePassed(choice.seat, choice.target))
