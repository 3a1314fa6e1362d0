"""Reads a One Night player's true night from its view, and puts it into remarks."""

from collections.abc import Iterator

from wolfmoot.players.remarks import remark
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.core.view import View
from wolfmoot.rules.one_night.events import CardSeen, CentreSeen, HeldByShield, NightPassed
from wolfmoot.rules.one_night.roles.doppelganger import RoleCopied
from wolfmoot.rules.one_night.roles.drunk import CentreTaken
from wolfmoot.rules.one_night.roles.insomniac import OwnCardSeen
from wolfmoot.rules.one_night.roles.investigator import CardTurned
from wolfmoot.rules.one_night.roles.mason import MasonsSeen
from wolfmoot.rules.one_night.roles.robber import CardRobbed
from wolfmoot.rules.one_night.roles.sentinel import ShieldPlaced
from wolfmoot.rules.one_night.roles.troublemaker import CardsSwapped
from wolfmoot.rules.one_night.roles.witch import CentreGiven


def last_known_role(view: View) -> RoleId:
    news = (RoleCopied, CardRobbed, OwnCardSeen, CardTurned)
    role, centre = view.role, {}
    for event in view.events:
        if isinstance(event, news) and not (isinstance(event, OwnCardSeen) and _kept(view, event)):
            role = event.role
        elif isinstance(event, CentreSeen):
            centre[event.place] = event.role
        elif isinstance(event, CentreGiven) and event.seat == view.seat:
            role = centre[event.place]
    return role


def _kept(view: View, seen: OwnCardSeen) -> bool:
    """Whether the seat saw the card that it was dealt.

    A doppelganger who wakes to her own card is still what she copied.
    """
    return seen.role == view.role


def true_story(view: View) -> Iterator[Remark]:
    yield remark("villager") if view.role == "villager" else remark("dealt", roles=[view.role])
    for event in view.events:
        yield from _sights(event, view.seat)
        yield from _deeds(event, view.seat)


def _sights(event: Event, me: Seat) -> Iterator[Remark]:
    match event:
        case CardSeen(seat, role) | RoleCopied(seat, role):
            yield remark("saw-card", seat, roles=[role])
        case CentreSeen(place, role):
            yield remark("saw-centre", place, roles=[role])
        case OwnCardSeen(role):
            yield remark("saw-own", me, roles=[role])
        case MasonsSeen(seats):
            yield from [remark("partner", seat) for seat in seats] or [remark("no-partner")]
        case NightPassed() | HeldByShield():
            yield remark("did-nothing")


def _deeds(event: Event, me: Seat) -> Iterator[Remark]:
    match event:
        case CardRobbed(seat, role):
            yield remark("robbed", seat, roles=[role])
        case CardsSwapped(seats):
            yield remark("swapped", *sorted(seats))
        case CentreTaken(place):
            yield remark("drank", place)
        case ShieldPlaced(seat):
            yield remark("shielded", seat)
        case CentreGiven(_, seat):
            yield remark("kept-centre") if seat == me else remark("gave-centre", seat)
