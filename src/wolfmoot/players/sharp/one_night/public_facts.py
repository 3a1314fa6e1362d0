"""What everyone can see of a One Night game, and the roles' facts as arrays.

A *spot* numbers a place: the seats from 1, then the centre. Spot 0 is nobody, so that a pass is a
swap of nobody with nobody.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat
from wolfmoot.rules.core.view import View
from wolfmoot.rules.one_night.events import CardRevealed, Shielded
from wolfmoot.rules.one_night.role import TANNER, VILLAGE, WOLVES
from wolfmoot.rules.one_night.roles import ROLES
from wolfmoot.rules.one_night.settings import SHIELD_BLOCKS_OWNER, TANNER_SPOILS

Spot = int
Ints = NDArray[np.intp]
Codes = NDArray[np.int8]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]

IDS = ("", *ROLES)
"""Each role by its code. Code 0 is nobody's."""
CODE = {role: code for code, role in enumerate(IDS)}

WOLF_CARDS = frozenset(id for id, role in ROLES.items() if role.wolf)


def among(roles: frozenset[RoleId] | set[RoleId]) -> Flags:
    """For each code, whether it is one of these roles."""
    return np.array([role in roles for role in IDS])


IS_WOLF = among(WOLF_CARDS)
IS_HOSTILE = among({id for id, role in ROLES.items() if role.hostile})
ON_TEAM = {
    team: among({id for id, role in ROLES.items() if role.team == team})
    for team in (VILLAGE, WOLVES, TANNER)
}


class PublicFacts(NamedTuple):
    players: int
    deck: tuple[RoleId, ...]
    shielded: tuple[Seat, ...]
    face_up: tuple[tuple[Seat, RoleId], ...]
    dawned: bool
    shield_blocks_owner: bool
    tanner_spoils: bool

    @classmethod
    def of(cls, view: View) -> "PublicFacts":
        scene, events = view.scene, view.events
        shields = [event.seats for event in events if isinstance(event, Shielded)]
        return cls(
            scene.players,
            scene.deck,
            shields[-1] if shields else (),
            tuple((e.seat, e.role) for e in events if isinstance(e, CardRevealed)),
            not scene.dark,
            SHIELD_BLOCKS_OWNER.of(scene.options),
            TANNER_SPOILS.of(scene.options),
        )

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    @property
    def centre(self) -> range:
        return range(self.players + 1, len(self.deck) + 1)

    @property
    def roles(self) -> tuple[RoleId, ...]:
        return tuple(dict.fromkeys(self.deck))

    def others(self, seat: Seat) -> list[Seat]:
        return [other for other in self.seats if other != seat]

    def targets(self, seat: Seat) -> list[Seat]:
        """Those whom this seat could choose at night."""
        return [other for other in self.others(seat) if other not in self.shielded]

    def after(self, seat: Seat) -> Seat:
        """Whom this seat votes for in a circle."""
        return seat % self.players + 1

    def is_held(self, seat: Seat, role: RoleId) -> bool:
        """Whether a shield keeps this seat from acting as the role."""
        return self.shield_blocks_owner and seat in self.shielded and ROLES[role].uses_own_card

    def spot(self, place: Place) -> Spot:
        return self.centre[CENTRE.index(place)] if place in CENTRE else int(place)

    def place(self, spot: Spot) -> Place:
        return CENTRE[self.centre.index(spot)] if spot in self.centre else str(spot)
