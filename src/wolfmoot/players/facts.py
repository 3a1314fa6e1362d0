"""What Classic's roles state about themselves, and what a deck of them makes possible.

A power goes by the kind of its prompt, so the players need no role's name.
"""

from functools import cache, lru_cache
from typing import Final

from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.roles.gravekeeper import GraveRead
from wolfmoot.rules.core.types import RoleId
from wolfmoot.rules.facts import SEERS

CHECK: Final = "check"
INSPECT: Final = "inspect"
POTION: Final = "potion"
PROTECT: Final = "protect"
DUEL: Final = "duel"
DREAM: Final = "dream"
JUGGLE: Final = "juggle"
HUNT: Final = "hunt"
CURSE: Final = "curse"
CHARM: Final = "charm"
FRIGHTEN: Final = "frighten"
LEARN: Final = "learn"
FOLLOW: Final = "follow"
BIND: Final = "bind"
GRAVE: Final = "grave"
"""The reading of a grave, which needs no prompt."""


@cache
def power_of(role: RoleId) -> str:
    """The role's own power. Empty if it has none, or is from another game."""
    if (facts := CLASSIC.roles.get(role)) is None:
        return ""
    return GRAVE if GraveRead in facts.learns else next(iter(facts.asks), "")


def side_of(role: RoleId) -> str:
    """A role's side. Empty for a role from another game, which people may still claim."""
    return CLASSIC.roles[role].side if role in CLASSIC.roles else ""


def is_seer(role: RoleId) -> bool:
    """Whether it is a god who looks at a player each night, as the seer and the psychic do."""
    return role in SEERS


class Deck:
    def __init__(self, cards: tuple[RoleId, ...]) -> None:
        roles = [CLASSIC.roles[card] for card in cards]
        wolves = [role for role in roles if role.side == "wolf"]
        self.cards, self.wolves = cards, len(wolves)
        self.gods = tuple(role.id for role in roles if role.side == "god")
        self.seers = tuple(filter(is_seer, cards))
        self.seer = next(iter(self.seers), "")
        """The role whose reports the table waits for, and that a wolf poses as. Empty if none."""
        self.lone = sum(not role.meets_pack for role in wolves)
        self.hidden = sum(not role.seen_as_wolf for role in wolves)
        """How many wolves a check takes for good."""
        self.turns = any(role.turns for role in roles)
        self.reflects = any(role.reflects for role in roles)
        self._powers = frozenset(map(power_of, cards))
        self.misleads = bool(self.hidden) or self.turns or self.has(JUGGLE, LEARN)
        """Whether a true seer can take a wolf for good."""

    def has(self, *powers: str) -> bool:
        """Whether it has any of these."""
        return not self._powers.isdisjoint(powers)


@lru_cache(maxsize=256)
def deck_of(cards: tuple[RoleId, ...]) -> Deck:
    return Deck(cards)
