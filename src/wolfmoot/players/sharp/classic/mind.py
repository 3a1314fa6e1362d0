"""One seat's thinking for one turn: what it knows, and what it lets the table think it knows."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeVar

from wolfmoot.players.floor import unheard
from wolfmoot.players.sharp.classic.belief import Belief, Secrets, believe
from wolfmoot.players.sharp.classic.conduct import following
from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.players.sharp.classic.reader import read
from wolfmoot.players.sharp.classic.story import SEER, Story, side_of
from wolfmoot.players.turn import Situation
from wolfmoot.rules.classic.floor import FloorGiven
from wolfmoot.rules.classic.night import PackMet
from wolfmoot.rules.classic.roles.seer import Checked
from wolfmoot.rules.classic.roles.witch import AttackSeen
from wolfmoot.rules.classic.speeches import SpeechesOpened
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.events import Event, Nightfall, Said, VoteOpened
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace

E = TypeVar("E", bound=Event)

GOD_COST = 0.2
"""The extra cost of exiling a god by mistake, over that of exiling a villager."""
UNITY = 0.1
"""How much better its own suspect must be before it leaves the table's favourite."""
CLOSE_CALL = 0.05
"""How near to being the table's favourite for exile a player must be to be in danger."""
PATIENCE = 0.2
"""How much less suspect an unchallenged claimant is, while someone could still challenge."""
CAN_ANSWER = 0.02
"""A tie-break toward suspects who have yet to speak, so that a god has the chance to say so."""


class Mind:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view = situation, situation.view
        self.seat, self.role, self.day = (
            situation.view.seat,
            situation.view.role,
            situation.view.scene.day,
        )
        self.is_wolf = side_of(self.role) == "wolf"

    def having_said(self, remarks: Iterable[Remark]) -> "Mind":
        """The same seat, once the table has heard this much of its speech."""
        meant = tuple(statement for said in remarks for statement in said.means)
        if not meant:
            return self
        events = (*self.view.events, Said(self.seat, meant))
        return Mind(replace(self.situation, view=replace(self.view, events=events)))

    # Facts

    def told(self, kind: type[E]) -> list[E]:
        return [event for event in self.view.events if type(event) is kind]

    @cached_property
    def story(self) -> Story:
        return read(self.view)

    @cached_property
    def pack(self) -> tuple[Seat, ...]:
        return self.told(PackMet)[0].seats if self.is_wolf else ()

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
        checks = ((check.target, check.wolf) for check in self.told(Checked))
        sides = ((self.seat, self.is_wolf), *((wolf, True) for wolf in self.pack), *checks)
        attacked = tuple(seen.victim for seen in self.told(AttackSeen) if seen.victim)
        return believe(self.story, Secrets(self.seat, self.role, sides, attacked))

    @cached_property
    def face(self) -> Belief:
        """The odds it would hold if all it has told the table were true, and it knew no more."""
        return self.face_of(self.seat)

    def face_of(self, seat: Seat) -> Belief:
        role = self.story.role_told(seat) or ""
        reports = self.story.reports_by(seat) if role == SEER else []
        sides = ((seat, False), *((report.target, report.wolf) for report in reports))
        return believe(self.story, Secrets(seat, role, sides))

    @cached_property
    def public(self) -> Belief:
        return believe(self.story, Secrets())

    # Choosing

    def shared(self, *purpose: object) -> Chance:
        """Draws that every computer player at the table makes alike, so that ties split no vote."""
        return Chance(self.situation.seed, *purpose)

    def best(
        self, seats: Iterable[Seat], score: Array | Callable[[Seat], float], purpose: str = "tie"
    ) -> Seat:
        """The seat with the highest score, with ties broken alike by every computer player.

        A secret choice needs its own `purpose`, or others' ties would fall on the same seat.
        """
        # Rounded, so that the last bits of a sum decide nothing.
        scores = {s: round(float(score(s) if callable(score) else score[s]), 6) for s in seats}
        top = max(scores.values())
        tied = [seat for seat in scores if scores[seat] == top]
        return max(tied, key=lambda seat: self.shared(purpose, self.day, seat).token())

    def case_against(self, belief: Belief) -> Array:
        """By seat: how good an exile it would be for the village."""
        credible = (belief.wolf / 0.15).clip(max=1)
        pull = credible * following(self.story, belief.wolf)
        case: Array = belief.wolf + pull - GOD_COST * belief.god
        if self.yet_to_speak:
            case[list(self.yet_to_speak)] += CAN_ANSWER
            case[self._unchallenged] -= PATIENCE
        return case

    @cached_property
    def _unchallenged(self) -> list[Seat]:
        claimants = map(self.story.claimants, self.story.gods)
        return [seats[0] for seats in claimants if len(seats) == 1]

    def suspect(self, seats: Iterable[Seat], belief: Belief, spared: float = 0) -> Seat:
        """Whom to vote for: the table's favourite, unless it knows clearly better.

        Scattered votes would let the pack decide.
        """
        case = self.case_against(belief)
        case[self.favourite] += UNITY
        case[list(self.pack)] -= spared
        return self.best(seats, case)

    @cached_property
    def favourite(self) -> Seat:
        """Whom the public facts tell most against."""
        return self.best(self.exilable, self.case_against(self.public))

    @cached_property
    def in_danger(self) -> bool:
        """Whether the vote, as things stand, is likely to fall on this seat."""
        story = self.story
        accusers = list(story.named.values()).count(self.seat)
        reported = any(r.target == self.seat and r.wolf for r in story.reports)
        if not accusers and not reported:
            return False
        case = self.case_against(self.public)
        leading = case[self.seat] >= case[self.others].max() - CLOSE_CALL
        return bool(leading) or 2 * accusers >= len(self.others)
