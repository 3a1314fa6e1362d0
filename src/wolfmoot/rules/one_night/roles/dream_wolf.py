"""The dream wolf sleeps through the night. The other wolves and the minion still learn of him."""

from wolfmoot.rules.one_night.role import WOLVES, NightRole


class DreamWolf(NightRole):
    id = "dream_wolf"
    team = WOLVES
    extra = True
    wolf = True
