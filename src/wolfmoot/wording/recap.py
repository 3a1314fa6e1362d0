"""A game so far in words, for someone who has looked away.

It is given no state and reads only the journal's public entries, so it can tell no secret.
"""

from collections.abc import Iterator, Sequence

from wolfmoot.model.claims import Claims, gather_claims, in_classic
from wolfmoot.model.journal import Entry, Notice, public_events
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.death import Followed
from wolfmoot.rules.classic.floor import FloorGiven
from wolfmoot.rules.classic.roles.knight import Duelled
from wolfmoot.rules.classic.sheriff import SheriffAsked
from wolfmoot.rules.classic.speeches import SpeechesOpened
from wolfmoot.rules.core.events import Ended, Event, Nightfall, Said, VoteClosed, Voted, VoteOpened
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import events, lobby
from wolfmoot.wording.phrase import Listed, Phrase, Who, deck, phrase, role, seats

# Only a seat's latest claims are shown, so that nobody can bury the others' under their own.
_MOST_ROLES, _MOST_CHECKS, _MOST_ACTIONS = 3, 8, 4


class _Recap:
    """The public scene, with what a scene does not keep: how seats died, and whose turn it is."""

    def __init__(self, public: Sequence[Event]) -> None:
        self.scene = Scene()
        self.deaths: dict[Seat, Phrase] = {}
        self.duelled: dict[Seat, bool] = {}
        """Whether each target of a duel proved to be a wolf."""
        self.awaited: tuple[Seat, ...] = ()
        self.order: tuple[Seat, ...] = ()
        self.ending: Ended | None = None
        cause = ""
        followed: tuple[Seat, ...] = ()
        for event in public:
            if isinstance(event, Followed):
                followed += event.seats
            elif not event.quiet:
                cause = event.kind
            self._follow(event)
            for seat in self.scene.dead:
                if seat not in self.deaths:
                    how = "followed" if seat in followed else cause
                    self.deaths[seat] = phrase("recap-died", cause=how, day=self.scene.day)
        if self.scene.game == CLASSIC.name:
            public = [in_classic(one) if isinstance(one, Said) else one for one in public]
        self.claims = gather_claims(public)

    def _follow(self, event: Event) -> None:
        phase = self.scene.phase
        event.mark(self.scene)
        if self.scene.phase != phase:
            self.awaited = ()
        match event:
            case FloorGiven():
                self.awaited = (event.seat,)
            case SheriffAsked():
                self.awaited = self.scene.badges["sheriff"]
            case VoteOpened():
                self.awaited = event.voters
            case Voted():
                self.awaited = tuple(seat for seat in self.awaited if seat != event.seat)
            case SpeechesOpened():
                self.order = event.order
            case Duelled():
                self.duelled[event.target] = event.won
            case Ended():
                self.ending = event


def table(entries: Sequence[Entry], closed: Phrase | None = None) -> Iterator[Phrase]:
    """All that is public. `closed` says why a game was cancelled, in place of the turn."""
    recap = _Recap(public_events(entries))
    scene = recap.scene
    if recap.ending:
        yield next(events.verdicts(recap.ending))
    elif closed:
        yield closed
    else:
        yield from _now(recap)
        if _is_paused(entries):
            yield Phrase("recap-paused")
    for heading, listed in (("recap-alive", scene.alive), ("recap-dead", tuple(recap.deaths))):
        if listed:
            yield events.BLANK
            yield phrase(heading, count=len(listed))
        for seat in listed:
            yield from _seat(recap, seat)
    yield events.BLANK
    yield phrase("recap-deck", deck=deck(scene.deck))
    yield from lobby.house_rules(GAMES[scene.game], scene.options) or [Phrase("house-rules-none")]


def votes(entries: Sequence[Entry]) -> Iterator[Phrase]:
    """Every published ballot, day by day."""
    day = headed = 0
    for event in public_events(entries):
        if isinstance(event, Nightfall):
            day = event.night
        elif isinstance(event, VoteClosed):
            if day != headed:
                yield from [events.BLANK] if headed else []
                yield phrase("recap-day", day=day)
                headed = day
            yield from events.ballots(event)
    if not headed:
        yield Phrase("recap-no-votes")


def _is_paused(entries: Sequence[Entry]) -> bool:
    topics = (entry.topic for entry in reversed(entries) if isinstance(entry, Notice))
    return next((topic for topic in topics if topic in ("paused", "resumed")), "") == "paused"


def _now(recap: _Recap) -> Iterator[Phrase]:
    scene, awaited = recap.scene, recap.awaited
    if scene.dark:
        yield phrase("recap-night", day=scene.day)
        return
    yield phrase("recap-phase", day=scene.day, phase=Phrase(f"phase-{scene.phase}"))
    if awaited:
        yield phrase("recap-turn", seats=seats(awaited))
    if scene.phase == "speech" and awaited and awaited[0] in recap.order:
        later = recap.order[recap.order.index(awaited[0]) + 1 :]
        if living := [seat for seat in later if seat not in scene.dead]:
            yield phrase("recap-next", seats=seats(living))


def _seat(recap: _Recap, seat: Seat) -> Iterator[Phrase]:
    claims = recap.claims.get(seat, Claims())
    facts = Listed((*_known(recap, seat), *_claimed(claims)), apart=True)
    yield phrase("recap-seat", seat=Who(seat, "label"), facts=facts, count=len(facts.items))
    for action in claims.actions[-_MOST_ACTIONS:]:
        yield phrase("recap-says", statement=events.statement(action))


def _known(recap: _Recap, seat: Seat) -> Iterator[Phrase]:
    scene = recap.scene
    if seat in recap.deaths:
        yield recap.deaths[seat]
    yield from (Phrase(f"badge-{name}") for name, held in scene.badges.items() if seat in held)
    if seat in scene.revealed:
        yield phrase("recap-shown", role=role(scene.revealed[seat]))
    elif seat in recap.duelled:
        yield Phrase("recap-proven-wolf" if recap.duelled[seat] else "recap-proven-good")


def _claimed(claims: Claims) -> Iterator[Phrase]:
    if claims.roles:
        *earlier, latest = map(role, claims.roles[-_MOST_ROLES:])
        yield phrase(
            "recap-claims", role=latest, earlier=Listed(tuple(earlier)), count=len(earlier)
        )
    if claims.checks:
        checks = (
            phrase(f"recap-check-{check.kind}", seat=Who(check.subject))
            for check in claims.checks[-_MOST_CHECKS:]
        )
        yield phrase("recap-checks", checks=Listed(tuple(checks)))
