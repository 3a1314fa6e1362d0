"""The villager sleeps through the night."""

from wolfmoot.rules.one_night.role import NightRole


class Villager(NightRole):
    id = "villager"
    most = 3
