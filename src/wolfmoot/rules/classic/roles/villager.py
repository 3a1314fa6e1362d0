"""The villager has a voice and a vote, and nothing else."""

from wolfmoot.rules.classic.role import ClassicRole


class Villager(ClassicRole):
    id = "villager"
    side = "villager"
    most = 10
