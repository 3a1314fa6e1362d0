"""The hunter is a god who shoots when he dies."""

from wolfmoot.rules.classic.roles.shooter import Shooter


class Hunter(Shooter):
    id = "hunter"
    side = "god"
    extra = True
