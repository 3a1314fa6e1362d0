"""Internal. One file for each role. A class here that has an `id` is a role of the game."""

from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

from wolfmoot.rules.classic.role import ROLES, ClassicRole, Side

__all__ = ["ROLES"]

_BEST_KNOWN = (
    *("werewolf", "wolf_king", "white_wolf_king"),
    *("seer", "witch", "knight", "hunter", "guard", "idiot", "villager"),
)


def _place(role: type[ClassicRole]) -> tuple[int, int, str]:
    """Decks and help list roles by side: the best known first, then the rest by id."""
    return get_args(Side).index(role.side), (*_BEST_KNOWN, role.id).index(role.id), role.id


_FOUND = {
    value
    for module in iter_modules(__path__)
    for value in vars(import_module(f"{__name__}.{module.name}")).values()
    if isinstance(value, type) and issubclass(value, ClassicRole) and "id" in vars(value)
}
ROLES.update({role.id: role() for role in sorted(_FOUND, key=_place)})
