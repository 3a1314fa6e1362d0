"""The apprentice seer may look at one centre card."""

from wolfmoot.rules.core.words import CENTRE
from wolfmoot.rules.one_night.role import Onlooker
from wolfmoot.rules.one_night.turn import Turn


class ApprenticeSeer(Onlooker):
    id = "apprentice_seer"
    extra = True

    def wake(self, turn: Turn) -> None:
        turn.offer("look", CENTRE)
