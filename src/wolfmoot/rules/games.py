"""The games that Wolfmoot hosts."""

from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.one_night import ONE_NIGHT

GAMES: dict[str, Rules] = {rules.name: rules for rules in (CLASSIC, ONE_NIGHT)}
