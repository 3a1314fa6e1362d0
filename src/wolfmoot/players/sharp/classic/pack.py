"""How a wolf picks a victim, a suspect and a ballot."""

from collections import Counter
from collections.abc import Iterable

from wolfmoot.players.draws import offered
from wolfmoot.players.sharp.classic import voting
from wolfmoot.players.sharp.classic.belief import conduct_of
from wolfmoot.players.sharp.classic.conduct import NEAR_PARITY
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.players.sharp.classic.story import SEER
from wolfmoot.rules.classic.pack import KillDecided
from wolfmoot.rules.core.events import VoteOpened
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import Seat

THREAT = {SEER: 3.0, "witch": 2.0, "guard": 1.6, "knight": 1.4, "hunter": 0.5}
"""What killing each god is worth, against 1 for any other. A hunter shoots back."""
SILENCING = 0.03
"""What killing someone who has accused a wolf is worth."""
HIDING = 0.1
"""How much stronger the case against a team-mate must be before a wolf joins in.

Any more, and the table would notice whom it spares.
"""


def victim(mind: Mind, seats: list[Seat]) -> Seat:
    return mind.best(prey(mind, seats), worth_killing(mind), as_pack=True)


def worth_killing(mind: Mind) -> Array:
    """By seat: most for the likeliest god, or else for whoever the village would never exile."""
    belief, story = mind.belief, mind.story
    worth = sum((THREAT.get(role, 1) * belief.holds(role) for role in story.gods), 0 * belief.wolf)
    if villagers_are_fewer(mind):
        worth = 2 * (1 - belief.god)
    worth[[word.seat for word in story.accusations if word.target in mind.pack]] += SILENCING
    return worth - 0.6 * mind.public.wolf


def villagers_are_fewer(mind: Mind) -> bool:
    """Whether killing the remaining villagers would win sooner than killing the gods."""
    living = prey(mind, mind.others)
    gods = float(mind.belief.god[living].sum())
    return mind.story.wolf_win != "all" and len(living) - gods < min(1.5, gods - 0.5)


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


def explode(mind: Mind, prompt: Prompt) -> Seat | str | None:
    """Self-destruct if it is lost anyway and gains something in return. None declines."""
    if mind.public.wolf[mind.seat] < 0.45 or not mind.in_danger:
        return None
    lost = mind.public.wolf[mind.seat] > 0.75
    if seats := offered(prompt):
        return victim(mind, seats) if lost or not mind.yet_to_speak else None
    seers = prey(mind, mind.story.claimants(SEER))
    silences_seer = any(seer in mind.yet_to_speak for seer in seers)
    would_lose_shot = mind.role == "wolf_king"
    last_wolf = set(mind.others).isdisjoint(mind.pack)
    return "yes" if lost and silences_seer and not (would_lose_shot or last_wolf) else None
