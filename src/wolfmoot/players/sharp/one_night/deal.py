"""Who was dealt what and who is lying, weighed by the roles that they claim."""

from collections.abc import Mapping

import numpy as np

from wolfmoot.players.sharp.one_night.public_facts import (
    CODE,
    IDS,
    IS_WOLF,
    ON_TEAM,
    WOLF_CARDS,
    Floats,
    PublicFacts,
    among,
)
from wolfmoot.players.sharp.one_night.story import LATE_LOOKERS, Story
from wolfmoot.players.sharp.one_night.worlds import Worlds
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.one_night.role import VILLAGE
from wolfmoot.rules.one_night.roles import ROLES

NEVER = 1e-9
"""The weight of the impossible. Not zero, so that any story leaves some world standing."""

# How often a player lies, by what they know of their side.
_VILLAGER_LIES = 0.05
_TURNCOAT_LIES = 0.6
_ENEMY_LIES = 0.96
_MOVED_ENEMY_LIES = 0.6
"""The rate for an enemy of the village who is told that their card was moved, and may own up."""

_CAN_TURN = among({"doppelganger", "investigator", "robber", "witch", "insomniac"})
_MAY_TURN_LIES = 0.15
"""The rate of lying for a role that can change sides, until the night shows whether it did."""
_CHANGES_STORY = 0.35
"""How much less often than a liar an honest villager has told another story first."""
_CONTESTS = 0.4
"""How much less often a liar picks a role that is taken."""

_COUNTS_AS = np.array([0, *(CODE[role.counts_as or id] for id, role in ROLES.items())])


class Deal:
    """Deals the cards into the worlds, and once the night is played, corrects for its guesses."""

    def __init__(self, table: PublicFacts, stories: Mapping[Seat, Story]) -> None:
        self._table, self._stories = table, stories
        self._told = {seat: story for seat, story in stories.items() if not story.certain}
        self._hints = self._hinted()

    def into(self, worlds: Worlds) -> None:
        table = self._table
        codes = np.array([CODE[role] for role in table.roles])
        left = np.array([[table.deck.count(role) for role in table.roles]], np.int8)
        # The best known spots go first, so that the sample is not spent on what they rule out.
        spots = [*table.seats, *table.centre]
        odds = {spot: self._odds(spot)[:, codes] * self._hints[spot, codes] for spot in spots}
        for spot in sorted(spots, key=lambda spot: -odds[spot].max() / odds[spot].sum()):
            honest, cards = np.nonzero(odds[spot])
            parents, columns = worlds.branch(left[:, cards] * odds[spot][honest, cards])
            left = left.take(parents, axis=0)
            left[worlds.rows, cards[columns]] -= 1
            worlds.dealt[:, spot], worlds.honest[:, spot] = codes[cards[columns]], honest[columns]
        worlds.acts[:] = worlds.knows[:] = worlds.dealt
        worlds.counts[:] = _COUNTS_AS[worlds.dealt]

    def correct(self, worlds: Worlds) -> None:
        dealt = worlds.dealt
        worlds.weights /= self._hints[np.arange(dealt.shape[1]), dealt].prod(axis=1)
        for seat in self._told:
            lies = np.where(ON_TEAM[VILLAGE][worlds.knows[:, seat]], _VILLAGER_LIES, _TURNCOAT_LIES)
            truths = (1 - lies) / (1 - _MAY_TURN_LIES)
            factor = np.where(worlds.honest[:, seat], truths, lies / _MAY_TURN_LIES)
            worlds.weigh(_CAN_TURN[dealt[:, seat]], factor)

    def _odds(self, spot: int) -> Floats:
        """How likely the spot's story is from each role: as a lie, and as the truth."""
        odds = np.zeros((2, len(IDS)))
        story = self._stories.get(spot)
        if story is None:
            odds[0] = 1
        elif story.certain:
            odds[1, CODE[story.role]] = 1
        else:
            others = (other for seat, other in self._stories.items() if seat != spot)
            moved = any(spot in other.moved and other.power != "sentinel" for other in others)
            lies = np.where(_CAN_TURN, _MAY_TURN_LIES, _VILLAGER_LIES)
            lies = np.where(ON_TEAM[VILLAGE], lies, _MOVED_ENEMY_LIES if moved else _ENEMY_LIES)
            code = CODE[story.role]
            wavered = story.changed and ON_TEAM[VILLAGE][code]
            odds[0] = lies * self._as_a_lie(story)
            odds[1, code] = (1 - lies[code]) * (_CHANGES_STORY if wavered else 1)
        return odds

    def _as_a_lie(self, story: Story) -> Floats:
        """How often a liar of each role would claim this one."""
        appeal = {
            role: _appeal(role, self._table) * (_CONTESTS if role in story.taken else 1)
            for role in self._table.roles
        }
        odds = np.full(len(IDS), appeal[story.role] / sum(appeal.values()))
        if story.role in WOLF_CARDS:  # These two are glad of the votes.
            odds[[CODE["tanner"], CODE["minion"]]] = 0.1
        # One who turned in the night can keep the role, and lie only about what they saw.
        odds = np.where(_CAN_TURN, odds / 2, odds)
        odds[CODE[story.role]] += 0.5 * _CAN_TURN[CODE[story.role]]
        return odds

    def _hinted(self) -> Floats:
        """Where this seat's own knowledge puts the cards. It only steers the sample."""
        table = self._table
        hints = np.ones((len(table.deck) + 1, len(IDS)))
        miss = 0.03 if "doppelganger" in table.deck else NEVER
        for seat, role in table.face_up:
            hints[seat] *= np.where(among({role}), 1, 0.2)
        for seat, story in self._stories.items():
            if not story.certain:
                continue
            if story.copied:
                hints[story.copied] *= np.where(among({story.power}), 1, NEVER)
            for sight in story.sights:
                late = story.power in LATE_LOOKERS
                hints[sight.spot] *= np.where(among(sight.faces), 1, 0.2 if late else miss)
            if story.partners is not None:
                kin = among({"mason"}) if story.power == "mason" else IS_WOLF
                for other in table.others(seat):
                    fits = (kin == (other in story.partners)) | among({"doppelganger"})
                    hints[other] *= np.where(fits, 1, NEVER)
        return hints


def _appeal(role: RoleId, table: PublicFacts) -> float:
    """How much a liar likes a role: most of all one with several copies and nothing to prove."""
    if ROLES[role].team != VILLAGE:
        return 0.05
    return 2.0 * table.deck.count(role) if role == "villager" else 1.0
