"""A day's one discussion, which `day_talk` can put in place of its speeches."""

from wolfmoot.rules.classic.floor import stop_speeches
from wolfmoot.rules.classic.notes import ClassicNotes, ClassicPlay
from wolfmoot.rules.classic.speeches import interrupt, make_offers
from wolfmoot.rules.core.discussion import Discussion
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import DISCUSS
from wolfmoot.structs import replace


class FreeTalkOpened(Event, frozen=True, tag="free_talk_opened"):
    quiet = True

    def mark(self, scene: Scene) -> None:
        scene.phase = "discussion"


class FreeTalk(Discussion[ClassicNotes], frozen=True, tag="free_talk"):
    skippable = True

    def begin(self, play: ClassicPlay) -> None:
        play.announce(FreeTalkOpened())
        self.open(play, "free-talk")
        make_offers(play, "day")

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.kind == DISCUSS:
            stop_speeches(play)
        else:
            interrupt(play, question)
            _go_on_without_the_dead(play)

    def call_vote(self, play: ClassicPlay) -> None:
        if play.state.discussion is None:
            super().call_vote(play)
        stop_speeches(play)


def _go_on_without_the_dead(play: ClassicPlay) -> None:
    if discussion := play.state.discussion:
        alive = play.state.alive
        answers = {seat: given for seat, given in discussion.answers.items() if seat in alive}
        discussion = replace(discussion, seats=alive, answers=answers)
        play.amend(discussion)
        if not discussion.waiting:
            stop_speeches(play)
