"""Kinds of role that talk is about, from the facts that the roles state."""

from wolfmoot.rules.classic.roles import ROLES as CLASSIC
from wolfmoot.rules.one_night.roles import ROLES as ONE_NIGHT

WOLVES = frozenset(
    [id for id, role in CLASSIC.items() if role.side == "wolf"]
    + [id for id, role in ONE_NIGHT.items() if role.wolf]
)
GODS = frozenset(id for id, role in CLASSIC.items() if role.side == "god")
INSPECTORS = frozenset(id for id, role in CLASSIC.items() if "inspect" in role.asks)
"""Those whose look shows the exact role."""
SEERS = frozenset(id for id in GODS if id in INSPECTORS or "check" in CLASSIC[id].asks)
"""The good players whose word on another player is the result of a look."""
CLASSIC_WAKERS = frozenset(id for id, role in CLASSIC.items() if role.wakes and id not in ONE_NIGHT)
"""Those whose night is surely Classic's, so that they rob nobody and place no shield."""
BASIC = frozenset(
    id for game in (CLASSIC, ONE_NIGHT) for id, role in game.items() if not role.extra
)
