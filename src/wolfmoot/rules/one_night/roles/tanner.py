"""The tanner plays alone, and wins by dying."""

from wolfmoot.rules.one_night.role import TANNER, NightRole


class Tanner(NightRole):
    id = "tanner"
    team = TANNER
