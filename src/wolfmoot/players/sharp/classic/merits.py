"""How good an exile each seat would be. Players choose by it, and judge others' choices by it."""

from functools import lru_cache

import numpy as np

from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.players.sharp.classic.story import Poll, Story
from wolfmoot.rules.core.types import Seat

GOD_COST = 0.2
"""The extra cost of exiling a god by mistake, over that of exiling a villager."""
FOLLOWING = 0.35
"""What the whole table's agreement adds to a suspect's chance, in choosing whom to vote for."""
CREDIBLE = 0.15
"""The odds of a wolf below which the table's agreement counts for less."""
PATIENCE = 0.2
"""How much less suspect an unchallenged claimant is, while someone could still challenge."""
NO_ANSWER = 0.08
"""How much less a player wants to exile someone who has had no chance to answer."""
UNITY, BOLD_UNITY = 0.12, 0.09
"""How much better a player's own suspect must be before it leaves the table's favourite."""
WORD = 0.08
"""How much better another suspect must be before a player votes against its own word."""


def merits(story: Story, wolf: Array, god: Array) -> Array:
    """By seat: its odds, and the pull of today's accusers, each as far as they are trusted.

    `wolf` may have a row for each of several players.
    """
    pull = (1 - wolf) @ _naming(tuple(story.named.items()), story.players)
    pull *= FOLLOWING / len(story.alive) * (wolf / CREDIBLE).clip(max=1)
    return wolf + pull - GOD_COST * god


@lru_cache(maxsize=64)
def _naming(named: tuple[tuple[Seat, Seat], ...], players: int) -> Array:
    """By accuser and seat: 1 for its suspect."""
    naming = np.zeros((players + 1, players + 1))
    for seat, target in named:
        naming[seat, target] = 1
    return naming


def merits_to_voters(poll: Poll, seen: Array, wolf: Array, god: Array) -> Array:
    """By ballot and seat: the merits as a good player in the voter's place would have seen them.

    `seen` has the odds that each voter would have held, and `wolf` and `god` the table's.
    """
    story = poll.before
    spared = np.zeros_like(wolf)
    spared[[seat for seat in story.named if seat not in story.accused]] += NO_ANSWER
    if not poll.cast:
        spared[story.lone_claimants] += PATIENCE
    case = merits(story, seen, god) - spared
    if poll.cast:
        for row, (voter, _) in enumerate(poll.ballots):
            case[row, story.named.get(voter, 0)] += WORD
    elif named := [seat for seat in story.accused if seat in poll.candidates]:
        public = (merits(story, wolf, god) - spared).round(6)
        case[:, max(named, key=public.item)] += (UNITY + BOLD_UNITY) / 2
    return case


def villagers_are_fewer(story: Story, good: Array, god: Array) -> bool:
    """Whether killing the remaining villagers would win sooner than killing the gods."""
    gods = float(god[story.alive].sum())
    villagers = float(good[story.alive].sum()) - gods
    return story.wolf_win != "all" and villagers < min(1.5, gods - 0.5)
