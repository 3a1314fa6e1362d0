"""The seer may look at another player's card, or at two centre cards."""

from wolfmoot.rules.core.types import CENTRE
from wolfmoot.rules.one_night.role import Onlooker
from wolfmoot.rules.one_night.waking import Waking


class Seer(Onlooker):
    id = "seer"

    def wake(self, waking: Waking) -> None:
        waking.offer("see", [*waking.targets, *CENTRE], paired=CENTRE)
