"""The odds on every pack and on who holds each god's role, from a story and a seat's own secrets.

The caches only save work: the seats of one table share most of it, and so do a seat's turns.
"""

from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from wolfmoot.players.sharp.classic import testimony
from wolfmoot.players.sharp.classic.conduct import WOLF_ATTACKED, Conduct, blank
from wolfmoot.players.sharp.classic.packs import Array, Packs, packs_of
from wolfmoot.players.sharp.classic.story import NightOutcome, Poll, Story
from wolfmoot.players.sharp.classic.testimony import Testimony
from wolfmoot.rules.core.types import RoleId, Seat

_UNTHINKABLE = 1e-40
"""The weight of an impossible pack.

It is not zero, so that a wolf can still reason from a pretence that the facts have ruled out.
"""


class Secrets(NamedTuple):
    """What one seat knows beyond the story, or pretends to."""

    seat: Seat = 0
    role: RoleId = ""
    sides: tuple[tuple[Seat, bool], ...] = ()
    """Seats known to be wolves, or not to be."""
    attacked: tuple[Seat, ...] = ()


class Belief:
    def __init__(self, story: Story, evidence: Testimony, secrets: Secrets) -> None:
        self._packs = packs = packs_of(story)
        weight = evidence.weight
        for seat, wolf in secrets.sides:
            weight = weight * np.maximum((packs.wolf if wolf else packs.good)[seat], _UNTHINKABLE)
        for seat in secrets.attacked:
            weight = weight * packs.either(seat, WOLF_ATTACKED, 1)
        self._holders = {}
        mine = packs.marks([secrets.seat])
        others = 1 - mine
        for role, (quiet, holders) in evidence.holders.items():
            allowed = quiet * (mine if role == secrets.role else others)
            total = allowed @ holders + _UNTHINKABLE
            self._holders[role] = allowed, holders, total
            weight = weight * total
        self.weight: Array = weight / weight.sum()
        """The probability of each possible pack."""
        self.wolf: Array = packs.wolf @ self.weight
        """By seat: the chance that it is a wolf."""

    def holds(self, role: RoleId) -> Array:
        """By seat: the chance that it has this god's role."""
        if role not in self._holders:
            return np.zeros_like(self.wolf)
        allowed, holders, total = self._holders[role]
        chances: Array = allowed * (holders @ (self.weight / total))
        return chances

    @cached_property
    def god(self) -> Array:
        total = sum(map(self.holds, self._holders), np.zeros_like(self.wolf))
        return np.minimum(total, 1 - self.wolf)

    def if_good(self, seat: Seat) -> Array:
        """By seat: the chance that it is a wolf, if this one turned out not to be."""
        weight = self.weight * self._packs.good[seat] + _UNTHINKABLE
        odds: Array = self._packs.wolf @ weight / weight.sum()
        return odds

    def lead_at_most(self, alive: list[Seat], lead: int) -> float:
        """The chance that the living good outnumber the living wolves by no more than this."""
        wolves = self._packs.marks(alive) @ self._packs.wolf
        return float(self.weight @ (len(alive) - 2 * wolves <= lead))


@lru_cache(maxsize=64)
def believe(story: Story, secrets: Secrets) -> Belief:
    return Belief(story, _evidence(story.bare, conduct_of(story)), secrets)


def conduct_of(story: Story) -> Conduct:
    return reduce(_judge, story.rounds, blank(packs_of(story)))


@lru_cache(maxsize=32)
def _evidence(story: Story, conduct: Conduct) -> Testimony:
    packs = packs_of(story)
    weight, holders = testimony.weigh(story, packs)
    weight = weight * conduct.weight
    for seat in story.struck:
        weight = weight * packs.either(seat, WOLF_ATTACKED, 1)
    weight = (
        weight
        / weight.max()
        * _possible(packs, story.proven, story.dead, story.tolls, story.wolf_win)
    )
    return Testimony(weight / weight.max(), holders)


@lru_cache(maxsize=1024)
def _judge(earlier: Conduct, latest: Poll | NightOutcome) -> Conduct:
    """Add a vote or a night to the evidence, judged by what the table believed just before it."""
    story = latest.before
    belief = Belief(story, _evidence(story, earlier), Secrets())
    if isinstance(latest, Poll):
        return earlier.after_poll(latest, belief.weight, belief.god)
    return earlier.after_night(latest, belief.weight)


@lru_cache(maxsize=64)
def _possible(
    packs: Packs,
    proven: tuple[tuple[Seat, bool], ...],
    dead: tuple[Seat, ...],
    tolls: tuple[int, ...],
    wolf_win: str,
) -> Array:
    """Rules out the packs that a shown role contradicts, or that would have ended the game."""
    possible = np.ones(packs.wolf.shape[1], dtype=bool)
    for seat, wolf in proven:
        possible &= packs.wolf[seat] == wolf
    for toll in tolls:
        wolves = packs.size - packs.marks(dead[:toll]) @ packs.wolf
        # A side rule leaves the good at least a god and a villager.
        fewest = wolves + 1 if wolf_win == "side_or_parity" else 2 if wolf_win == "side" else 1
        possible &= (wolves > 0) & (packs.players - toll - wolves >= fewest)
    return np.maximum(possible, _UNTHINKABLE)
