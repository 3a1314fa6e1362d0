"""One seat's reading of the game at one moment, and the vote that it comes to."""

from collections.abc import Iterable
from functools import cached_property

from wolfmoot.players.draws import first_of
from wolfmoot.players.sharp.one_night.ballot import Prospects
from wolfmoot.players.sharp.one_night.belief import Belief
from wolfmoot.players.sharp.one_night.hearing import Hearing
from wolfmoot.players.sharp.one_night.public_facts import ON_TEAM, PublicFacts
from wolfmoot.players.sharp.one_night.story import Story, lived
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View
from wolfmoot.rules.one_night.role import VILLAGE
from wolfmoot.structs import replace

NOBODY = 0
"""The aim of killing nobody, by a vote in which each player names the next seat."""

_SWAY = 0.7
"""How much it counts on others to follow its lead."""
_STEADINESS = 0.08
"""How much better a new aim must look before it says that it has changed its mind."""
_CONVICTION = 0.2
_PLAUSIBLE = 0.6
"""How much a liar cares that its aim fits the story it tells."""


class Mind:
    def __init__(self, view: View) -> None:
        self.view, self.me = view, view.seat
        self.table = PublicFacts.of(view)
        self.hearing = Hearing(view, self.table)
        self.night = lived(view, self.table)
        self.belief = Belief(self.hearing, self.me, self.night)
        self.team = max(ON_TEAM, key=lambda team: self.belief.on_team(self.me, team))
        """The side that its card has most likely put it on."""

    def having_said(self, remarks: Iterable[Remark]) -> "Mind":
        """The same seat, once the table has heard these remarks from it."""
        remarks = list(remarks)
        meant = tuple(statement for said in remarks for statement in said.means)
        message = Said(self.me, meant, tuple(cue for said in remarks for cue in said.cues))
        return Mind(replace(self.view, events=(*self.view.events, message)))

    @property
    def told(self) -> Story:
        """The story that the table has from it."""
        return self.hearing.stories.get(self.me, self.night)

    @cached_property
    def lying(self) -> bool:
        told, night = self.told, self.night
        seen = {sight.spot: sight.faces for sight in night.sights}
        return (
            (told.role, told.power, told.copied) != (night.role, night.power, night.copied)
            or told.moved not in ((), night.moved)
            or any(not sight.faces & seen.get(sight.spot, set()) for sight in told.sights)
        )

    @cached_property
    def front(self) -> Belief:
        """What it would believe if its story were true. It gives reasons from this alone."""
        return Belief(self.hearing, self.me, self.told) if self.lying else self.belief

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.belief, self.hearing, self.me, self.front.suspicions())

    @property
    def declared(self) -> Seat | None:
        return NOBODY if self.me in self.hearing.circle else self.hearing.votes.get(self.me)

    @cached_property
    def aim(self) -> Seat:
        """Whom it asks the table to vote for."""
        prospects, looks = self.prospects, self.front.suspicions()
        looks[NOBODY] = self.front.no_wolf()

        def worth(aim: Seat) -> float:
            voted = 0 if self._guards else prospects.if_voted[aim or self.table.after(self.me)]
            fits = looks[aim] * (0.01 if self.team == VILLAGE else _PLAUSIBLE)
            steady = _STEADINESS * (aim == self.declared)
            return float(voted + _SWAY * prospects.if_dead[aim] + fits + steady)

        aims = self.table.others(self.me)
        # A circle fails unless all join it, so it is put forward only with a good case.
        if looks[NOBODY] > (0.3 if self.hearing.circle else 0.45):
            sure = looks[NOBODY] > max(looks[seat] for seat in aims) and self.team == VILLAGE
            aims = [NOBODY] if sure else [*aims, NOBODY]
        return max(aims if self.hearing.misled(self.me) else self._open_to(aims), key=worth)

    @property
    def recants(self) -> bool:
        """Whether its word rested on a claim that has since been taken back."""
        misled = bool(self.hearing.misled(self.me))
        return self.me in self.hearing.lapsed or (misled and self.aim != self.declared)

    def _open_to(self, aims: list[Seat]) -> list[Seat]:
        """The aims that it may take up. With no news, it leaves its word only to join more."""
        word = self.declared
        if word is None or self.hearing.news_for(self.me):
            return aims
        return [word, *(aim for aim in aims if self.backing(aim) > self.backing(word))]

    def backing(self, aim: Seat) -> int:
        """How many others have declared for this aim."""
        voters = self.hearing.accusers(aim) if aim else self.hearing.circle
        return sum(voter != self.me for voter in voters)

    @property
    def _guards(self) -> bool:
        """Whether it is probably the bodyguard, whose ballot protects its target."""
        return self.belief.ends_as(self.me, "bodyguard") > 0.5

    @property
    def _word(self) -> Seat | None:
        """The ballot that it last promised aloud."""
        return self.hearing.lapsed.get(self.me) or self.hearing.ballot_of(self.me)

    def ballot(self, candidates: list[Seat]) -> Seat:
        """Choose the ballot that wins most often, leaning to its best suspect and to its word.

        Without the lean, each of a safe majority would spend its vote on a second suspect.
        """
        prospects, word = self.prospects, self._word
        lean = -1 if self._guards else 1 if self.team == VILLAGE else 0.25

        def worth(seat: Seat) -> float:
            wish = _CONVICTION * prospects.if_dead[seat] + _STEADINESS * (seat == word)
            return float(prospects.if_voted[seat] + lean * wish)

        if self.team == VILLAGE and not self._guards:
            candidates = first_of((seat for seat in candidates if self._in_talk(seat)), candidates)
        return max(candidates, key=worth)

    def _in_talk(self, seat: Seat) -> bool:
        """Whether a ballot for the seat follows the talk: its own word, or another's with cause."""
        hearing = self.hearing
        if seat == self._word:
            return True
        return seat in hearing.votes.values() and (self.recants or seat in self._open_to([seat]))
