"""The apprentice seer may look at one centre card."""

from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import CENTRE
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class ApprenticeSeer(NightRole):
    id = "apprentice_seer"
    extra = True

    def wake(self, turn: Turn) -> None:
        turn.offer("look", CENTRE)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.show(*answer)

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.log_look(*answer)
