"""What the parser needs to know of the roles, from the facts that they state."""

from wolfmoot.rules.classic.roles import ROLES as CLASSIC
from wolfmoot.rules.one_night.roles import ROLES as ONE_NIGHT

WOLVES = frozenset(
    [id for id, role in CLASSIC.items() if role.side == "wolf"]
    + [id for id, role in ONE_NIGHT.items() if role.wolf]
)
INSPECTORS = frozenset(id for id, role in CLASSIC.items() if "inspect" in role.asks)
"""Those whose check shows the exact role."""
CHECKERS = frozenset({"seer"} | INSPECTORS - WOLVES)
"""The good players who report a check each day, and leave a badge plan."""
CLASSIC_WAKERS = frozenset(id for id, role in CLASSIC.items() if role.wakes and id not in ONE_NIGHT)
"""Those whose night is surely Classic's, so that they rob nobody and place no shield."""
BASIC = frozenset(
    id for game in (CLASSIC, ONE_NIGHT) for id, role in game.items() if not role.extra
)
