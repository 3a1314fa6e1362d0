"""How likely the ballots and the night's deaths are, for each pack.

Packs differ, so the evidence is kept for several styles of play at once, and the game itself
shows which style fits. Likewise a good player may vote with care or on a whim.
"""

from typing import NamedTuple

import numpy as np

from wolfmoot.players.sharp.classic.packs import Array, Packs
from wolfmoot.players.sharp.classic.story import SEER, Night, Poll, Story, side_of

VOTING = np.array([0.45, 0.3, 0.25])
"""Packs that blend in until parity is near, that never vote for a wolf, and that also scatter."""
KILLING = np.array([0.7, 0.3])
"""Packs that hunt the gods, and that kill at random."""
WHIMSICAL = 0.12
"""The share of good players who vote at random."""
LAPSE = 0.08
"""The chance that any one ballot is out of character."""
KEENNESS = 9.0
"""How strongly a careful vote or poison favours the likelier wolf."""
FOLLOWING = 0.6
"""What the whole table's agreement adds to a suspect's chance, in choosing whom to vote for."""
NEAR_PARITY = 2
SEER_HUNTED, GOD_HUNTED, WOLF_ATTACKED = 15.0, 6.0, 0.02
"""Against 1 for any other good player."""


class Conduct(NamedTuple):
    voting: Array
    """By style and pack."""
    killing: Array
    care: Array
    """By seat: how much likelier its ballots are from a careful player than from a random one."""

    @classmethod
    def blank(cls, packs: Packs) -> "Conduct":
        ones = np.ones(packs.wolf.shape[1])
        return cls(np.outer(VOTING, ones), np.outer(KILLING, ones), np.ones(len(packs.wolf)))

    def weight(self, packs: Packs) -> Array:
        as_good = np.log((1 - WHIMSICAL) * self.care + WHIMSICAL) @ packs.good
        weight: Array = self.voting.sum(axis=0) * self.killing.sum(axis=0) * np.exp(as_good)
        return weight

    def after_poll(self, poll: Poll, packs: Packs, belief: Array) -> "Conduct":
        """`belief` is the table's, by pack, as the vote opened."""
        voters, targets = map(list, zip(*poll.ballots, strict=True))
        rows = np.arange(len(voters))
        open_to = np.tile(packs.marks(poll.candidates), (len(voters), 1))
        open_to[rows, voters] = 0
        even = _shares(open_to)
        # Each voter is judged by what a good player in that seat would have believed.
        as_good = packs.good[voters] * belief + 1e-30
        seen = as_good @ packs.wolf.T / as_good.sum(axis=1, keepdims=True)
        pull = following(poll.before, packs.wolf @ belief)
        careful = _shares(open_to * np.exp(KEENNESS * (seen + pull)))

        # All that follows is in proportion to a random ballot.
        chance = even[rows, targets][:, None]
        blending = careful[rows, targets][:, None] / chance
        spared = packs.good[targets] / chance
        loyal = spared * careful[rows, targets][:, None] / (careful @ packs.good + 1e-9)
        scattered = spared * chance / (even @ packs.good + 1e-9)
        living = packs.marks(poll.before.alive)
        close = living.sum() - 2 * (living @ packs.wolf) <= NEAR_PARITY
        styles = np.stack([np.where(close, loyal, blending), loyal, scattered])
        ballots = np.where(packs.wolf[voters], (1 - LAPSE) * styles + LAPSE, 1)
        voting, care = self.voting * ballots.prod(axis=1), self.care.copy()
        care[voters] *= (1 - LAPSE) * blending[:, 0] + LAPSE
        return Conduct(voting / voting.max(), self.killing, care)

    def after_night(self, night: Night, packs: Packs, belief: Array) -> "Conduct":
        story = night.before
        living = packs.marks(story.alive)
        appeal = np.stack([living * _worth(story), living])
        prey = packs.good + WOLF_ATTACKED * packs.wolf
        attacked = [appeal[:, [seat]] * prey[seat] / (appeal @ prey) for seat in night.dead]
        poison = _shares(living * np.exp(KEENNESS * (packs.wolf @ belief))) + 0.3 / living.sum()
        if len(night.dead) == 2:
            first, second = poison[list(night.dead)]
            likelihood = attacked[0] * second + attacked[1] * first
        else:
            # A lone death is the poison's only if the attack failed, which mostly takes a guard.
            failed = 0.1 if "guard" in story.deck else 0.005
            likelihood = attacked[0] + failed * poison[night.dead[0]]
        killing = self.killing * likelihood
        return Conduct(self.voting, killing / killing.max(), self.care)


def following(story: Story, wolf_odds: Array) -> Array:
    """For each seat, the pull of today's accusers, each counted as far as they are trusted."""
    pull = np.zeros(story.players + 1)
    for seat, target in story.named.items():
        pull[target] += 1 - wolf_odds[seat]
    return FOLLOWING * pull / len(story.alive)


def _worth(story: Story) -> Array:
    worth = np.ones(story.players + 1)
    for seat, role in (*((claim.seat, claim.role) for claim in story.claims), *story.shown):
        if side_of(role) == "god":
            worth[seat] = SEER_HUNTED if role == SEER else GOD_HUNTED
    return worth


def _shares(weights: Array) -> Array:
    shares: Array = weights / weights.sum(axis=-1, keepdims=True)
    return shares
