"""The odds on every pack and on who holds each god's role, from a story and a seat's own secrets.

The caches only save work: the seats of one table share most of it, and so do a seat's turns.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache, reduce
from typing import NamedTuple

import numpy as np

from wolfmoot.players.facts import BIND
from wolfmoot.players.knowledge import Result
from wolfmoot.players.sharp.classic import testimony
from wolfmoot.players.sharp.classic.conduct import Conduct, blank
from wolfmoot.players.sharp.classic.packs import Array, Packs, packs_of
from wolfmoot.players.sharp.classic.results import by_holder, chance_of, wolf_attacked
from wolfmoot.players.sharp.classic.story import NightOutcome, Poll, Story
from wolfmoot.players.sharp.classic.testimony import Testimony
from wolfmoot.rules.classic.victory import fewest_good
from wolfmoot.rules.core.types import RoleId, Seat

_UNTHINKABLE = 1e-40
"""The weight of an impossible pack.

It is not zero, so that a wolf can still reason from a pretence that the facts have ruled out.
"""
_SLIP = 1e-12
"""The same for a holder of a role that an inspection contradicts."""
TURNS = 0.8
"""The chance that a wild child has outlived his model, once that is dead."""
HELD_OUT = 0.3
"""The chance that lovers are keeping alive a game that the wolves would have won."""
LAST_BREATH = 0.001
"""The same for one that the good would have won, which lasts only until the other lover dies."""
CHARMED = 3.0
"""How much likelier a wolf is to be followed into death, where lovers could explain it too."""


class Secrets(NamedTuple):
    """What one seat knows beyond the story, or pretends to."""

    seat: Seat = 0
    role: RoleId = ""
    sides: tuple[tuple[Seat, bool], ...] = ()
    """Seats known to be wolves, or not to be."""
    attacked: tuple[Seat, ...] = ()
    results: tuple[Result, ...] = ()
    couple: tuple[Seat, Seat, bool] | None = None
    """Two seats, and whether they were dealt the same side."""
    turned: bool | None = None
    """Whether the wild child has turned, if it knows."""


class Belief:
    def __init__(self, story: Story, evidence: Testimony, secrets: Secrets) -> None:
        self._packs = packs = packs_of(story)
        self._deck = deck = story.facts
        weight = evidence.weight
        for fits in _private(story, packs, secrets):
            weight = weight * np.maximum(fits, _UNTHINKABLE)
        seen = [result for result in secrets.results if result.role and not result.wolf]
        self._holders = {}
        mine = packs.marks([secrets.seat])
        others = 1 - mine
        for role, (quiet, claimed) in evidence.holders.items():
            allowed = quiet * (mine if role == secrets.role else others)
            holders = claimed
            for result in seen:
                holders = holders * by_holder(deck, packs, result, role, _SLIP)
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
            return np.zeros(len(self.wolf))
        allowed, holders, total = self._holders[role]
        chances: Array = allowed * (holders @ (self.weight / total))
        return chances

    @cached_property
    def god(self) -> Array:
        total = sum(map(self.holds, self._holders), np.zeros(len(self.wolf)))
        return np.minimum(total, 1 - self.wolf)

    @cached_property
    def seer(self) -> Array:
        """By seat: the chance that it is a god who looks at a player each night."""
        return sum(map(self.holds, self._deck.seers), np.zeros(len(self.wolf)))

    def if_good(self, seat: Seat) -> Array:
        """By seat: the chance that it is a wolf, if this one turned out not to be."""
        weight = self.weight * self._packs.good[seat] + _UNTHINKABLE
        odds: Array = self._packs.wolf @ weight / weight.sum()
        return odds

    def lead_at_most(self, alive: list[Seat], lead: int) -> float:
        """The chance that the living good outnumber the living wolves by no more than this."""
        wolves = self._packs.marks(alive) @ self._packs.wolf
        return float(self.weight @ (len(alive) - 2 * wolves <= lead))


def _private(story: Story, packs: Packs, secrets: Secrets) -> Iterator[Array]:
    """For each secret, how well each pack fits it."""
    for seat, wolf in secrets.sides:
        yield (packs.wolf if wolf else packs.good)[seat]
    for result in secrets.results:
        yield chance_of(story, packs, result)
    for seat in secrets.attacked:
        yield packs.either(seat, wolf_attacked(story.facts, packs), 1)
    if secrets.couple:
        one, two, alike = secrets.couple
        yield np.where((packs.wolf[one] == packs.wolf[two]) == alike, 1, packs.late)
    if secrets.turned is not None:
        yield packs.turned if secrets.turned else 1 - packs.turned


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
        weight = weight * packs.either(seat, wolf_attacked(story.facts, packs), 1)
    for seat in story.mourned:
        weight = weight * packs.either(seat, CHARMED, 1)
    facts = Story(
        story.deck,
        story.wolf_win,
        dead=story.dead,
        tolls=story.tolls,
        shown=story.shown,
        proven=story.proven,
        parted=story.parted,
    )
    weight = weight / weight.max() * _possible(facts)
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
def _possible(story: Story) -> Array:
    """Rules out the packs that a shown role contradicts, or that would have ended the game."""
    packs, shown = packs_of(story), dict(story.shown)
    possible = _prior(story, packs)
    for seat, wolf in story.proven:
        # Whoever was proven good without showing a card may have turned since.
        turned = 0 if seat in shown else packs.late
        possible = possible * (packs.wolf[seat] if wolf else packs.either(seat, turned, 1))
    going_on = np.ones_like(possible)
    fewest = np.array([fewest_good(story.wolf_win, wolves) for wolves in range(packs.players)])
    for toll in story.tolls:
        wolves = packs.sizes - packs.marks(story.dead[:toll]) @ packs.wolf
        lovers = story.facts.has(BIND) and (story.parted is None or toll < story.parted)
        possible = possible * np.where(wolves > 0, 1, LAST_BREATH * lovers)
        if toll < len(story.dead):
            wolves = wolves - packs.turned
        undecided = packs.players - toll - wolves >= fewest[np.maximum(wolves, 0).astype(int)]
        going_on = np.minimum(going_on, np.where(undecided, 1, HELD_OUT * lovers))
    return np.maximum(possible * going_on, _UNTHINKABLE)


def _prior(story: Story, packs: Packs) -> Array:
    """By pack: its odds before any evidence. Each death makes a turned child likelier."""
    if not story.facts.turns:
        return np.ones_like(packs.sizes)
    turned = TURNS * len(story.dead) / (packs.players - 1)
    shares = np.where(
        packs.turned, turned / packs.turned.sum(), (1 - turned) / (1 - packs.turned).sum()
    )
    # Each god's role is later summed over the good seats, of which a larger pack leaves fewer.
    prior: Array = shares / (packs.players - packs.sizes) ** len(story.facts.gods)
    return prior / float(prior.max())
