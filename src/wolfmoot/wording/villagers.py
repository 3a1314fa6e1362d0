"""Who counts as a villager, at a table where "plain villager" would mislead."""

from collections.abc import Collection

from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.core.types import RoleId
from wolfmoot.wording.phrase import Listed, phrase, role


def counted(deck: Collection[RoleId]) -> Listed | None:
    """The roles of a Classic deck that count as villagers, or None if all of them are plain."""
    roles = [one for one in CLASSIC.roles.values() if one.id in deck and one.side == "villager"]
    if all(one.id == Villager.id for one in roles):
        return None
    return Listed(
        tuple(
            phrase("villager-until-turned", role=role(one.id)) if one.turns else role(one.id)
            for one in roles
        )
    )
