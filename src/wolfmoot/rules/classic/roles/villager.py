"""The villager speaks and votes, and has no power."""

from wolfmoot.rules.classic.role import ClassicRole


class Villager(ClassicRole):
    id = "villager"
    side = "villager"
    most = 10
