"""How far a true result can be trusted, with what the deck makes possible."""

from functools import lru_cache

import numpy as np

from wolfmoot.players.facts import (
    CHECK,
    DREAM,
    GRAVE,
    HUNT,
    INSPECT,
    JUGGLE,
    LEARN,
    POTION,
    Deck,
    power_of,
    side_of,
)
from wolfmoot.players.knowledge import DEALT, Result
from wolfmoot.players.sharp.classic.packs import Array, Packs
from wolfmoot.players.sharp.classic.story import Reported, Story
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.core.types import RoleId, Seat

REDIRECTED = 0.08
"""The chance that any one choice lands on another seat, with a magician in the deck."""
EXCHANGED = 0.5
"""The same for a seat that a claimed magician says he has exchanged, on some night."""
DISGUISED = 0.3
"""The chance that a second holder of a shown role is the mechanical wolf."""
OUTLIVES_POISON = 0.1
"""How likely a good player is to outlive the poison, against a wolf where one is immune to it."""
WOLF_ATTACKED = 0.02
"""How likely a pack is to attack a wolf whom it knows, against 1 for a villager."""


def chance_of(story: Story, packs: Packs, result: Result) -> Array:
    """By pack: the chance that the power would have said this of the seat's side."""
    astray = EXCHANGED if result.target in story.exchanged else REDIRECTED
    return _chance(story.facts, packs, result.power, result.target, result.wolf, astray)


@lru_cache(maxsize=256)
def _chance(deck: Deck, packs: Packs, power: str, target: Seat, wolf: bool, astray: float) -> Array:
    if power == POTION:
        return packs.either(target, 1, OUTLIVES_POISON if deck.reflects else 1)
    says_wolf = packs.wolf[target] * (1 - _disguised(deck, power) / packs.sizes)
    if power != GRAVE:
        says_wolf = says_wolf * (1 - packs.late)
    # A hunter who is the night's dreamer outlives a hunt that fails.
    unsure = deck.has(JUGGLE) or (power == HUNT and deck.has(DREAM))
    if unsure and power not in (GRAVE, DEALT):
        says_wolf = says_wolf + astray * (deck.wolves / packs.players - says_wolf)
    chance: Array = says_wolf if wolf else 1 - says_wolf
    return chance


def _disguised(deck: Deck, power: str) -> float:
    """How many of the wolves this power can be expected to take for good."""
    if power == INSPECT and deck.has(LEARN):
        return 1 - deck.wolves / len(deck.cards)
    return deck.hidden if power == CHECK else 0


def fits_the_cards(story: Story, report: Reported) -> float:
    """The chance of a true inspection giving this role, by the deck and the cards shown."""
    deck, shown, role = story.facts, dict(story.shown), report.role
    actual, astray = shown.get(report.target), REDIRECTED * deck.has(JUGGLE)
    if not role or role == actual or power_of(actual or "") == LEARN:
        return 1
    # "Werewolf" and "villager" are also said loosely, for any card of their side.
    if CLASSIC.roles[role].most > 1:
        return astray if actual and side_of(actual) != side_of(role) else 1
    if role not in deck.cards:
        return 0
    if actual:
        return 1 if CLASSIC.roles[role].turns else astray
    if role not in shown.values():
        return 1
    at_large = deck.has(LEARN) and LEARN not in map(power_of, shown.values())
    return max(astray, DISGUISED * at_large)


def by_holder(deck: Deck, packs: Packs, result: Result, god: RoleId, doubt: float) -> Array:
    """By seat and pack: how much likelier an exact good role is to be seen, if that seat is `god`.

    It says nothing where the target is a wolf in disguise. `doubt` is the chance of a slip.
    """
    doubt = max(doubt, REDIRECTED * (deck.has(JUGGLE) and result.power != DEALT))
    fits = np.full(len(packs.wolf), doubt if god == result.role else 1.0)
    fits[result.target] = 1 if god == result.role else doubt
    fits = fits[:, None] * (packs.players - packs.sizes) / (fits @ packs.good)
    return np.where(packs.good[result.target], fits, 1)


@lru_cache(maxsize=32)
def wolf_attacked(deck: Deck, packs: Packs) -> Array:
    """By pack: how likely one of its wolves is to be attacked, against 1 for a villager.

    The pack does not know a lone wolf, nor one who has yet to turn.
    """
    strangers = deck.lone * (deck.wolves > 1) / packs.sizes + packs.late
    chance: Array = WOLF_ATTACKED + strangers.clip(max=1)
    return chance
