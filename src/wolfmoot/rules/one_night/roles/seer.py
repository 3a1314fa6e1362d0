"""The seer may look at another player's card, or at two centre cards."""

from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import CENTRE
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class Seer(NightRole):
    id = "seer"

    def wake(self, turn: Turn) -> None:
        turn.offer("see", [*turn.targets, *CENTRE], paired=CENTRE)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.show(*answer)

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.log_look(*answer)
