"""How a wolf picks a victim, a suspect and a ballot."""

from collections import Counter
from collections.abc import Iterable

from wolfmoot.players.draws import first_of
from wolfmoot.players.facts import (
    CHECK,
    DREAM,
    DUEL,
    HUNT,
    INSPECT,
    JUGGLE,
    POTION,
    PROTECT,
    power_of,
)
from wolfmoot.players.sharp.classic import voting
from wolfmoot.players.sharp.classic.belief import conduct_of
from wolfmoot.players.sharp.classic.conduct import NEAR_PARITY
from wolfmoot.players.sharp.classic.merits import villagers_are_fewer
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.pack import KillDecided
from wolfmoot.rules.core.events import VoteOpened
from wolfmoot.rules.core.types import RoleId, Seat

THREAT = {
    CHECK: 3,
    INSPECT: 3,
    POTION: 2,
    HUNT: 2,
    PROTECT: 1.6,
    DREAM: 1.6,
    JUGGLE: 1.6,
    DUEL: 1.4,
}
"""What killing a god with each power is worth, against 1 for any other."""
SHOOTS_BACK = 0.5
DARES = 0.2
"""How often the pack attacks a seer who is probably guarded, so that no guard can count on it."""
OWN_GOAL = 2.0
"""What it costs to kill a wolf whom it has not met."""
SILENCING = 0.03
"""What killing someone who has accused a wolf is worth."""
HIDING = 0.1
"""How much stronger the case against a team-mate must be before a wolf joins in.

Any more, and the table would notice whom it spares.
"""


def victim(mind: Mind, seats: list[Seat]) -> Seat:
    return mind.best(first_of(prey(mind, seats), seats), worth_killing(mind), as_pack=True)


def threat(god: RoleId) -> float:
    return SHOOTS_BACK if CLASSIC.roles[god].shoots else THREAT.get(power_of(god), 1)


def worth_killing(mind: Mind) -> Array:
    """By seat: most for the likeliest god, or else for whoever the village would never exile."""
    belief, story = mind.belief, mind.story
    worth = sum((threat(god) * belief.holds(god) for god in story.facts.gods), 0 * belief.wolf)
    if hunts_villagers(mind):
        worth = 2 * (1 - belief.god)
    worth *= 1 - _sheltered(mind)
    worth[[word.seat for word in story.accusations if word.target in mind.pack]] += SILENCING
    return worth - 0.6 * mind.public.wolf - OWN_GOAL * mind.unmet


def _sheltered(mind: Mind) -> Array:
    """By seat: the chance that a claimed seer is kept from the attack tonight."""
    story, chances = mind.story, 0 * mind.belief.wolf
    if not mind.view.scene.dark or not story.facts.has(PROTECT, DREAM, JUGGLE):
        return chances
    if mind.shared("dares", mind.day).between(0, 1) < DARES:
        return chances
    failed = {seat for night, seat in attacks(mind) if night == mind.day - 1 > 1}
    for claim in story.claims:
        if (keepers := story.keepers(claim)) and claim.seat not in failed:
            alive = sum(mind.belief.holds(god)[story.alive].sum() for god in keepers)
            chances[claim.seat] = min(alive, 1)
    return chances


def hunts_villagers(mind: Mind) -> bool:
    return villagers_are_fewer(mind.story, 1 - mind.belief.wolf, mind.belief.god)


def attacks(mind: Mind) -> list[tuple[int, Seat]]:
    """Each night's victim, as far as this wolf lived to hear."""
    return [(kill.night, kill.target) for kill in mind.told(KillDecided) if kill.target]


def prey(mind: Mind, seats: Iterable[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat not in mind.pack]


def suspect(mind: Mind, seats: list[Seat]) -> Seat:
    """Whom its pretended role would name, sparing the pack where that is plausible."""
    return voting.suspect(mind, seats, mind.face, HIDING)


def open_ballot(mind: Mind, seats: list[Seat]) -> Seat:
    """How its pretended role would vote, sparing the pack where that is plausible."""
    return voting.ballot(mind, mind.seat, seats, mind.face, HIDING)


def ballot(mind: Mind, seats: list[Seat]) -> Seat:
    """Vote with the pack if that swings the vote, and otherwise as its pretended role would.

    A bloc that lost would only give the pack away.
    """
    poll = mind.told(VoteOpened)[-1]
    votes = Counter(_expected(mind, voter, poll.candidates) for voter in prey(mind, poll.voters))
    wolves = len(poll.voters) - votes.total()
    if good := prey(mind, seats):
        target = mind.best(good, lambda seat: votes[seat] + mind.public.wolf[seat], as_pack=True)
        against_pack = max(votes[wolf] for wolf in mind.pack)
        at_brink = lead(mind) <= NEAR_PARITY
        # At the brink, even a run-off is worth the risk.
        needed = at_brink or votes[target] <= against_pack
        if needed and votes[target] + wolves + at_brink > against_pack:
            return target
    return open_ballot(mind, seats)


def _expected(mind: Mind, voter: Seat, seats: tuple[Seat, ...]) -> Seat:
    """Predict a ballot: a careful player votes as the facts now stand, and any other as it said."""
    named = mind.story.named.get(voter)
    if named and named in seats and not conduct_of(mind.story).heeds_facts(voter):
        return named
    return voting.ballot(
        mind, voter, [s for s in seats if s != voter] or [voter], mind.face_of(voter)
    )


def lead(mind: Mind) -> int:
    """By how many the living good outnumber the pack."""
    alive = mind.story.alive
    return 2 * len(prey(mind, alive)) - len(alive)
