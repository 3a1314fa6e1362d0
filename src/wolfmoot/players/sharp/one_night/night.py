"""Plays the night out in every world at once, and weighs each by the stories that it must bear out.

An honest player did what they say. For anyone else, a world splits by all they could have done.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np

from wolfmoot.players.sharp.one_night.deal import NEVER
from wolfmoot.players.sharp.one_night.public_facts import (
    CODE,
    IS_HOSTILE,
    IS_WOLF,
    Flags,
    Ints,
    PublicFacts,
    Spot,
    among,
)
from wolfmoot.players.sharp.one_night.story import LATE_LOOKERS, Sight, Story
from wolfmoot.players.sharp.one_night.worlds import Worlds
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.one_night.roles import ROLES, WAKERS

_SLIP = 0.01
"""The chance that an honest player misspoke, or was misheard."""
_MISPLACED = 0.15
"""The chance that a centre card is told at the wrong place: people seldom say which they saw."""
_PASSES = 0.05
_SHIFTS = (0.1, 0.65, 0.25)
"""The odds that the village idiot shifts the cards not at all, up, and down.

They hold unless he says which. Sharp players always shift up.
"""

Pair = tuple[Spot, Spot]


class NightSimulation:
    def __init__(self, worlds: Worlds, table: PublicFacts, stories: Mapping[Seat, Story]) -> None:
        self._worlds, self._table, self._stories = worlds, table, stories
        self._open = [seat for seat in table.seats if seat not in table.shielded]
        self._role: RoleId = ""
        self._card: RoleId = ""
        """The card dealt to whoever now acts as `_role`."""
        self._deeds: dict[RoleId, Callable[[], None]] = {
            "doppelganger": self._copy,
            "investigator": self._investigate,
            "robber": self._rob,
            "witch": self._exchange,
            "troublemaker": self._swap,
            "village_idiot": self._shift,
            "drunk": self._drink,
            "insomniac": self._wake,
        }

    def play(self) -> None:
        deck = self._table.deck
        for role in (role for role in WAKERS if role.id in deck):
            self._turn(role.id, role.id)
            if role.waits and "doppelganger" in deck:
                self._turn(role.id, "doppelganger")
        self._weigh_partners()
        if self._table.dawned:
            self._weigh_shields()
            self._weigh_face_up()

    def _turn(self, role: RoleId, card: RoleId) -> None:
        self._role, self._card = role, card
        for seat, story in self._tellers():
            for sight in story.sights:
                self._weigh_sight(seat, story, sight)
        if role in self._deeds:
            self._deeds[role]()

    def _tellers(self) -> Iterator[tuple[Seat, Story]]:
        """Those who say that this turn was theirs."""
        for seat, story in self._stories.items():
            if story.role == self._card and self._role in (story.power, "doppelganger"):
                yield seat, story._replace(sights=()) if self._role == "doppelganger" else story

    # What was done

    def _actors(self) -> Ints:
        """Who takes this turn in each world."""
        worlds, seats = self._worlds, slice(self._table.players + 1)
        awake = (worlds.dealt[:, seats] == CODE[self._card]) & (
            worlds.acts[:, seats] == CODE[self._role]
        )
        awake[:, [s for s in self._table.shielded if self._table.is_held(s, self._role)]] = False
        actors: Ints = awake.argmax(axis=1)
        return actors

    def _choose(
        self, options: Sequence[Pair], told: Callable[[Story], Sequence[Spot]], own: bool = False
    ) -> tuple[Ints, Ints, Ints]:
        """Split the worlds by the actor's choice. Returns the actor and the two spots chosen."""
        pairs = np.array([(0, 0), *options])
        seats = np.arange(self._table.players + 1)
        lawful = ((pairs != seats[:, None, None]).all(axis=2) | own).astype(float)
        lawful[0] = 0
        must = self._role in ("doppelganger", "drunk")
        lawful[:, 0] = np.maximum(lawful[:, 1:].sum(axis=1) * (0 if must else _PASSES), NEVER)
        odds = np.stack([lawful / lawful.sum(axis=1, keepdims=True)] * 2)
        for seat, story in self._tellers():
            if spots := told(story):
                fits = np.all([(pairs == spot).any(axis=1) for spot in spots], axis=0)
                if story.certain:
                    fits &= (pairs > 0).sum(axis=1) == len(spots)
                fitting = lawful[seat] * fits
                odds[1, seat] = fitting / fitting.sum() if fitting.any() else odds[0, seat] * _SLIP
            elif story.certain:
                odds[1, seat] = np.arange(len(pairs)) == 0
        actors = self._actors()
        honest = self._worlds.honest[self._worlds.rows, actors]
        parents, columns = self._worlds.branch(odds[honest.astype(int), actors])
        return actors[parents], pairs[columns, 0], pairs[columns, 1]

    def _learn(self, actors: Ints, roles: np.ndarray, where: Flags, turns: bool = False) -> None:
        """Record that the actors know they are these roles. If it `turns`, so is the card dealt."""
        worlds = self._worlds
        at = worlds.rows[where], actors[where]
        worlds.knows[at] = roles[where]
        if turns:
            worlds.counts[at] = roles[where]

    def _copy(self) -> None:
        worlds, table = self._worlds, self._table
        # The one shield that she may have placed herself came after her look.
        seats = table.seats if len(table.shielded) > 1 else self._open
        actors, seen, _ = self._choose(
            [(s, 0) for s in seats], lambda s: [s.copied] * bool(s.copied)
        )
        faces = worlds.face(seen)
        self._learn(actors, faces, seen > 0, turns=True)
        worlds.acts[worlds.rows, actors] = faces
        for seat, story in self._tellers():
            if story.power != "doppelganger":
                self._weigh(seat, worlds.acts[:, seat] == CODE[story.power], 0.3)
        for role in WAKERS:
            if role.id in table.deck and role.id != "doppelganger" and not role.waits:
                self._turn(role.id, "doppelganger")

    def _investigate(self) -> None:
        options = [*combinations(self._open, 2), *((seat, 0) for seat in self._open)]
        actors, first, second = self._choose(options, lambda s: [seen.spot for seen in s.sights])
        one, other = self._worlds.face(first), self._worlds.face(second)
        faces = np.where(IS_HOSTILE[one], one, other)
        roles = np.where(IS_WOLF[faces], CODE["werewolf"], faces)
        self._learn(actors, roles, IS_HOSTILE[faces], turns=True)

    def _rob(self) -> None:
        actors, victims, _ = self._choose([(seat, 0) for seat in self._open], lambda s: s.moved)
        self._learn(actors, self._worlds.face(victims), victims > 0)
        self._worlds.swap(np.where(victims > 0, actors, 0), victims)

    def _exchange(self) -> None:
        actors, centre, seats = self._choose(
            [(spot, seat) for spot in self._table.centre for seat in self._open],
            lambda story: [*(sight.spot for sight in story.sights), *story.moved],
            own=True,
        )
        self._learn(actors, self._worlds.face(centre), (seats == actors) & (seats > 0))
        self._worlds.swap(centre, seats)

    def _swap(self) -> None:
        _, one, other = self._choose(list(combinations(self._open, 2)), lambda story: story.moved)
        self._worlds.swap(one, other)

    def _drink(self) -> None:
        actors, centre, _ = self._choose([(s, 0) for s in self._table.centre], lambda s: s.moved)
        self._worlds.swap(np.where(centre > 0, actors, 0), centre)

    def _shift(self) -> None:
        worlds, table = self._worlds, self._table
        odds = np.array([(1, 0, 0), *[_SHIFTS] * table.players])
        for seat, story in self._tellers():
            if story.certain:
                up = list(story.moved) == sorted(story.moved)
                odds[seat] = np.eye(3)[0 if not story.moved else 1 if up else 2]
            elif story.up is not None:
                odds[seat] = (_PASSES, 1, _PASSES) if story.up else (_PASSES, _PASSES, 1)
                odds[seat] /= odds[seat].sum()
        sources = np.tile(np.arange(len(table.deck) + 1), (table.players + 1, 3, 1))
        for seat in table.seats:
            ring = table.targets(seat)
            sources[seat, 1, ring] = ring[-1:] + ring[:-1]
            sources[seat, 2, ring] = ring[1:] + ring[:1]
        actors = self._actors()
        parents, ways = worlds.branch(odds[actors])
        worlds.origins[:] = np.take_along_axis(worlds.origins, sources[actors[parents], ways], 1)

    def _wake(self) -> None:
        actors = self._actors()
        faces = self._worlds.face(actors)
        self._learn(actors, faces, faces != CODE[self._card])

    # What was seen

    def _weigh(
        self, seat: Seat, true: Flags, guessable: float, slip: float | np.ndarray = _SLIP
    ) -> None:
        """Weigh the worlds by whether a detail that the seat told is true in them.

        It counts for its teller's honesty as far as a liar would not have hit on it.
        """
        if self._stories[seat].certain:
            self._worlds.weigh(~true, NEVER)
        else:
            self._worlds.weigh(self._worlds.honest[:, seat], np.where(true, 1, slip) / guessable)

    def _weigh_sight(self, seat: Seat, story: Story, sight: Sight) -> None:
        worlds, fits = self._worlds, among(sight.faces)
        true = fits[worlds.face(sight.spot)]
        if story.certain and story.power in LATE_LOOKERS:
            self._insist(sight.spot, fits)
        elif sight.spot in self._table.centre:
            nearby = np.any([fits[worlds.face(spot)] for spot in self._table.centre], axis=0)
            self._weigh(seat, true, sight.guessable, np.where(nearby, _MISPLACED, _SLIP))
        elif sight.spot in self._table.shielded and sight.spot != seat:
            self._weigh(seat, true & False, 1)
        else:
            self._weigh(seat, true, sight.guessable)

    def _insist(self, spot: Spot, fits: Flags) -> None:
        """Force a card that is known to lie at a spot to lie there in every world.

        Worlds that had it elsewhere lose their weight, but are mended in case no sampled world
        explains it.
        """
        worlds = self._worlds
        lying = fits[np.take_along_axis(worlds.dealt, worlds.origins, 1)]
        worlds.weigh(~lying[:, spot], NEVER)
        worlds.swap(spot, np.where(lying[:, spot] | ~lying.any(1), spot, lying.argmax(axis=1)))

    def _weigh_partners(self) -> None:
        table, acts = self._table, self._worlds.acts
        for seat, story in self._stories.items():
            role = ROLES[story.power]
            if role.id not in ("mason", "minion", "werewolf") and role.wakes_as != "werewolf":
                continue
            kin = acts == CODE["mason"] if role.id == "mason" else IS_WOLF[acts]
            unnamed = [other for other in table.others(seat) if other not in (story.partners or ())]
            if story.partners:
                self._weigh(seat, np.all(kin[:, list(story.partners)], 1), 1 / table.players)
            if story.partners is not None or role.id == "mason":
                self._weigh(seat, np.all(~kin[:, unnamed], 1), 1, slip=0.3)

    def _awake(self, role: RoleId) -> Flags:
        awake: Flags = self._worlds.acts[:, : self._table.players + 1] == CODE[role]
        return awake

    def _weigh_shields(self) -> None:
        worlds, shielded = self._worlds, self._table.shielded
        sentinels = self._awake("sentinel")
        spare = sentinels.sum(axis=1) - len(shielded)
        worlds.weights *= np.where(spare < 0, NEVER, _PASSES ** np.maximum(spare, 0))
        if len(shielded) == 1:
            worlds.weigh(sentinels[:, shielded[0]] & (spare == 0), NEVER)
        for seat, story in self._stories.items():
            if story.power == "sentinel" and story.moved:
                self._weigh(seat, np.full(len(spare), story.moved[0] in shielded), 1)

    def _weigh_face_up(self) -> None:
        worlds, table = self._worlds, self._table
        if "revealer" not in table.deck:
            return
        for seat, role in table.face_up:
            self._insist(seat, among({role}))
        revealers = self._awake("revealer").sum(axis=1)
        worlds.weigh(revealers < len(table.face_up), NEVER)
        if not table.face_up:  # So whoever looked found a card that stays hidden, or passed.
            hidden = np.mean([IS_HOSTILE[worlds.face(seat)] for seat in self._open], axis=0)
            worlds.weigh(revealers > 0, _PASSES + hidden)
