"""The seer may look at another player's card, or at two centre cards."""

from wolfmoot.rules.core.words import CENTRE
from wolfmoot.rules.one_night.role import Onlooker
from wolfmoot.rules.one_night.turn import Turn


class Seer(Onlooker):
    id = "seer"

    def wake(self, turn: Turn) -> None:
        turn.offer("see", [*turn.targets, *CENTRE], paired=CENTRE)
