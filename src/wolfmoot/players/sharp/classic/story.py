"""The game so far as the whole table knows it, in the terms that the reasoning needs.

A story is a value, so what is worked out from one can be cached for every seat.
"""

from __future__ import annotations

from collections import Counter
from functools import cached_property

from msgspec import Struct

from wolfmoot.players.facts import DREAM, JUGGLE, PROTECT, Deck, deck_of, is_seer, power_of
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.structs import replace


class Claimed(Struct, frozen=True):
    seat: Seat
    role: RoleId
    day: int
    contested: bool
    """Whether someone had claimed the role before."""
    pressed: bool = False
    """Whether the vote was turning on the seat."""
    disowned: bool = False
    """Whether it was taken back too late to be forgiven: after the table had voted on it."""


class Reported(Struct, frozen=True):
    seer: Seat
    target: Seat
    wolf: bool
    night: int
    by_badge: bool = False
    """Whether the table read it from where the seer's badge went."""
    role: RoleId = ""
    """The exact role that it gave, unless that only repeats the target's own claim."""
    stands: bool = False
    """Whether the target has since had a turn, and let a god's role go unchallenged."""


class Plan(Struct, frozen=True):
    """A badge plan: whom a seer will check on the nights after this day."""

    seer: Seat
    day: int
    seats: tuple[Seat, ...]


class Silence(Struct, frozen=True):
    """A speech that has ended, and so a chance to claim that has gone by."""

    seat: Seat
    last: bool
    claims: int
    """How many claims had been made by then."""
    day: int
    pressed: bool
    """Whether the vote was turning on the seat."""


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
    exiled: tuple[tuple[int, Seat], ...] = ()
    """Each exile's day and seat."""
    mourned: tuple[Seat, ...] = ()
    """Those whom another has followed into death by day, where it may be by a charm or for love."""
    parted: int | None = None
    """The number of dead at which the lovers were seen to die."""
    sealed: tuple[int, ...] = ()
    """The nights on which no god could act."""
    claims: tuple[Claimed, ...] = ()
    villagers: tuple[Seat, ...] = ()
    """Those who have claimed a villager's role, kept only where an inspection can gainsay it."""
    reports: tuple[Reported, ...] = ()
    findings: tuple[Reported, ...] = ()
    """Reports on the dead, from a claimed gravekeeper or demon hunter."""
    exchanged: tuple[Seat, ...] = ()
    """The seats that a claimed magician says he has exchanged."""
    plans: tuple[Plan, ...] = ()
    silences: tuple[Silence, ...] = ()
    accusations: tuple[Word, ...] = ()
    charges: tuple[Word, ...] = ()
    """The accusations, and with them the reports of wolves."""
    support: tuple[Word, ...] = ()
    rounds: tuple[Poll | NightOutcome, ...] = ()
    """The suspects named, the votes and the deadly nights, in order."""

    @property
    def players(self) -> int:
        return len(self.deck)

    @property
    def facts(self) -> Deck:
        return deck_of(self.deck)

    @property
    def open_nights(self) -> list[int]:
        """The nights so far on which the gods could act."""
        return [night for night in range(1, self.day + 1) if night not in self.sealed]

    @cached_property
    def alive(self) -> list[Seat]:
        return [seat for seat in range(1, self.players + 1) if seat not in self.dead]

    @cached_property
    def named(self) -> dict[Seat, Seat]:
        """Each living player's latest suspect today."""
        today = (word for word in self.accusations if word.day == self.day)
        return {word.seat: word.target for word in today if word.seat not in self.dead}

    @cached_property
    def accused(self) -> list[Seat]:
        """Those whom anyone has named or reported today, in the order of first mention."""
        return list(dict.fromkeys(word.target for word in self.charges if word.day == self.day))

    @cached_property
    def bare(self) -> Story:
        """The story without its rounds, which is the form in which a round stores it."""
        return replace(self, rounds=())

    def claimants(self, role: RoleId) -> list[Seat]:
        return [claim.seat for claim in self.claims if claim.role == role]

    @cached_property
    def seers(self) -> list[Seat]:
        """Those who have claimed a role that looks at a player each night."""
        return list(dict.fromkeys(claim.seat for claim in self.claims if is_seer(claim.role)))

    def seer_role(self, seat: Seat) -> RoleId:
        """The role under which the seat reports its looks. Empty if it has claimed none."""
        return next((c.role for c in self.claims if c.seat == seat and is_seer(c.role)), "")

    def rival_seers(self, seat: Seat) -> list[Seat]:
        """Those who report under the same role as the seat, with itself."""
        return self.claimants(self.seer_role(seat))

    @cached_property
    def lone_claimants(self) -> list[Seat]:
        """Those who have claimed a god's role that nobody else has."""
        return [seats[0] for seats in map(self.claimants, self.facts.gods) if len(seats) == 1]

    def role_told(self, seat: Seat) -> RoleId | None:
        """The role that the seat was shown to have, or else the last one it claimed."""
        claimed = (claim.role for claim in reversed(self.claims) if claim.seat == seat)
        return dict(self.shown).get(seat) or next(claimed, None)

    def reports_by(self, seer: Seat) -> list[Reported]:
        return [report for report in self.reports if report.seer == seer]

    def findings_by(self, seat: Seat) -> list[Reported]:
        return [finding for finding in self.findings if finding.seer == seat]

    def keepers(self, claim: Claimed) -> list[RoleId]:
        """The gods who are likely to keep a claimed seer from tonight's attack, if they live.

        A guard or a dreamweaver does on every other night from the claim, and a magician once.
        """
        nights = self.day - claim.day
        if not (nights % 2 and is_seer(claim.role)):
            return []
        powers = (PROTECT, DREAM, JUGGLE) if nights == 1 else (PROTECT, DREAM)
        return [god for god in self.facts.gods if power_of(god) in powers]

    def is_denied(self, report: Reported) -> bool:
        """Whether it gives a god's role to one who claims to be a villager, and nothing else."""
        plain = report.target in self.villagers and not self.role_told(report.target)
        return plain and report.role in self.facts.gods

    def is_pressed(self, seat: Seat) -> bool:
        """Whether a seer has reported the seat, or nobody has more accusers today."""
        heads = Counter(self.named.values())
        reported = any(report.wolf and report.target == seat for report in self.reports)
        return reported or 0 < heads[seat] == max(heads.values())

    def named_since_claim(self, seat: Seat) -> bool:
        """Whether the seat's suspect had already made its claim when the seat first named it."""
        polls = (poll for poll in reversed(self.rounds) if isinstance(poll, Poll))
        word = next((p for p in polls if not p.cast and p.ballots[0][0] == seat), None)
        suspect = self.named[seat]
        return not word or word.ballots[0][1] != suspect or bool(word.before.role_told(suspect))

    def planned(self, seer: Seat, night: int) -> Seat | None:
        """Whom the seat's badge plan has it check on this night, of those now alive."""
        plan = next((plan for plan in reversed(self.plans) if plan.seer == seer), None)
        if plan is None or not 0 < night - plan.day <= len(plan.seats):
            return None
        told = {report.target for report in self.reports_by(seer)}
        return next((seat for seat in plan.seats if seat in self.alive and seat not in told), None)

    @property
    def last_night(self) -> NightOutcome | None:
        """The night before this day, if anyone died in it."""
        nights = (night for night in self.rounds if isinstance(night, NightOutcome))
        return next((night for night in nights if night.before.day == self.day), None)

    def badge_check(self, seer: Seat) -> Seat | None:
        """The living seat whose result this seer's badge is to tell, if it died last night."""
        night = self.last_night
        target = night.before.planned(seer, self.day) if night and seer in night.dead else None
        return target if target in self.alive and self.day not in self.sealed else None
