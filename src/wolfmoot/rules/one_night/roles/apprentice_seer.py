"""The apprentice seer may look at one centre card."""

from wolfmoot.rules.core.types import CENTRE
from wolfmoot.rules.one_night.role import Onlooker
from wolfmoot.rules.one_night.waking import Waking


class ApprenticeSeer(Onlooker):
    id = "apprentice_seer"
    extra = True

    def wake(self, waking: Waking) -> None:
        waking.offer("look", CENTRE)
