"""The mystic wolf is a werewolf who may also look at another player's card."""

from wolfmoot.rules.one_night.role import WOLVES, Onlooker
from wolfmoot.rules.one_night.waking import Waking


class MysticWolf(Onlooker):
    id = "mystic_wolf"
    team = WOLVES
    extra = True
    wolf = True
    wakes_as = "werewolf"

    def wake(self, waking: Waking) -> None:
        waking.offer("look", waking.targets)
