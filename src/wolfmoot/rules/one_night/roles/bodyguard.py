"""Whoever a player ending as the bodyguard votes for cannot die."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import NightRole


class Bodyguarded(Event, frozen=True, tag="bodyguarded"):
    seat: Seat
    target: Seat


class Bodyguard(NightRole):
    id = "bodyguard"
    extra = True

    def protect(self, seat: Seat, target: Seat) -> Event:
        return Bodyguarded(seat, target)
