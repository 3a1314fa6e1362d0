"""The game so far as the whole table knows it, in the terms that the reasoning needs.

A story is a value, so what is worked out from one can be cached for every seat.
"""

from __future__ import annotations

from functools import cache, cached_property

from msgspec import Struct

from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.structs import replace

SEER = "seer"


def side_of(role: RoleId) -> str:
    """A role's side. Empty for a role from another game, which people may still claim."""
    return CLASSIC.roles[role].side if role in CLASSIC.roles else ""


@cache
def _on_side(deck: tuple[RoleId, ...], side: str) -> tuple[RoleId, ...]:
    return tuple(role for role in deck if side_of(role) == side)


class Claimed(Struct, frozen=True):
    seat: Seat
    role: RoleId
    day: int
    contested: bool
    """Whether someone had claimed the role before."""


class Reported(Struct, frozen=True):
    seer: Seat
    target: Seat
    wolf: bool
    night: int


class Silence(Struct, frozen=True):
    """A speech that has ended, and so a chance to claim that has gone by."""

    seat: Seat
    last: bool
    claims: int
    """How many claims had been made by then."""


class Word(Struct, frozen=True):
    """One player speaking against another, or for them."""

    day: int
    seat: Seat
    target: Seat


class Poll(Struct, frozen=True, cache_hash=True):
    before: Story
    candidates: tuple[Seat, ...]
    ballots: tuple[tuple[Seat, Seat], ...]
    cast: bool = True
    """False for a suspect named in a speech, which is judged like a ballot."""


class NightOutcome(Struct, frozen=True, cache_hash=True):
    before: Story
    dead: tuple[Seat, ...]


class Story(Struct, frozen=True, cache_hash=True, dict=True):
    deck: tuple[RoleId, ...]
    wolf_win: str
    day: int = 0
    dead: tuple[Seat, ...] = ()
    tolls: tuple[int, ...] = ()
    """The numbers of dead at which the game has been seen to go on."""
    shown: tuple[tuple[Seat, RoleId], ...] = ()
    proven: tuple[tuple[Seat, bool], ...] = ()
    """Seats that the rules have shown to be wolves, or not to be."""
    struck: tuple[Seat, ...] = ()
    """Those whom a dying wolf took along."""
    claims: tuple[Claimed, ...] = ()
    reports: tuple[Reported, ...] = ()
    silences: tuple[Silence, ...] = ()
    accusations: tuple[Word, ...] = ()
    support: tuple[Word, ...] = ()
    rounds: tuple[Poll | NightOutcome, ...] = ()
    """The suspects named, the votes and the deadly nights, in order."""

    @property
    def players(self) -> int:
        return len(self.deck)

    @property
    def wolves(self) -> int:
        return len(_on_side(self.deck, "wolf"))

    @property
    def gods(self) -> tuple[RoleId, ...]:
        return _on_side(self.deck, "god")

    @cached_property
    def alive(self) -> list[Seat]:
        return [seat for seat in range(1, self.players + 1) if seat not in self.dead]

    @cached_property
    def named(self) -> dict[Seat, Seat]:
        """Each living player's latest suspect today."""
        today = (word for word in self.accusations if word.day == self.day)
        return {word.seat: word.target for word in today if word.seat not in self.dead}

    @cached_property
    def bare(self) -> Story:
        """The story without its rounds, which is the form in which a round stores it."""
        return replace(self, rounds=())

    def claimants(self, role: RoleId) -> list[Seat]:
        return [claim.seat for claim in self.claims if claim.role == role]

    def role_told(self, seat: Seat) -> RoleId | None:
        """The role that the seat was shown to have, or else the last one it claimed."""
        claimed = (claim.role for claim in reversed(self.claims) if claim.seat == seat)
        return dict(self.shown).get(seat) or next(claimed, None)

    def reports_by(self, seer: Seat) -> list[Reported]:
        return [report for report in self.reports if report.seer == seer]
