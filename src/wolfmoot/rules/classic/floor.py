"""Taking turns to speak."""

from typing import ClassVar, Literal

from wolfmoot.rules.classic.notes import ClassicPlay, ClassicStep
from wolfmoot.rules.classic.settings import SPEECH_TIME
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.settings import Setting
from wolfmoot.rules.core.types import DISCUSS, Seat

Sort = Literal["speech", "plea", "last-words", "campaign"]
"""An ordinary speech, a defence in a run-off, last words, or a candidate's speech."""


class FloorGiven(Event, frozen=True, tag="floor_given"):
    quiet = True
    seat: Seat
    sort: Sort

    def mark(self, scene: Scene) -> None:
        scene.phase = self.sort


class Round(ClassicStep, frozen=True):
    """A round of speeches, by each seat of `order` in turn. Offers lapse with the last speech."""

    order: tuple[Seat, ...]

    sort: ClassVar[Sort]
    kind: ClassVar[str] = "speak"
    time: ClassVar[Setting[int]] = SPEECH_TIME

    def begin(self, play: ClassicPlay) -> None:
        self._call_first(play, self.order)

    def closed(self, play: ClassicPlay, question: Question) -> None:
        self._call_first(play, self.order[self.order.index(question.seats[0]) + 1 :])

    def speaks(self, play: ClassicPlay, seat: Seat) -> bool:
        """Whether a seat in the order still has its turn."""
        return True

    def skip_lost_turn(self, play: ClassicPlay) -> None:
        """Go on to the next speaker if the present one no longer has a turn."""
        if (floor := play.state.floor) and not self.speaks(play, floor.seats[0]):
            play.withdraw(floor)
            self.closed(play, floor)

    def _call_first(self, play: ClassicPlay, seats: tuple[Seat, ...]) -> None:
        if speaker := next((seat for seat in seats if self.speaks(play, seat)), None):
            play.announce(FloorGiven(speaker, self.sort))
            play.give_floor(self.kind, speaker, self.time, self.sort)
        else:
            stop_speeches(play)


def stop_speeches(play: ClassicPlay) -> None:
    """End the speech or discussion, and withdraw every offer. Any other question is waited for."""
    questions = play.state.questions
    play.withdraw(*(q for q in questions if q.floor or q.kind == DISCUSS or q.deadline is None))
