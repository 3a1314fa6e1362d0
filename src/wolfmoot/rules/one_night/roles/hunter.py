"""A player who dies as the hunter takes along the one he voted for."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import NightRole


class HunterFired(Event, frozen=True, tag="hunter_fired"):
    seat: Seat
    target: Seat
    killed: bool
    """False if the target was protected."""

    def mark(self, scene: Scene) -> None:
        if self.killed:
            scene.dead = (*scene.dead, self.target)


class Hunter(NightRole):
    id = "hunter"

    def avenge(self, seat: Seat, target: Seat, *, protected: bool) -> Event:
        return HunterFired(seat, target, killed=not protected)
