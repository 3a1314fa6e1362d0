"""Every set of seats that could be the wolves: at most 1,716, so all of them are counted."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from wolfmoot.players.sharp.classic.story import Story
from wolfmoot.rules.core.types import Seat

Array = NDArray[np.float64]


class Packs:
    """The possible packs as a matrix: `wolf[seat, pack]` is 1 if the pack holds the seat.

    A pack here has every wolf, lone ones too. Where a player can turn, the packs with one more
    wolf are those in which he has. Row 0 is nobody, and all zeros.
    """

    def __init__(self, players: int, wolves: int, turns: bool) -> None:
        sizes = range(wolves, wolves + turns + 1)
        packs = [pack for size in sizes for pack in combinations(range(1, players + 1), size)]
        self.players, self.size = players, wolves
        self.wolf: Array = np.array(
            [[seat in pack for pack in packs] for seat in range(players + 1)], dtype=float
        )
        self.good: Array = 1 - self.wolf
        self.good[0] = 0
        self.sizes: Array = self.wolf.sum(axis=0)
        self.turned: Array = self.sizes - wolves
        """By pack: 1 if one of it has turned."""
        self.late: Array = self.turned / self.sizes
        """By pack: the chance that any one of its wolves used to be good."""

    def marks(self, seats: Iterable[Seat]) -> Array:
        """One number for each seat: 1 for these and 0 for the rest."""
        marks = np.zeros(len(self.wolf))
        marks[list(seats)] = 1
        return marks

    def either(self, seat: Seat, if_wolf: Array | float, if_good: Array | float) -> Array:
        return np.where(self.wolf[seat], if_wolf, if_good)


@cache
def _packs(players: int, wolves: int, turns: bool) -> Packs:
    return Packs(players, wolves, turns)


def packs_of(story: Story) -> Packs:
    return _packs(story.players, story.facts.wolves, story.facts.turns)
