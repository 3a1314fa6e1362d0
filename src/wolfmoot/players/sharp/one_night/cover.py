"""False stories: a safe one for a wolf, a loud one for the minion, a leaky one for the tanner."""

import math

from wolfmoot.players.draws import first_of
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.public_facts import CODE, WOLF_CARDS, Spot
from wolfmoot.players.sharp.one_night.story import Sight, Story
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.one_night.role import TANNER, VILLAGE
from wolfmoot.rules.one_night.roles import ROLES

# What a claim is worth to a wolf, apart from the risk of a rival. A drunk might hold anything, a
# mason needs a witness, and a doppelganger has two stories to keep up.
_APPEAL = {"seer": 0.15, "robber": 0.1, "drunk": -0.2, "mason": -0.15, "doppelganger": -0.3}
_WHIM = 0.1
"""How far it strays from the best claim, so that its choice does not give its role away."""


class Cover:
    def __init__(self, mind: Mind, draw: Chance) -> None:
        self._mind, self._draw, self._table = mind, draw, mind.table
        looks = mind.belief.suspicions()
        targets = draw.shuffled(mind.table.targets(mind.me))
        self._targets = sorted(targets, key=lambda seat: round(looks[seat], 1))
        """The seats that it could have chosen at night, the least suspect first."""
        self._wolves = [seat for seat in self._targets if looks[seat] > 0.5]
        self._village = [role for role in mind.table.roles if ROLES[role].team == VILLAGE]
        self._decoy = looks[mind.me] < 0.5 and mind.team != TANNER and bool(self._wolves)
        """Whether it is the minion of a living pack, and so can afford to be caught lying."""

    def story(self) -> Story:
        """Invent a night as a village role. With none in the deck, it tells the truth."""
        roles = [role for role in self._village if role != self._mind.told.role or self._is_fresh]
        return self._as(max(roles, key=self._worth)) if roles else self._mind.night

    @property
    def _is_fresh(self) -> bool:
        return self._mind.me not in self._mind.hearing.stories

    def _worth(self, role: RoleId) -> float:
        whim = -_WHIM * math.log(-math.log(self._draw.between(1e-9, 1)))
        if self._mind.team == TANNER:
            return self._risk(role) + whim
        if self._decoy:
            return 0.5 * (role == "seer") - self._risk(role) / 4 + whim
        return _APPEAL.get(role, 0) - self._risk(role) + whim

    def _risk(self, role: RoleId) -> float:
        """The chance that the claim is contradicted."""
        mind, table = self._mind, self._table
        stories, me = mind.hearing.stories, mind.me
        shown = {"sentinel": table.shielded, "revealer": table.face_up}.get(role, True)
        if not shown or dict(table.face_up).get(me, role) != role:
            return 1
        for story in stories.values():
            for sight in story.sights:
                if sight.spot == me and not sight.wolf and story.power != "revealer":
                    return -0.5 if role in sight.faces else 1
        others = [story for seat, story in stories.items() if seat != me]
        taken = sum(story.role == role for story in others)
        taken += sum(s.spot in table.centre and role in s.faces for o in others for s in o.sights)
        silent = [seat for seat in table.others(me) if seat not in stories]
        held = (mind.belief.worlds.dealt[:, silent] == CODE[role]).sum(axis=1)
        room = 1 if role == "mason" else table.deck.count(role)
        return mind.belief.chance(taken + held >= room)

    def _as(self, role: RoleId) -> Story:
        story, table, targets = Story(role, role), self._table, self._targets
        centre = self._draw.shuffled(table.centre)
        known = [s.spot for s in self._mind.night.sights if s.spot in table.centre]
        centre = tuple(dict.fromkeys((*known, *centre)))
        if role == "mason":
            return story._replace(partners=())
        if role == "insomniac":
            return story._replace(sights=(Sight(self._mind.me, frozenset([role])),))
        if role == "drunk":
            return story._replace(moved=centre[-1:])
        if role == "sentinel":
            return story._replace(moved=tuple(s for s in table.shielded if s != self._mind.me)[:1])
        if role == "apprentice_seer" or (role == "seer" and not (targets and self._names_player)):
            return story._replace(sights=self._centre(role, centre[: 1 + (role == "seer")]))
        return self._about_players(story, centre[0]) if targets else story

    @property
    def _names_player(self) -> bool:
        return self._decoy or self._mind.team == TANNER or self._draw.below(2) == 0

    def _about_players(self, story: Story, centre: Spot) -> Story:
        role, targets, stories = story.role, self._targets, self._mind.hearing.stories
        innocent = first_of((seat for seat in targets if seat not in self._wolves), targets)
        # Agreeing with a claim that has been made is the lie that cannot be caught.
        echoes = (s for s in innocent if s in stories and stories[s].role in self._village)
        seat = first_of((s for s in echoes if stories[s].role != role), innocent)[0]
        if role == "seer" and (self._decoy or self._mind.team == TANNER):
            return story._replace(sights=(Sight(innocent[0], frozenset([self._wolf_card])),))
        if role == "revealer":
            shown = [(s, card) for s, card in self._table.face_up if s != self._mind.me]
            seat, card = shown[0] if shown else (seat, self._wolf_card)
            return story._replace(sights=(Sight(seat, frozenset([card])),))
        if role in ("seer", "investigator", "robber"):
            sight = Sight(seat, frozenset([self._card(seat, role)]))
            return story._replace(sights=(sight,), moved=(seat,) * (role == "robber"))
        if role == "doppelganger":
            self._targets = [other for other in targets if other != seat]
            return self._as(self._card(seat, role))._replace(role=role, copied=seat)
        if role == "witch":
            return story._replace(sights=self._centre(role, (centre,)), moved=(seat,))
        return story._replace(moved=self._moves(role, innocent))

    def _moves(self, role: RoleId, innocent: list[Seat]) -> tuple[Seat, ...]:
        if len(self._targets) < 2:
            return ()
        if role == "troublemaker":
            # If a wolf is found out, the blame then follows a card that never left.
            pair = dict.fromkeys((*self._wolves[:1], *innocent, *self._targets))
            return tuple(sorted(list(pair)[:2]))
        return tuple(sorted(self._targets)) if role == "village_idiot" else ()

    @property
    def _wolf_card(self) -> RoleId:
        return next(card for card in self._table.deck if card in WOLF_CARDS)

    def _card(self, seat: Seat, claimed: RoleId) -> RoleId:
        """The village card that the seat is likeliest to own to, other than the one claimed."""
        cards = [role for role in self._village if role != claimed] or [self._wolf_card]
        story = self._mind.hearing.stories.get(seat)
        if story and story.role in cards:
            return story.role
        return max(cards, key=lambda card: self._mind.belief.dealt(seat, card))

    def _centre(self, claimed: RoleId, spots: tuple[Spot, ...]) -> tuple[Sight, ...]:
        """Invent sights of the centre, of cards that no player will claim, such as a wolf's."""
        belief, left = self._mind.belief, list(self._table.deck)
        for card in (claimed, *(story.role for story in self._mind.hearing.stories.values())):
            if card in left and len(left) > len(spots):
                left.remove(card)
        sights = []
        for spot in spots:
            card = max(left, key=lambda card: belief.dealt(spot, card) + 0.5 * (card in WOLF_CARDS))
            left.remove(card)
            sights.append(Sight(spot, frozenset([card])))
        return tuple(sorted(sights, key=lambda sight: sight.spot))
