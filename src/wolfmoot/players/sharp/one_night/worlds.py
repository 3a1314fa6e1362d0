"""Weighted guesses at what happened: all of them while they can be counted, then a fair sample."""

import numpy as np

from wolfmoot.players.sharp.one_night.public_facts import Codes, Flags, Floats, Ints, Spot


class Worlds:
    """A weighted set of possible games. Each array has a row per world and a column per spot."""

    def __init__(self, spots: int, most: int) -> None:
        self._most = most
        # Fixed, so that the same knowledge always gives the same odds.
        self._random = np.random.default_rng(0)
        self._facts = np.zeros((1, 6, spots + 1), np.int8)
        self.weights: Floats = np.ones(1)
        self.exact = True
        self.origins[:] = np.arange(spots + 1)

    @property
    def dealt(self) -> Codes:
        return self._facts[:, 0]

    @property
    def acts(self) -> Codes:
        """The role that each seat acted as."""
        return self._facts[:, 1]

    @property
    def knows(self) -> Codes:
        """The role that each seat last knew as its own."""
        return self._facts[:, 2]

    @property
    def counts(self) -> Codes:
        """What the card that was dealt to each spot counts as."""
        return self._facts[:, 3]

    @property
    def origins(self) -> Codes:
        """Where the card that now lies at each spot was dealt."""
        return self._facts[:, 4]

    @property
    def honest(self) -> Flags:
        return self._facts[:, 5].view(np.bool_)

    @property
    def rows(self) -> Ints:
        return np.arange(len(self.weights))

    def face(self, spot: Spot | Ints) -> Codes:
        """The card that now lies at a spot, which may be another in each world."""
        rows = self.rows
        faces: Codes = self.dealt[rows, self.origins[rows, spot]]
        return faces

    def swap(self, one: Spot | Ints, other: Spot | Ints) -> None:
        rows, origins = self.rows, self.origins
        origins[rows, one], origins[rows, other] = origins[rows, other], origins[rows, one]

    def weigh(self, where: Flags, factor: float | Floats) -> None:
        self.weights *= np.where(where, factor, 1)

    def branch(self, odds: Floats) -> tuple[Ints, Ints]:
        """Split each world by the odds in its row. Returns each new world's parent and column."""
        weights = (self.weights[:, None] * odds).ravel()
        kept = np.flatnonzero(weights > 0)
        weights = weights[kept]
        if len(kept) > self._most:
            chosen, weights = self._thinned(weights)
            kept, self.exact = kept[chosen], False
        parents, columns = np.divmod(kept, odds.shape[1])
        self._facts, self.weights = self._facts.take(parents, axis=0), weights / weights.sum()
        return parents, columns

    def _thinned(self, weights: Floats) -> tuple[Ints, Floats]:
        """Keep the heavy worlds as they are, and let a sample of the light stand for the rest."""
        heavy = weights > weights.sum() / self._most
        for _ in range(2):
            heavy = weights > weights[~heavy].sum() / max(self._most - heavy.sum(), 1)
        kept, light = np.flatnonzero(heavy), np.flatnonzero(~heavy)
        room = max(self._most - len(kept), 1)
        drawn = light[sample(weights[light], room, self._random)]
        share = np.full(room, weights[light].sum() / room)
        return np.concatenate([kept, drawn]), np.concatenate([weights[kept], share])


def sample(weights: Floats, count: int, random: np.random.Generator) -> Ints:
    """Indices in proportion to their weights: one from each of `count` equal slices."""
    edges = weights.cumsum()
    points = (np.arange(count) + random.random(count)) * (edges[-1] / count)
    drawn: Ints = np.minimum(edges.searchsorted(points), len(weights) - 1)
    return drawn
