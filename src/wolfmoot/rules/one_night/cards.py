"""Where the cards lie. A plain value, so a night can be replayed without a game."""

from collections.abc import Iterable

from msgspec import Struct

from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat

Trip = tuple[Place | Seat, Place | Seat]
"""Where a card comes from, and where it goes."""


class Cards(Struct, frozen=True):
    faces: tuple[RoleId, ...] = ()
    """The seats' cards in order, then the centre's."""
    turned: dict[RoleId, RoleId] = {}
    """Cards that now count as another role, by face. A deck has only one of any that can turn."""

    def __getitem__(self, place: Place | Seat) -> RoleId:
        return self.faces[_index(place)]

    @property
    def held(self) -> tuple[RoleId, ...]:
        """The seats' cards."""
        return self.faces[: -len(CENTRE)]

    def move(self, trips: Iterable[Trip]) -> "Cards":
        """The cards after these moves, which are made all at once."""
        faces = list(self.faces)
        for origin, to in trips:
            faces[_index(to)] = self[origin]
        return Cards(tuple(faces), self.turned)

    def turn(self, face: RoleId, into: RoleId) -> "Cards":
        """Make a card count as another role wherever it goes. It keeps its face."""
        return Cards(self.faces, {**self.turned, face: into})


def _index(place: Place | Seat) -> int:
    return CENTRE.index(place) - len(CENTRE) if place in CENTRE else int(place) - 1
