"""The odds of every deal and night, given what one seat knows and all that has been said."""

from functools import lru_cache

import numpy as np

from wolfmoot.players.sharp.one_night.deal import Deal
from wolfmoot.players.sharp.one_night.hearing import Hearing
from wolfmoot.players.sharp.one_night.night import NightSimulation
from wolfmoot.players.sharp.one_night.public_facts import (
    CODE,
    IS_WOLF,
    ON_TEAM,
    Flags,
    PublicFacts,
    Spot,
)
from wolfmoot.players.sharp.one_night.story import Story
from wolfmoot.players.sharp.one_night.worlds import Worlds
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.one_night.role import WOLVES

_MOST_WORLDS = 170_000
"""The budget of worlds.

It is divided by the square of the cards in the deck, since a world costs about that to play out.
"""

_ACCUSES_PACK = 0.4
"""How much less often a wolf or minion points at a wolf they saw than at anyone else."""
_KNOWS_MORE = 3
"""The weight of a village idiot's suspicion: it is all that tells which way he moved the cards."""


class Belief:
    def __init__(self, hearing: Hearing, seat: Seat, own: Story) -> None:
        """Weigh the worlds. `own` is the seat's night: the true one, or one that it pretends to."""
        self.table = table = hearing.table
        stories = {**hearing.stories, seat: own._replace(certain=True)}
        self.worlds = worlds = _worlds(table, tuple(sorted(stories.items())))
        self.roles = np.take_along_axis(worlds.counts, worlds.origins[:, : table.players + 1], 1)
        """What each seat ends as."""
        self.wolves: Flags = IS_WOLF[self.roles]
        weights = worlds.weights.copy()
        for voter, target in hearing.votes.items():
            if voter == seat or voter in hearing.circle:
                continue
            acts = worlds.acts[:, voter]
            in_pack = ON_TEAM[WOLVES][acts] & ~worlds.honest[:, voter]
            weights[in_pack & IS_WOLF[worlds.acts[:, target]]] *= _ACCUSES_PACK
            if voter in hearing.claimants("village_idiot"):
                weights[worlds.honest[:, voter] & self.wolves[:, target]] *= _KNOWS_MORE
        self.weights = weights / weights.sum()

    def chance(self, that: Flags) -> float:
        return min(float(self.weights[that].sum()), 1)

    def suspicions(self) -> dict[Seat, float]:
        return {seat: self.chance(self.wolves[:, seat]) for seat in self.table.seats}

    def no_wolf(self) -> float:
        return self.chance(self.wolves.sum(axis=1) == 0)

    def on_team(self, seat: Seat, team: str) -> float:
        return self.chance(ON_TEAM[team][self.roles[:, seat]])

    def dealt(self, spot: Spot, role: RoleId) -> float:
        return self.chance(self.worlds.dealt[:, spot] == CODE[role])

    def ends_as(self, seat: Seat, role: RoleId) -> float:
        return self.chance(self.roles[:, seat] == CODE[role])

    def honest(self, seat: Seat) -> float:
        return self.chance(self.worlds.honest[:, seat])

    def origin(self, seat: Seat, *, of_wolf: bool = False) -> Spot:
        """Where the seat's card was most likely dealt, if need be supposing that it is a wolf."""
        weights = self.weights * (self.wolves[:, seat] + 1e-12) if of_wolf else self.weights
        return int(np.bincount(self.worlds.origins[:, seat], weights).argmax())


# Most messages change nobody's story, and a seat is asked again after each one.
@lru_cache(maxsize=32)
def _worlds(table: PublicFacts, stories: tuple[tuple[Seat, Story], ...]) -> Worlds:
    cards = len(table.deck)
    worlds, deal = Worlds(cards, _MOST_WORLDS // cards**2), Deal(table, dict(stories))
    deal.into(worlds)
    NightSimulation(worlds, table, dict(stories)).play()
    deal.correct(worlds)
    return worlds
