"""Reads the public events of a view into a story."""

from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from typing import Any

from wolfmoot.players.facts import (
    BIND,
    CHARM,
    GRAVE,
    HUNT,
    INSPECT,
    JUGGLE,
    is_seer,
    power_of,
    side_of,
)
from wolfmoot.players.sharp.classic.retraction import retracted
from wolfmoot.players.sharp.classic.story import (
    Claimed,
    NightOutcome,
    Plan,
    Poll,
    Reported,
    Silence,
    Story,
    Word,
)
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.dawn import Dawned
from wolfmoot.rules.classic.death import Fell, Followed, ShotFired, Unmasked
from wolfmoot.rules.classic.election import Withdrew
from wolfmoot.rules.classic.exile import Exiled
from wolfmoot.rules.classic.floor import FloorGiven
from wolfmoot.rules.classic.free_talk import FreeTalkOpened
from wolfmoot.rules.classic.roles.blood_moon import BloodMoon, Reprieved
from wolfmoot.rules.classic.roles.idiot import Idiot, Pardoned
from wolfmoot.rules.classic.roles.knight import Duelled, Knight
from wolfmoot.rules.classic.roles.werewolf import Exploded
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.classic.sheriff import BadgePassed
from wolfmoot.rules.core.cues import BadgePlan, CheckTold, Retracted
from wolfmoot.rules.core.events import Ended, Event, Nightfall, Said, VoteClosed, VoteOpened
from wolfmoot.rules.core.statements import Claim, Good, Saw, Suspect, Swapped, Wolf
from wolfmoot.rules.core.types import RoleId, Seat, seat_at
from wolfmoot.rules.core.view import View
from wolfmoot.structs import replace

EXILES = ("exile", "runoff")


def read(view: View) -> Story:
    reader = _opening(view.scene.deck, WOLF_WIN.of(view.scene.options))
    for event in view.events:
        if type(event) in HANDLERS:
            reader = _after(reader, event)
    return reader.story


@cache
def _opening(deck: tuple[RoleId, ...], wolf_win: str) -> "_Reader":
    return _Reader(Story(deck, wolf_win))


@lru_cache(maxsize=4096)
def _after(reader: "_Reader", event: Event) -> "_Reader":
    """A copy of the reader that has read one more event.

    It is cached, because every seat reads the same events on every turn.
    """
    reader = copy(reader)
    HANDLERS[type(event)](reader, event)
    return reader


class _Reader:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._floor: FloorGiven | None = None
        self._candidates: tuple[Seat, ...] = ()
        self._free = False
        self._unheard: tuple[Seat, ...] = ()
        """Those who have yet to speak in a free discussion."""
        self._followers: tuple[Seat, ...] = ()

    def _add_round(self, latest: Poll | NightOutcome) -> None:
        self.story = replace(self.story, rounds=(*self.story.rounds, latest))

    # Talk

    def floor_given(self, event: FloorGiven) -> None:
        self._close_floor()
        self._floor = event

    def _close_floor(self) -> None:
        if floor := self._floor:
            self._had_chance(floor.seat, last=floor.sort == "last-words")
        self._floor = None

    def _had_chance(self, seat: Seat, *, last: bool = False) -> None:
        story = self.story
        silence = Silence(seat, last, len(story.claims), story.day, story.is_pressed(seat))
        self.story = replace(story, silences=(*story.silences, silence))
        if any(report.role for report in story.reports):
            reports = (self._let_stand(r) if r.target == seat else r for r in story.reports)
            self.story = replace(self.story, reports=tuple(reports))

    def _let_stand(self, report: Reported) -> Reported:
        story = self.story
        accused = any((w.seat, w.target) == (report.target, report.seer) for w in story.charges)
        challenged = accused or story.is_denied(report)
        return replace(report, stands=report.role in story.facts.gods and not challenged)

    def free_talk_opened(self, event: FreeTalkOpened) -> None:
        self._close_floor()
        self._free, self._unheard = True, tuple(self.story.alive)

    def withdrew(self, event: Withdrew) -> None:
        """To withdraw in favour of a rival seer is to withdraw the claim."""
        if len(self.story.rival_seers(event.seat)) > 1:
            self.story = retracted(self.story, event.seat, self.story.seer_role(event.seat))

    def said(self, event: Said) -> None:
        self._roles(event)
        for statement in event.statements:
            match statement:
                case Wolf(target) | Good(target):
                    self._verdict(event.seat, target, isinstance(statement, Wolf))
                case Suspect(target):
                    self._accuse(event.seat, target)
                case Saw(place, role) if side_of(role) and (seen := seat_at(place)):
                    self._exact(event.seat, seen, role)
                case Swapped(seats) if self._power_told(event.seat) == JUGGLE:
                    exchanged = tuple(sorted({*self.story.exchanged, *seats}))
                    self.story = replace(self.story, exchanged=exchanged)
        for cue in event.cues:
            if isinstance(cue, BadgePlan):
                plan = Plan(event.seat, self.story.day, cue.seats)
                self.story = replace(self.story, plans=(*self.story.plans, plan))
        if event.seat in self._unheard:
            self._unheard = tuple(seat for seat in self._unheard if seat != event.seat)
            self._had_chance(event.seat)

    def _roles(self, event: Said) -> None:
        """Record what a message says of its speaker's role, in so many words or not."""
        seat = event.seat
        cues = (cue for cue in event.cues if isinstance(cue, Retracted))
        taken_back = [cue.role and self._meant(cue.role) for cue in cues]
        for role in taken_back:
            self.story = retracted(self.story, seat, role)
        for statement in event.statements:
            if isinstance(statement, Claim) and self._meant(statement.subject) not in taken_back:
                self._claim(seat, self._meant(statement.subject))
        as_seer = any(isinstance(cue, CheckTold | BadgePlan) for cue in event.cues)
        if as_seer and not taken_back and side_of(self.story.role_told(seat) or "") != "god":
            self._claim(seat, self.story.facts.seer)

    def _meant(self, role: RoleId) -> RoleId:
        """Talk of a seer is of whoever takes the seer's place in this deck."""
        deck = self.story.facts
        return deck.seer if deck.seer and is_seer(role) and role not in deck.seers else role

    def _claim(self, seat: Seat, role: RoleId) -> None:
        """Record a claim. A villager's is left out: anyone may make it, so it tells nothing."""
        if side_of(role) != "wolf" and side_of(told := self.story.role_told(seat) or "") == "wolf":
            self.story = retracted(self.story, seat, told)
        story = self.story
        others = story.claimants(role)
        if role in story.deck and side_of(role) != "villager" and seat not in others:
            pressed = seat in story.dead or story.is_pressed(seat)
            claim = Claimed(seat, role, story.day, bool(others), pressed)
            self.story = replace(story, claims=(*story.claims, claim))
        elif side_of(role) == "villager" and story.facts.has(INSPECT):
            self.story = replace(story, villagers=tuple(sorted({*story.villagers, seat})))

    def _power_told(self, seat: Seat) -> str:
        role = self.story.role_told(seat) or ""
        return power_of(role) if side_of(role) == "god" else ""

    def _exact(self, seat: Seat, target: Seat, role: RoleId) -> None:
        """Record an exact role, from one who has claimed the power to see it."""
        if self._power_told(seat) != INSPECT or not 1 <= target <= self.story.players:
            return
        # Any other role has come with its "wolf" or "good". The speaker's own is a disguise.
        if side_of(role) == "god":
            self._verdict(seat, target, role == self.story.role_told(seat))
        story = self.story
        if role != story.role_told(target):
            reports = (
                replace(r, role=role) if (r.seer, r.target) == (seat, target) else r
                for r in story.reports
            )
            self.story = replace(story, reports=tuple(reports))

    def _is_finding(self, seat: Seat, target: Seat, wolf: bool) -> bool:
        """Whether the speaker's claimed power would have told it this of a dead player."""
        story, power = self.story, self._power_told(seat)
        exiled = any(other == target for _, other in story.exiled)
        if power == HUNT:
            return wolf and target in story.dead and target != seat and not exiled
        return power == GRAVE and exiled and target != seat

    def _verdict(self, seat: Seat, target: Seat, wolf: bool) -> None:
        """Record "wolf" or "good" as a seer's report, or else as an opinion.

        It is a report from a claimed seer, while there are nights left to account for it.

        It takes no check to call a rival a wolf, so doing that uses up no night.
        """
        story = self.story
        if self._is_finding(seat, target, wolf):
            kept = (f for f in story.findings if (f.seer, f.target) != (seat, target))
            self.story = replace(story, findings=(*kept, Reported(seat, target, wolf, story.day)))
            return
        seers, told, nights = story.rival_seers(seat), story.reports_by(seat), story.open_nights
        checks = [r for r in told if not (r.wolf and r.target in seers)]
        spent = len(told if wolf and target in seers else checks)
        if earlier := next((report for report in told if report.target == target), None):
            mended = (replace(r, wolf=wolf) if r is earlier else r for r in story.reports)
            self.story = replace(self.story, reports=tuple(mended))
        elif seat in seers and spent < len(nights) and target != seat:
            self.story = replace(
                self.story, reports=(*story.reports, Reported(seat, target, wolf, nights[spent]))
            )
        elif wolf:
            self._accuse(seat, target)
        else:
            self._support(seat, target)
        if wolf:
            self._charge(seat, target)

    def _charge(self, seat: Seat, target: Seat) -> None:
        word, charges = Word(self.story.day, seat, target), self.story.charges
        if word not in charges and seat != target and target in self.story.alive:
            self.story = replace(self.story, charges=(*charges, word))

    def _accuse(self, seat: Seat, target: Seat) -> None:
        """Record an accusation.

        Only the speaker's first of the day is judged like a ballot, since a change of mind will
        show in the vote.
        """
        story = self.story
        if seat not in story.named and seat != target and {seat, target} <= set(story.alive):
            self._add_round(Poll(story.bare, tuple(story.alive), ((seat, target),), cast=False))
        self.story = replace(
            self.story, accusations=self._with_word(story.accusations, seat, target)
        )
        self._charge(seat, target)

    def _support(self, seat: Seat, target: Seat) -> None:
        self.story = replace(self.story, support=self._with_word(self.story.support, seat, target))

    def _with_word(self, words: tuple[Word, ...], seat: Seat, target: Seat) -> tuple[Word, ...]:
        """Append a word about another player. A repeat within a day moves to the end instead."""
        if target == seat or not 1 <= target <= self.story.players:
            return words
        word = Word(self.story.day, seat, target)
        if word in words:
            words = tuple(other for other in words if other != word)
        return (*words, word)

    # Votes

    def vote_opened(self, event: VoteOpened) -> None:
        self._close_floor()
        if event.topic == "exile" and self._free:
            for seat in self.story.alive:
                self._had_chance(seat)
        self._candidates, self._unheard = event.candidates, ()

    def vote_closed(self, event: VoteClosed) -> None:
        ballots = tuple(
            (ballot.voter, ballot.target)
            for ballot in event.ballots
            if ballot.target and ballot.target != ballot.voter
        )
        if event.topic not in EXILES:
            # To back the favourite says nothing about either.
            for voter, target in ballots:
                if 2 * sum(other == target for _, other in ballots) <= len(ballots):
                    self._support(voter, target)
        elif ballots:
            self._add_round(Poll(self.story.bare, self._candidates, ballots))

    def badge_passed(self, event: BadgePassed) -> None:
        """Read the badge by its holder's plan: a good result gets it, and a wolf does not."""
        story, seer, heir = self.story, event.seat, event.heir
        if target := story.badge_check(seer):
            report = Reported(seer, target, heir != target, story.day, by_badge=True)
            self.story = replace(story, reports=(*story.reports, report))
        if heir and heir != target:
            self._support(seer, heir)

    # Nights and deaths

    def nightfall(self, event: Nightfall) -> None:
        self._close_floor()
        self.story, self._unheard = replace(self.story, day=event.night), ()

    def dawned(self, event: Dawned) -> None:
        if event.dead:
            self._add_round(NightOutcome(self.story.bare, event.dead))

    def exiled(self, event: Exiled) -> None:
        self.story = replace(self.story, exiled=(*self.story.exiled, (self.story.day, event.seat)))

    def followed(self, event: Followed) -> None:
        self._followers = event.seats

    def fell(self, event: Fell) -> None:
        dead = self.story.dead + event.seats
        self.story = replace(self.story, dead=dead, tolls=(*self.story.tolls, len(dead)))
        if self._followers:
            self._mourn([seat for seat in event.seats if seat not in self._followers])

    def _mourn(self, first: list[Seat]) -> None:
        """A death that follows another by day tells of lovers, or of the wolf who charmed them."""
        story, deck = self.story, self.story.facts
        if not deck.has(CHARM):
            self.story = replace(story, parted=len(story.dead))
        elif len(first) == 1 and deck.has(BIND):
            self.story = replace(story, mourned=(*story.mourned, *first))
        elif len(first) == 1:
            self.story = replace(story, struck=(*story.struck, *self._followers))
            self._prove(first[0], True)
        self._followers = ()

    def ended(self, event: Ended) -> None:
        self.story = replace(self.story, tolls=self.story.tolls[:-1])

    def _show(self, seat: Seat, role: RoleId) -> None:
        self.story = replace(self.story, shown=(*self.story.shown, (seat, role)))
        self._prove(seat, side_of(role) == "wolf")

    def _prove(self, seat: Seat, wolf: bool) -> None:
        self.story = replace(self.story, proven=(*self.story.proven, (seat, wolf)))

    def unmasked(self, event: Unmasked) -> None:
        self._show(event.seat, event.role)

    def pardoned(self, event: Pardoned) -> None:
        self._show(event.seat, Idiot.id)

    def reprieved(self, event: Reprieved) -> None:
        """He is spared only as the last wolf."""
        self._show(event.seat, BloodMoon.id)
        for seat in set(self.story.alive) - {event.seat}:
            self._prove(seat, False)

    def duelled(self, event: Duelled) -> None:
        self._floor = None  # The speaker may have been cut off.
        self._show(event.seat, Knight.id)
        self._prove(event.target, event.won)

    def parting_blow(self, event: ShotFired | Exploded) -> None:
        if isinstance(event, Exploded):
            self._floor = None
            if CLASSIC.roles[event.role].seals:
                self.story = replace(self.story, sealed=(*self.story.sealed, self.story.day + 1))
        self._show(event.seat, event.role)
        if event.target and side_of(event.role) == "wolf":
            self.story = replace(self.story, struck=(*self.story.struck, event.target))


HANDLERS: dict[type, Callable[[_Reader, Any], None]] = {
    FloorGiven: _Reader.floor_given,
    FreeTalkOpened: _Reader.free_talk_opened,
    Withdrew: _Reader.withdrew,
    Said: _Reader.said,
    VoteOpened: _Reader.vote_opened,
    VoteClosed: _Reader.vote_closed,
    BadgePassed: _Reader.badge_passed,
    Nightfall: _Reader.nightfall,
    Dawned: _Reader.dawned,
    Exiled: _Reader.exiled,
    Followed: _Reader.followed,
    Fell: _Reader.fell,
    Ended: _Reader.ended,
    Unmasked: _Reader.unmasked,
    Pardoned: _Reader.pardoned,
    Reprieved: _Reader.reprieved,
    Duelled: _Reader.duelled,
    ShotFired: _Reader.parting_blow,
    Exploded: _Reader.parting_blow,
}
