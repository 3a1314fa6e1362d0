"""How likely the table's claims and reports are, for each pack and each holder of each god's role.

The figures are what a mixed crowd of honest, careless and lying players would do. None is zero.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wolfmoot.players.facts import (
    FRIGHTEN,
    GRAVE,
    HUNT,
    INSPECT,
    POTION,
    is_seer,
    power_of,
    side_of,
)
from wolfmoot.players.knowledge import Result
from wolfmoot.players.sharp.classic.packs import Array, Packs
from wolfmoot.players.sharp.classic.results import by_holder, chance_of, fits_the_cards
from wolfmoot.players.sharp.classic.story import Claimed, Reported, Story, Word
from wolfmoot.rules.core.types import RoleId, Seat


class Habit(NamedTuple):
    """The chance that a role is claimed in any one speech."""

    first_day: float
    later: float
    pressed: float
    """The chance once the vote is turning on the speaker."""
    contested: float
    """The chance once someone else has claimed it."""

    def chance(self, day: int, *, pressed: bool, contested: bool) -> float:
        unprompted = self.first_day if day == 1 else self.later
        return max(unprompted, pressed * self.pressed, contested * self.contested)

    def of(self, claim: Claimed) -> float:
        return self.chance(claim.day, pressed=claim.pressed, contested=claim.contested)


TRUE_SEER, TRUE_GOD = Habit(0.4, 0.75, 0.8, 0.9), Habit(0.08, 0.25, 0.7, 0.8)
FALSE_SEER, FALSE_GOD = Habit(0.3, 0.6, 0.6, 0.8), Habit(0.015, 0.03, 0.15, 0.15)
"""How often the pack as a whole falsely claims the seer, and another god."""
GOOD_LIAR = 0.004
SECOND_IMPOSTOR = 0.1
IN_LAST_WORDS = 0.85
GOD_IN_DISGUISE = 0.1
DISOWNS_ROLE = 0.01
CONFESSION = 5.0
"""How much likelier a wolf is than a good player to claim to be one."""

MISREPORT = 0.01
NO_RESULT = 0.15
"""The same for a badge, where fright may have left its holder with nothing to tell."""
BORNE_OUT = 4.0
"""How much likelier a good player is to accept a god's role from a true psychic than a false."""
FALSE_FINDING = 0.5
"""The chance that a false report on the dead falls either way."""
EAGER = 3.0
"""How much quicker a seer who has found a wolf is to claim, unchallenged, on the first day."""
FRAMES_GOOD, CLEARS_GOOD = np.array([[0.4], [1.0]]), np.array([[0.65], [0.15]])
"""A false seer's report on a good player, against a true one's. Some are wary, some only frame."""
BETRAYS_MATE, CLEARS_MATE = np.array([[1.1], [0.1]]), np.array([[0.9], [0.1]])
"""The same on a team-mate. Some give one up on purpose, to buy the table's trust."""
ACCUSES_MATE, SUPPORTS_MATE = 0.95, 1.15
WITCH_MISLED = 0.1


class Holding(NamedTuple):
    """Two factors whose product says how much likelier the talk is if a seat holds the role."""

    quiet: Array
    """By seat, for the chances to claim that went by."""
    claimed: Array
    """By seat and pack, for what was claimed and reported."""


class Testimony(NamedTuple):
    weight: Array
    """By pack, with every claim taken as a lie."""
    holders: dict[RoleId, Holding]


def weigh(story: Story, packs: Packs) -> Testimony:
    told = Story(
        story.deck,
        "",
        shown=story.shown,
        claims=story.claims,
        villagers=story.villagers,
        reports=story.reports,
        findings=story.findings,
        exchanged=story.exchanged,
        support=story.support,
    )
    weight, claimed = _claims(told, packs)
    holders = {role: Holding(_unclaimed(story, role), claimed[role]) for role in claimed}
    return Testimony(weight * _opinions(story, packs), holders)


@lru_cache(maxsize=32)
def _claims(story: Story, packs: Packs) -> tuple[Array, dict[RoleId, Array]]:
    """Weigh the claims: by pack as lies, and by role, seat and pack as the truth.

    It is cached, because most speeches bring no new claim.
    """
    deck = story.facts
    claimed = {r: packs.good.copy() if story.claimants(r) else packs.good for r in deck.gods}
    impostors = packs.marks(story.seers) @ packs.wolf
    weight = SECOND_IMPOSTOR ** np.maximum(impostors - 1, 0)
    for claim in story.claims:
        if claim.role in claimed:
            lie = _as_lie(story, packs, claim)
            weight = weight * lie
            claimed[claim.role][claim.seat] *= _as_truth(story, packs, claim) / lie
        elif side_of(claim.role) == "wolf":
            weight = weight * packs.either(claim.seat, CONFESSION, 1)
    for report in story.reports:
        if report.role and not report.wolf:
            for god in deck.gods:
                fits = by_holder(deck, packs, as_result(story, report), god, MISREPORT)
                claimed[god] = claimed[god] * packs.either(report.seer, 1, fits)
    return weight, claimed


def as_result(story: Story, report: Reported) -> Result:
    """The result that a seer has had, if its report is true."""
    power = power_of(story.seer_role(report.seer))
    return Result(power, report.night, report.target, report.wolf, report.role)


def results_told(story: Story, seat: Seat, role: RoleId) -> list[Result]:
    """The results that the seat has had, if it has this role and all its reports are true."""
    if is_seer(role):
        return [as_result(story, report) for report in story.reports_by(seat)]
    power = power_of(role)
    findings = story.findings_by(seat) if power in (GRAVE, HUNT) else []
    return [Result(power, found.night, found.target, found.wolf) for found in findings]


def _unclaimed(story: Story, role: RoleId) -> Array:
    """For each seat, the chance that the role's holder would have kept quiet as long."""
    habit = TRUE_SEER if is_seer(role) else TRUE_GOD
    claimed = {claim.seat: at for at, claim in enumerate(story.claims) if claim.role == role}
    first = min(claimed.values(), default=len(story.claims))
    chances = [1.0] * (story.players + 1)
    for silence in story.silences:
        seat, claims = silence.seat, silence.claims
        if seat not in claimed or claims <= claimed[seat]:
            kept = 1 - habit.chance(silence.day, pressed=silence.pressed, contested=claims > first)
            chances[seat] *= 1 - IN_LAST_WORDS if silence.last else kept
    # Some people never speak up, so silence can only say so much.
    quiet = [chance if chance > 0.04 else 0.04 for chance in chances]
    for claim in story.claims:
        if claim.role != role:
            quiet[claim.seat] *= GOD_IN_DISGUISE
    for seat, shown in story.shown:
        if shown == role:
            return np.array([float(other == seat) for other in range(len(quiet))])
        quiet[seat] = 0
    return np.array(quiet)


def _as_truth(story: Story, packs: Packs, claim: Claimed) -> Array | float:
    habit = TRUE_SEER if is_seer(claim.role) else TRUE_GOD
    chance: Array | float = habit.of(claim) * (DISOWNS_ROLE if claim.disowned else 1)
    deck = story.facts
    by_badge = {report.target for report in story.reports_by(claim.seat) if report.by_badge}
    for result in results_told(story, claim.seat, claim.role):
        fits = chance_of(story, packs, result)
        blind = result.target in by_badge and deck.has(FRIGHTEN)
        chance = chance * np.maximum(fits, NO_RESULT if blind else MISREPORT)
        if result.wolf and result.night == claim.day == 1 and story.seers == [claim.seat]:
            chance = chance * EAGER
    for report in story.reports_by(claim.seat) if power_of(claim.role) == INSPECT else ():
        chance = chance * max(fits_the_cards(story, report), MISREPORT)
        if story.is_denied(report):
            chance = chance * packs.either(report.target, 1, GOD_IN_DISGUISE)
        elif report.stands and not report.wolf:
            chance = chance * packs.either(report.target, 1, BORNE_OUT)
    if power_of(claim.role) == POTION and (saved := _vouched_for(story, claim)):
        chance = chance * packs.either(saved, WITCH_MISLED, 1.3)
    return chance


def _as_lie(story: Story, packs: Packs, claim: Claimed) -> Array:
    habit = FALSE_SEER if is_seer(claim.role) else FALSE_GOD
    as_wolf = np.array([[habit.of(claim) / packs.size]])
    as_good = GOOD_LIAR
    for report in story.reports_by(claim.seat) if is_seer(claim.role) else ():
        chances = (BETRAYS_MATE, FRAMES_GOOD) if report.wolf else (CLEARS_MATE, CLEARS_GOOD)
        as_wolf = as_wolf * packs.either(report.target, *chances)
        as_good /= 2
    if not is_seer(claim.role):
        either_way = FALSE_FINDING ** len(results_told(story, claim.seat, claim.role))
        as_wolf, as_good = as_wolf * either_way, as_good * either_way
    return packs.either(claim.seat, as_wolf.sum(axis=0) / len(as_wolf), as_good)


def _vouched_for(story: Story, witch: Claimed) -> Seat | None:
    """Whom a claimed witch is taken to have saved: the first player that she speaks for."""
    words = (word for word in story.support if word.seat == witch.seat and word.day >= witch.day)
    return next((word.target for word in words), None)


def _opinions(story: Story, packs: Packs) -> Array:
    """Weigh each pack by who has accused and backed whom.

    Wolves accuse each other a little less than others do, and back each other a little more.
    """
    pairs = np.zeros((story.players + 1,) * 2)
    for words, ratio in ((story.accusations, ACCUSES_MATE), (story.support, SUPPORTS_MATE)):
        if words:
            pairs[_pairs(words)] += np.log(ratio)
    weight: Array = np.exp(((pairs @ packs.wolf) * packs.wolf).sum(axis=0))
    return weight


def _pairs(words: tuple[Word, ...]) -> tuple[list[Seat], list[Seat]]:
    return [word.seat for word in words], [word.target for word in words]
