"""Reads the public events of a view into a story."""

from collections.abc import Callable
from copy import copy
from functools import cache, lru_cache
from typing import Any

from wolfmoot.players.sharp.classic.story import (
    SEER,
    Claimed,
    NightOutcome,
    Poll,
    Reported,
    Silence,
    Story,
    Word,
    side_of,
)
from wolfmoot.rules.classic.dawn import Dawned
from wolfmoot.rules.classic.death import Fell, ShotFired, Unmasked
from wolfmoot.rules.classic.floor import FloorGiven
from wolfmoot.rules.classic.roles.idiot import Pardoned
from wolfmoot.rules.classic.roles.knight import Duelled
from wolfmoot.rules.classic.roles.werewolf import Exploded
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.classic.sheriff import BadgePassed
from wolfmoot.rules.core.events import Ended, Event, Nightfall, Said, VoteClosed, VoteOpened
from wolfmoot.rules.core.statements import Claim, Good, Suspect, Wolf
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.core.view import View
from wolfmoot.structs import replace

EXILES = ("exile", "runoff")


def read(view: View) -> Story:
    reader = _opening(view.scene.deck, WOLF_WIN.of(view.scene.options))
    for event in view.events:
        if type(event) in _HANDLERS:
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
    _HANDLERS[type(event)](reader, event)
    return reader


class _Reader:
    def __init__(self, story: Story) -> None:
        self.story = story
        self._floor: FloorGiven | None = None
        self._candidates: tuple[Seat, ...] = ()

    def _add_round(self, latest: Poll | NightOutcome) -> None:
        self.story = replace(self.story, rounds=(*self.story.rounds, latest))

    # Talk

    def floor_given(self, event: FloorGiven) -> None:
        self._close_floor()
        self._floor = event

    def _close_floor(self) -> None:
        if floor := self._floor:
            silence = Silence(floor.seat, floor.sort == "last-words", len(self.story.claims))
            self.story = replace(self.story, silences=(*self.story.silences, silence))
        self._floor = None

    def said(self, event: Said) -> None:
        for statement in event.statements:
            if isinstance(statement, Claim):
                self._claim(event.seat, statement.subject)
        for statement in event.statements:
            match statement:
                case Wolf(target) | Good(target):
                    self._verdict(event.seat, target, isinstance(statement, Wolf))
                case Suspect(target):
                    self._accuse(event.seat, target)

    def _claim(self, seat: Seat, role: RoleId) -> None:
        story = self.story
        others = story.claimants(role)
        if role in story.deck and seat not in others:
            self.story = replace(
                self.story, claims=(*story.claims, Claimed(seat, role, story.day, bool(others)))
            )

    def _verdict(self, seat: Seat, target: Seat, wolf: bool) -> None:
        """Record "wolf" or "good" as a seer's report, or else as an opinion.

        It is a report from a claimed seer, while there are nights left to account for it.

        It takes no check to call a rival a wolf, so doing that uses up no night.
        """
        story = self.story
        seers, told = story.claimants(SEER), story.reports_by(seat)
        checks = [r for r in told if not (r.wolf and r.target in seers)]
        spent = len(told if wolf and target in seers else checks)
        if earlier := next((report for report in told if report.target == target), None):
            mended = (replace(r, wolf=wolf) if r is earlier else r for r in story.reports)
            self.story = replace(self.story, reports=tuple(mended))
        elif seat in seers and spent < story.day and target != seat:
            self.story = replace(
                self.story, reports=(*story.reports, Reported(seat, target, wolf, spent + 1))
            )
        elif wolf:
            self._accuse(seat, target)
        else:
            self._support(seat, target)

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
        self._candidates = event.candidates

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
        if event.heir:
            self._support(event.seat, event.heir)

    # Nights and deaths

    def nightfall(self, event: Nightfall) -> None:
        self._close_floor()
        self.story = replace(self.story, day=event.night)

    def dawned(self, event: Dawned) -> None:
        if event.dead:
            self._add_round(NightOutcome(self.story.bare, event.dead))

    def fell(self, event: Fell) -> None:
        dead = self.story.dead + event.seats
        self.story = replace(self.story, dead=dead, tolls=(*self.story.tolls, len(dead)))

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
        self._show(event.seat, "idiot")

    def duelled(self, event: Duelled) -> None:
        self._floor = None  # The speaker may have been cut off.
        self._show(event.seat, "knight")
        self._prove(event.target, event.won)

    def parting_blow(self, event: ShotFired | Exploded) -> None:
        if isinstance(event, Exploded):
            self._floor = None
        self._show(event.seat, event.role)
        if event.target and side_of(event.role) == "wolf":
            self.story = replace(self.story, struck=(*self.story.struck, event.target))


_HANDLERS: dict[type, Callable[[_Reader, Any], None]] = {
    FloorGiven: _Reader.floor_given,
    Said: _Reader.said,
    VoteOpened: _Reader.vote_opened,
    VoteClosed: _Reader.vote_closed,
    BadgePassed: _Reader.badge_passed,
    Nightfall: _Reader.nightfall,
    Dawned: _Reader.dawned,
    Fell: _Reader.fell,
    Ended: _Reader.ended,
    Unmasked: _Reader.unmasked,
    Pardoned: _Reader.pardoned,
    Duelled: _Reader.duelled,
    ShotFired: _Reader.parting_blow,
    Exploded: _Reader.parting_blow,
}
