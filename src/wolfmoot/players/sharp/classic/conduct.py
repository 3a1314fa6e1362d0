"""How likely the ballots and the night's deaths are, for each pack.

Packs differ, so the evidence is kept for several styles of play at once, and the game itself
shows which style fits. Likewise a good player may vote with care, by feel or on a whim.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import prod

import numpy as np

from wolfmoot.players.facts import (
    BIND,
    CHARM,
    DREAM,
    FRIGHTEN,
    HUNT,
    JUGGLE,
    LEARN,
    PROTECT,
    is_seer,
    side_of,
)
from wolfmoot.players.sharp.classic.merits import merits_to_voters
from wolfmoot.players.sharp.classic.packs import Array, Packs
from wolfmoot.players.sharp.classic.results import wolf_attacked
from wolfmoot.players.sharp.classic.story import NightOutcome, Poll, Story
from wolfmoot.rules.core.types import Seat

VOTING = np.array([0.44, 0.2, 0.16, 0.2])
"""The prior odds of each voting style.

A pack blends in until parity is near, or never votes for a wolf, or also scatters its votes, or
reasons as well as anyone but spares its own in a close call.
"""
KILLING = np.array([0.85, 0.15])
"""The prior odds of each killing style: a pack hunts the gods, or kills at random."""
VOTERS = np.array([0.45, 0.47, 0.08])
"""The shares of good players who vote with care, by feel and on a whim.

A wolf who blends in only acts its reasons, and so looks like one who goes by feel. Care therefore
earns trust, while a mind of one's own costs little, since most good players have one.
"""
SLIP, LAPSE = 0.04, 0.14
"""The chance that any one ballot is out of character, for a careful player and for any other."""
KEENNESS, LOOSENESS = 30.0, 6.0
"""How strongly a careful ballot, and a loose one, favours the better exile."""
LOOSE = 0.5
"""The share of loose ballots from a player who goes by feel."""
WAVERING = 0.05
"""The chance that a wolf who means to blend in throws its ballot at any good player instead."""
SPARING = 0.04
"""How readily a wolf who reasons well turns on a team-mate, against 1 for anyone else."""
AIM = 11.0
"""How strongly the poison favours the likelier wolf."""
NEAR_PARITY = 2
"""The good side's lead from which one wrong exile can lose the game."""
BLOC_LEAD = 1
"""The good side's lead from which a pack that has blended in votes as one."""
SPOKEN, AS_PROMISED = 0.8, 0.3
"""What a suspect named in a speech counts for, and then a ballot that only repeats it."""
SEER_HUNTED, GOD_HUNTED = 22.0, 6.0
"""How likely a seer and another god are to be attacked, against 1 for anyone else."""
GUARDED = 0.25
"""The chance that the night's attack fails, with a guard or the like in the deck."""
SHELTERS = (PROTECT, DREAM, JUGGLE, FRIGHTEN)
"""The powers, beside the antidote, that can keep the pack from its victim."""
STRAY = 0.05
"""The chance that any one player dies in a night by a link, a reflection or a learned power."""
DECOYED = 0.3
"""The chance that a magician turns the attack on one of the table's suspects."""


@dataclass(frozen=True, eq=False)
class Conduct:
    packs: Packs
    voting: Array
    """The likelihood of the ballots so far, by voting style and pack."""
    killing: Array
    care: Array
    """The likelihood of a seat's ballots against random ones, by kind of good voter and seat."""

    @cached_property
    def weight(self) -> Array:
        as_good = np.log(VOTERS @ self.care) @ self.packs.good
        weight: Array = self.voting.sum(axis=0) * self.killing.sum(axis=0) * np.exp(as_good)
        return weight

    def heeds_facts(self, seat: Seat) -> bool:
        """Whether the seat's ballots have followed the evidence at least as well as random ones."""
        _, by_feel, on_a_whim = self.care[:, seat]
        return bool(by_feel >= on_a_whim)

    def after_poll(self, poll: Poll, belief: Array, god: Array) -> "Conduct":
        """Add a poll's ballots, given the table's odds before it: on each pack, and on the gods."""
        packs, story = self.packs, poll.before
        voters, targets = np.array(poll.ballots).T
        rows = np.arange(len(voters))
        open_to = np.repeat([packs.marks(poll.candidates)], len(voters), axis=0)
        open_to[rows, voters] = 0
        even = _shares(open_to)
        # Each voter is judged by what a good player in that seat would have believed.
        as_good = packs.good[voters] * belief + 1e-30
        seen = as_good @ packs.wolf.T / as_good.sum(axis=1, keepdims=True)
        case = merits_to_voters(poll, seen, packs.wolf @ belief, god)
        careful = _shares(open_to * np.exp(KEENNESS * case))
        by_feel = careful + LOOSE * (_shares(open_to * np.exp(LOOSENESS * case)) - careful)

        # All that follows is in proportion to a random ballot.
        with_care = (careful[rows, targets] / even[rows, targets])[:, None]
        blending = (by_feel[rows, targets] / even[rows, targets])[:, None]
        scattered = packs.good[targets] / (even @ packs.good + 1e-9)
        loyal = packs.good[targets] * blending / (by_feel @ packs.good + 1e-9)
        willing = packs.good + SPARING * packs.wolf
        sparing = willing[targets] * with_care / (careful @ willing)
        living = packs.marks(story.alive)
        close = len(story.alive) - 2 * (living @ packs.wolf) <= BLOC_LEAD
        wavering = blending + WAVERING * poll.cast * (scattered - blending)
        blends = np.where(close & poll.cast, loyal, wavering)
        styles = np.array([blends, loyal, scattered, sparing])
        counts = np.array([[_counts(poll, *ballot)] for ballot in poll.ballots])
        evidence = np.log((1 - LAPSE) * styles + LAPSE) * (counts * packs.wolf[voters])
        voting, care = self.voting * np.exp(evidence.sum(axis=1)), self.care.copy()
        for kind, (fit, lapse) in enumerate([(with_care, SLIP), (blending, LAPSE)]):
            care[kind, voters] *= (((1 - lapse) * fit + lapse) ** counts)[:, 0]
        return replace(self, voting=voting / voting.max(), care=care.clip(max=1e12))

    def after_night(self, night: NightOutcome, belief: Array) -> "Conduct":
        packs, story = self.packs, night.before
        living = packs.marks(story.alive)
        appeal = np.stack([living * _worth(story), living])
        deck = story.facts
        prey = packs.good + wolf_attacked(deck, packs) * packs.wolf
        attacked = [appeal[:, [seat]] * prey[seat] / (appeal @ prey) for seat in night.dead]
        poison = _shares(living * np.exp(AIM * (packs.wolf @ belief))) + 0.3 / living.sum()
        if deck.has(JUGGLE) and story.day > 1:
            decoys = zip(attacked, poison[list(night.dead)], strict=True)
            attacked = [aimed + DECOYED * (decoy - aimed) for aimed, decoy in decoys]
        others = [_otherwise(story, packs, seat, poison[seat]) for seat in night.dead]
        likelihood = sum(
            victim * prod(others[:at] + others[at + 1 :]) for at, victim in enumerate(attacked)
        )
        # That none of them was attacked mostly takes a guard.
        if len(night.dead) == 1:
            likelihood = likelihood + (GUARDED if deck.has(*SHELTERS) else 0.005) * others[0]
        killing = self.killing * likelihood
        return replace(self, killing=killing / killing.max())


@cache
def blank(packs: Packs) -> Conduct:
    ones = np.ones(packs.wolf.shape[1])
    care = np.ones((len(VOTERS), len(packs.wolf)))
    return Conduct(packs, np.outer(VOTING, ones), np.outer(KILLING, ones), care)


def _otherwise(story: Story, packs: Packs, seat: Seat, poison: float) -> Array | float:
    """By pack: the chance that the seat dies in a night by anything but the pack's attack."""
    deck = story.facts
    chance = poison + STRAY * (deck.has(CHARM, BIND, DREAM, LEARN) or deck.reflects)
    # A hunt goes where the poison would, but kills only a wolf, or else the hunter.
    hunted = deck.has(HUNT) and story.day > 1
    return chance + packs.either(seat, poison, STRAY) if hunted else chance


def _counts(poll: Poll, voter: Seat, target: Seat) -> float:
    if not poll.cast:
        return SPOKEN
    return AS_PROMISED if poll.before.named.get(voter) == target else 1


def _worth(story: Story) -> Array:
    worth = np.ones(story.players + 1)
    for seat, role in (*((claim.seat, claim.role) for claim in story.claims), *story.shown):
        if side_of(role) == "god":
            # A guard keeps the seer, so then a seer's survival says less.
            hunted = is_seer(role) and not story.facts.has(*SHELTERS)
            worth[seat] = SEER_HUNTED if hunted else GOD_HUNTED
    # A pack that expects the guard tonight looks elsewhere.
    worth[[claim.seat for claim in story.claims if story.keepers(claim)]] = 1
    return worth


def _shares(weights: Array) -> Array:
    shares: Array = weights / weights.sum(axis=-1, keepdims=True)
    return shares
