"""One seat's thinking for one turn: what it knows, and what it lets the table think it knows."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from wolfmoot.model.claims import in_classic
from wolfmoot.players.draws import chance
from wolfmoot.players.facts import JUGGLE
from wolfmoot.players.floor import unheard
from wolfmoot.players.knowledge import Knowledge
from wolfmoot.players.sharp.classic.belief import Belief, Secrets, believe
from wolfmoot.players.sharp.classic.merits import NO_ANSWER, PATIENCE, merits
from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.players.sharp.classic.reader import read
from wolfmoot.players.sharp.classic.story import Reported, Story
from wolfmoot.players.sharp.classic.testimony import results_told
from wolfmoot.players.sharp.temperament import temperament
from wolfmoot.players.turn import Situation
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.floor import FloorGiven, Sort
from wolfmoot.rules.classic.roles.magician import Juggled
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.classic.roles.witch import AttackSeen
from wolfmoot.rules.classic.speeches import SpeechesOpened
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.events import Event, Nightfall, Said, VoteOpened
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.statements import Claim, Remark, Saw, Suspect, Wolf
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.structs import replace

E = TypeVar("E", bound=Event)
Score = Array | Callable[[Seat], float]

SEER_DAY = 2
"""A seer who has found no wolf stays hidden until this day."""
SOON, ANSWERS_SOON = 2, 0.02
"""With little to go on it names one of the next speakers, so that most turns follow the answer."""
PRESUMED = 0.6
"""The odds at which it takes for a wolf a team-mate that it has not met, a model or a couple."""


def _as_heard(message: Said) -> Said:
    """The message as Classic takes it, with each exact role kept after the check that it is."""
    exact = [said for said in message.statements if type(said) is Saw]
    if not exact:
        return message
    taken = in_classic(message)
    return replace(taken, statements=tuple(dict.fromkeys((*taken.statements, *exact))))


class Mind:
    def __init__(self, situation: Situation) -> None:
        events = (_as_heard(e) if type(e) is Said else e for e in situation.view.events)
        self.view = replace(situation.view, events=tuple(events))
        self.situation = replace(situation, view=self.view)
        self.seat, self.day = situation.view.seat, situation.view.scene.day
        self.temperament = temperament(situation)

    def having_said(self, remarks: Iterable[Remark]) -> "Mind":
        """The same seat, once the table has heard this much of its speech."""
        meant = tuple(statement for said in remarks for statement in said.means)
        if not meant:
            return self
        events = (*self.view.events, Said(self.seat, meant))
        return Mind(replace(self.situation, view=replace(self.view, events=events)))

    def earlier(self, events: int) -> "Mind":
        """The same seat, when it had been told only this many events."""
        scene, told = Scene(), self.view.events[:events]
        for event in told:
            event.mark(scene)
        view = replace(self.view, events=told, prompts=(), scene=scene)
        return Mind(replace(self.situation, view=view))

    # Facts

    def told(self, kind: type[E]) -> list[E]:
        return [event for event in self.view.events if type(event) is kind]

    @cached_property
    def today(self) -> tuple[Event, ...]:
        """The events since nightfall."""
        events = self.view.events
        dusk = next(at for at in reversed(range(len(events))) if type(events[at]) is Nightfall)
        return events[dusk:]

    @cached_property
    def messages(self) -> list[Said]:
        """Today's talk."""
        return [event for event in self.today if isinstance(event, Said)]

    @property
    def is_sheriff(self) -> bool:
        return self.seat in self.view.scene.badges.get("sheriff", ())

    @cached_property
    def said_villager(self) -> bool:
        return (self.seat, Claim(Villager.id)) in self.view.heard

    @cached_property
    def story(self) -> Story:
        return read(self.view)

    @cached_property
    def knows(self) -> Knowledge:
        return Knowledge(self.view)

    @property
    def role(self) -> RoleId:
        return self.knows.role

    @property
    def is_wolf(self) -> bool:
        return self.knows.is_wolf

    @property
    def is_known(self) -> bool:
        """Whether it has told the table its role, or been shown."""
        return self.story.role_told(self.seat) is not None

    def targets(self, seats: Iterable[Seat]) -> list[Seat]:
        """The seats that it would ever act against."""
        spared = {self.seat, *self.knows.dear}
        return [seat for seat in seats if seat not in spared]

    @cached_property
    def others(self) -> list[Seat]:
        return [seat for seat in self.story.alive if seat != self.seat]

    @cached_property
    def exilable(self) -> list[Seat]:
        voteless = self.view.scene.badges.get("voteless", ())
        return [seat for seat in self.story.alive if seat not in voteless]

    @cached_property
    def yet_to_speak(self) -> tuple[Seat, ...]:
        """Those whose ordinary speech is still to come today."""
        if self.view.scene.phase == "discussion":
            return tuple(seat for seat in unheard(self.view) if seat != self.seat)
        begun = set()
        for event in reversed(self.view.events):
            if isinstance(event, FloorGiven):
                begun.add(event.seat)
            elif isinstance(event, SpeechesOpened):
                return tuple(s for s in event.order if s not in begun and s not in self.story.dead)
            elif isinstance(event, VoteOpened | Nightfall):
                break
        return ()

    # Beliefs

    @cached_property
    def belief(self) -> Belief:
        """Its true odds, from the public story and its own secrets."""
        knows = self.knows
        sides = ((self.seat, self.is_wolf), *((wolf, True) for wolf in knows.wolves))
        attacked = tuple(seen.victim for seen in self.told(AttackSeen) if seen.victim)
        # Cupid hears whether his couple is mixed only as the pack wakes.
        informed = knows.couple and (self.day > 1 or not self.view.scene.dark)
        couple = (knows.couple[0], knows.couple[1], not knows.allied) if informed else None
        turned = self.is_wolf if CLASSIC.roles[knows.dealt].turns else None
        secrets = Secrets(self.seat, self.role, sides, attacked, knows.results, couple, turned)
        return believe(
            self._undone(self.story) if self.story.facts.has(JUGGLE) else self.story, secrets
        )

    def _undone(self, story: Story) -> Story:
        """The story with each report moved to where a magician's own exchange sent the look."""
        moved = {
            (event.night, seat): other
            for event in self.told(Juggled)
            for seat, other in (event.seats, event.seats[::-1])
        }
        if not moved:
            return story
        reports = (
            replace(r, target=moved.get((r.night, r.target), r.target)) for r in story.reports
        )
        return replace(story, reports=tuple(reports), exchanged=())

    @cached_property
    def face(self) -> Belief:
        """The odds it would hold if all it has told the table were true, and it knew no more."""
        return self.face_of(self.seat)

    def face_of(self, seat: Seat) -> Belief:
        role = self.story.role_told(seat) or ""
        results = tuple(results_told(self.story, seat, role))
        role = role or self._role_given(seat)
        return believe(self.story, Secrets(seat, role, ((seat, False),), results=results))

    def _role_given(self, seat: Seat) -> RoleId:
        """The god's role that a psychic has given the seat, unless the seat objects."""
        story = self.story
        given = (r for r in story.reports if r.target == seat and r.role in story.facts.gods)
        return next((r.role for r in given if not (story.is_denied(r) or r in self.misnamed)), "")

    @cached_property
    def misnamed(self) -> list[Reported]:
        """The reports that give it a god's role which it does not have. A wolf lets those stand."""
        about_it = (r for r in self.story.reports if r.target == self.seat and not self.is_wolf)
        return [r for r in about_it if r.role in self.story.facts.gods and r.role != self.role]

    @cached_property
    def public(self) -> Belief:
        return believe(self.story, Secrets())

    @property
    def outlook(self) -> Belief:
        """The odds that it goes by in the open: a wolf's true ones would give it away."""
        return self.face if self.is_wolf else self.belief

    # Sides

    @cached_property
    def for_wolves(self) -> bool:
        """Whether it wins if the wolves do, as far as it can tell."""
        knows = self.knows
        if self.is_wolf or knows.allied:
            return not knows.allied
        follows = knows.model and not CLASSIC.roles[self.role].turns
        leaders = [knows.model] if knows.model and follows else list(knows.couple)
        return bool(leaders) and bool(self.belief.wolf[leaders].mean() > PRESUMED)

    @cached_property
    def unmet(self) -> Array:
        """By seat: the chance that it is a wolf whom this one has not met."""
        if self.knows.den and not self.story.facts.lone:
            return 0 * self.belief.wolf
        return self.belief.wolf

    @cached_property
    def pack(self) -> tuple[Seat, ...]:
        """The seats that it takes for the wolves' side, its own too. Empty if it is good."""
        if not (self.is_wolf or self.for_wolves):
            return ()
        presumed = (seat for seat, odds in enumerate(self.unmet) if odds > PRESUMED)
        return tuple(sorted({self.seat, *self.knows.wolves, *presumed}))

    # Choosing

    def draw(self, *purpose: object) -> float:
        """Its own draw between 0 and 1, which stays the same until nightfall."""
        return chance(self.situation, *purpose).between(0, 1)

    def shared(self, *purpose: object) -> Chance:
        """Draws that the pack's computer players make alike, as wolves who have met can."""
        return Chance(self.situation.seed, *purpose)

    def best(self, seats: Iterable[Seat], score: Score, *, as_pack: bool = False) -> Seat:
        """The seat with the highest score. Its own draw breaks a tie, or else the pack's does."""
        # Rounded, so that the last bits of a sum decide nothing.
        scores = {s: round(float(score(s) if callable(score) else score[s]), 6) for s in seats}
        top = max(scores.values())
        tied = [seat for seat in scores if scores[seat] == top]
        chooser = "pack" if as_pack and self.knows.den else self.seat
        return max(tied, key=lambda s: Chance(self.situation.seed, chooser, self.day, s).token())

    def case_against(self, belief: Belief) -> Array:
        """By seat: how good an exile it would be for the village."""
        case = merits(self.story, belief.wolf, belief.god)
        case[self._unable_to_answer] -= NO_ANSWER
        if self.yet_to_speak:
            case[self._unchallenged] -= PATIENCE
        if self.view.scene.phase == "speech":
            case[list(self.yet_to_speak[:SOON])] += ANSWERS_SOON
        return case

    @cached_property
    def _unchallenged(self) -> list[Seat]:
        """Lone claimants, and a seer who has outlived its rival and has yet to give its result."""
        story = self.story
        seers = [seat for seat in story.seers if seat in story.alive]
        awaited = len(seers) == 1 and seers[0] in self.yet_to_speak
        return story.lone_claimants + (seers if awaited else [])

    @cached_property
    def _unable_to_answer(self) -> list[Seat]:
        """Those who had their turn today before anyone accused them, and have no other to come."""
        accused: set[Seat] = set()
        unable: set[Seat] = set()
        for event in self.today:
            if isinstance(event, FloorGiven) and event.sort in ("speech", "plea"):
                unable.add(event.seat)
            if isinstance(event, FloorGiven | Said) and event.seat in accused:
                unable.discard(event.seat)
            if isinstance(event, Said):
                accused.update(s.subject for s in event.statements if isinstance(s, Suspect | Wolf))
        return list(unable)

    @cached_property
    def favourite(self) -> Seat | None:
        """Of those named today, whom the public facts tell most against. The first, in a tie."""
        case = self.case_against(self.public).round(6)
        named = (seat for seat in self.story.accused if seat in self.exilable)
        return max(named, key=case.item, default=None)

    def pressed(self, sort: Sort) -> bool:
        """Whether this speech may be its last chance to claim a role."""
        return sort in ("plea", "last-words") or (sort == "speech" and self.in_danger)

    @property
    def _can_wait(self) -> bool:
        """Whether a lone suspicion can be let go: it may speak again, or a seer is yet to come."""
        if self.view.scene.phase == "discussion":
            return bool(self.yet_to_speak)
        awaited = self.day >= SEER_DAY and bool(self.story.facts.seer) and not self.story.seers
        return awaited and 2 * len(self.yet_to_speak) >= len(self.others)

    @cached_property
    def in_danger(self) -> bool:
        """Whether the vote, as things stand, is likely to fall on this seat."""
        accusers = list(self.story.named.values()).count(self.seat)
        reported = any(r.target == self.seat and r.wolf for r in self.story.reports)
        if not accusers and not reported:
            return False
        if accusers + reported < 2 and self._can_wait:
            return reported
        case = self.case_against(self.public)
        leading = self.favourite is None or case[self.seat] >= case[self.favourite]
        return bool(leading) or 2 * accusers >= len(self.others)
