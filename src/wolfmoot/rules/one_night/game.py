"""One Night's decks and settings, and the step that it opens with."""

from collections.abc import Sequence
from typing import Any

from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import COMMON, DISCUSSION_TIME, Options
from wolfmoot.rules.core.state import Notes, Step
from wolfmoot.rules.core.types import CENTRE, Refused, RoleId
from wolfmoot.rules.one_night.night import Dusk
from wolfmoot.rules.one_night.notes import NightNotes
from wolfmoot.rules.one_night.roles import ROLES, WAKERS
from wolfmoot.rules.one_night.settings import BOXED, SHIELD_BLOCKS_OWNER, TANNER_SPOILS

# The deck for the fewest players, then the card that each further player adds.
_USUAL_CARDS = (
    *("werewolf", "werewolf", "seer", "robber", "troublemaker", "villager"),
    *("insomniac", "villager", "minion", "drunk", "tanner", "hunter", "sentinel"),
)


class OneNight(Rules):
    name = "one-night"
    fewest = 3
    most = 10
    centre = len(CENTRE)
    builds_deck = True
    roles = ROLES
    night_order = tuple((role.id,) for role in WAKERS)
    settings = (*COMMON, DISCUSSION_TIME, BOXED, SHIELD_BLOCKS_OWNER, TANNER_SPOILS)

    def deck(self, players: int, options: Options) -> tuple[RoleId, ...]:
        return self.ordered(_USUAL_CARDS[: players + self.centre])

    def check_roles(self, deck: Sequence[RoleId], options: Options) -> None:
        if not any(ROLES[card].wolf for card in deck):
            raise Refused("no-wolf-card")

    def implied(self, options: Options) -> Options:
        return (
            {SHIELD_BLOCKS_OWNER.name: True, TANNER_SPOILS.name: True} if BOXED.of(options) else {}
        )

    def opening(self) -> tuple[Notes, Step[Any]]:
        return NightNotes(), Dusk()


ONE_NIGHT = OneNight()
