"""The hunter is a god who shoots when he dies."""

from wolfmoot.rules.classic.role import ClassicRole


class Hunter(ClassicRole):
    id = "hunter"
    side = "god"
    shoots = True
    extra = True
