"""One player's night: as they tell it, or as this seat lived it."""

from typing import NamedTuple

from wolfmoot.players.sharp.one_night.public_facts import WOLF_CARDS, PublicFacts, Spot
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.core.view import View
from wolfmoot.rules.one_night.events import CardSeen, CentreSeen
from wolfmoot.rules.one_night.roles.doppelganger import RoleCopied
from wolfmoot.rules.one_night.roles.drunk import CentreTaken
from wolfmoot.rules.one_night.roles.insomniac import OwnCardSeen
from wolfmoot.rules.one_night.roles.mason import MasonsSeen
from wolfmoot.rules.one_night.roles.minion import MastersSeen
from wolfmoot.rules.one_night.roles.robber import CardRobbed
from wolfmoot.rules.one_night.roles.sentinel import ShieldPlaced
from wolfmoot.rules.one_night.roles.troublemaker import CardsSwapped
from wolfmoot.rules.one_night.roles.village_idiot import CardsShifted
from wolfmoot.rules.one_night.roles.werewolf import WolvesSeen
from wolfmoot.rules.one_night.roles.witch import CentreGiven

LATE_LOOKERS = ("insomniac", "revealer")
"""The roles that look once the cards have moved.

All others see them as dealt, but for a doppelganger.
"""


class Sight(NamedTuple):
    spot: Spot
    faces: frozenset[RoleId]
    """The cards that it may have been: "a wolf" and "good" name several."""
    guessable: float = 1
    """How likely a liar would have been to name it."""

    @property
    def wolf(self) -> bool:
        return self.faces <= WOLF_CARDS


class Story(NamedTuple):
    role: RoleId
    """The role dealt."""
    power: RoleId
    """The role acted as, which for a doppelganger is the one she copied."""
    copied: Seat = 0
    sights: tuple[Sight, ...] = ()
    moved: tuple[Spot, ...] = ()
    """The spots that its power was used on, other than to look. For a shift, the whole ring."""
    partners: tuple[Seat, ...] | None = None
    """The wolves or masons seen on waking. None if not told."""
    certain: bool = False
    """Whether it is this seat's own story, and so is true and leaves nothing out."""
    changed: bool = False
    """Whether its teller has told another before."""
    taken: frozenset[RoleId] = frozenset()
    """The roles of which every copy had been claimed when it was told."""
    up: bool | None = None
    """Which way a village idiot says that he moved the cards."""


def lived(view: View, table: PublicFacts) -> Story:
    story = Story(view.role, view.role, certain=True)
    for event in view.events:
        story = _with_deed(_with_sight(story, event, view.seat, table), event, table)
    return story


def _with_sight(story: Story, event: Event, me: Seat, table: PublicFacts) -> Story:
    match event:
        case CardSeen(seat, role) | CardRobbed(seat, role):
            spot = seat
        case CentreSeen(place, role):
            spot = table.spot(place)
        case OwnCardSeen(role):
            spot = me
        case _:
            return story
    return story._replace(sights=(*story.sights, Sight(spot, frozenset([role]))))


def _with_deed(story: Story, event: Event, table: PublicFacts) -> Story:
    match event:
        case RoleCopied(seat, role):
            return story._replace(copied=seat, power=role)
        case WolvesSeen(seats) | MastersSeen(seats) | MasonsSeen(seats):
            return story._replace(partners=seats)
        case CardRobbed(seat) | ShieldPlaced(seat) | CentreGiven(_, seat):
            return story._replace(moved=(seat,))
        case CardsSwapped(seats) | CardsShifted(seats):
            return story._replace(moved=seats)
        case CentreTaken(place):
            return story._replace(moved=(table.spot(place),))
    return story
