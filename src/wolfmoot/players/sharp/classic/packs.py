"""Every pack that could have been dealt: at most 792, so all of them are counted."""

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

    Row 0 is nobody, and all zeros.
    """

    def __init__(self, players: int, wolves: int) -> None:
        packs = list(combinations(range(1, players + 1), wolves))
        self.players, self.size = players, wolves
        self.wolf: Array = np.array(
            [[seat in pack for pack in packs] for seat in range(players + 1)], dtype=float
        )
        self.good: Array = 1 - self.wolf
        self.good[0] = 0

    def marks(self, seats: Iterable[Seat]) -> Array:
        """One number for each seat: 1 for these and 0 for the rest."""
        marks = np.zeros(len(self.wolf))
        marks[list(seats)] = 1
        return marks

    def either(self, seat: Seat, if_wolf: Array | float, if_good: Array | float) -> Array:
        return np.where(self.wolf[seat], if_wolf, if_good)


@cache
def _packs(players: int, wolves: int) -> Packs:
    return Packs(players, wolves)


def packs_of(story: Story) -> Packs:
    return _packs(story.players, story.wolves)
