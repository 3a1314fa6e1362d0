"""The One Night events that belong to no single role."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Place, RoleId, Seat


class WakeOrder(Event, frozen=True, tag="wake_order"):
    """The deck's waking roles, whether or not a player holds them."""

    roles: tuple[RoleId, ...]


class Shielded(Event, frozen=True, tag="shielded"):
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.badges["shield"] = self.seats


class HeldByShield(Event, frozen=True, tag="held_by_shield"):
    role: RoleId


class NightPassed(Event, frozen=True, tag="night_passed"):
    role: RoleId


class CardSeen(Event, frozen=True, tag="card_seen"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.seat), self.role),)


class CentreSeen(Event, frozen=True, tag="centre_seen"):
    place: Place
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((self.place, self.role),)


class DiscussionOpened(Event, frozen=True, tag="discussion_opened"):
    def mark(self, scene: Scene) -> None:
        scene.dark, scene.phase = False, "discussion"


class CardRevealed(Event, frozen=True, tag="card_revealed"):
    seat: Seat
    role: RoleId
    """The card's face, which may not be what it counts as."""

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = self.role


class Executed(Event, frozen=True, tag="executed"):
    seats: tuple[Seat, ...]
    """Who died. Empty if the vote killed nobody."""

    def mark(self, scene: Scene) -> None:
        scene.dead = self.seats
