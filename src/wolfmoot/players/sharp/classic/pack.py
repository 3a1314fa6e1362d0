"""How a wolf picks a victim, a suspect and a ballot."""

from collections import Counter

from wolfmoot.players.draws import offered
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.story import SEER
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.words import Seat

THREAT = {SEER: 3.0, "witch": 2.0, "guard": 1.6, "knight": 1.4, "hunter": 0.5}
"""What killing each god is worth, against 1 for any other. A hunter shoots back."""
HIDING = 0.15
"""How much stronger the case against a team-mate must be before a wolf joins in."""
BLOC_LEAD = 2


def victim(mind: Mind, seats: list[Seat]) -> Seat:
    """The likeliest god, or else whoever the village would never exile."""
    belief, story = mind.belief, mind.story
    worth = sum((THREAT.get(role, 1) * belief.holds(role) for role in story.gods), 0 * belief.wolf)
    if _villagers_are_fewer(mind):
        worth = 2 * (1 - belief.god)
    return mind.best(prey(mind, seats), worth - 0.6 * mind.public.wolf)


def _villagers_are_fewer(mind: Mind) -> bool:
    """The last villager's death would win sooner than the gods' would."""
    living = prey(mind, mind.others)
    gods = float(mind.belief.god[living].sum())
    return mind.story.wolf_win != "all" and len(living) - gods < min(1.5, gods - 0.5)


def prey(mind: Mind, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if seat not in mind.pack]


def suspect(mind: Mind, seats: list[Seat]) -> Seat:
    """Whom it names: what its pretended role would say, sparing the pack where that is plausible."""
    case = mind.case_against(mind.face)
    case[list(mind.pack)] -= 1 if _lead(mind) <= BLOC_LEAD else HIDING
    return mind.best(seats, case)


def ballot(mind: Mind, seats: list[Seat]) -> Seat:
    """With the pack if that swings the vote, and otherwise as it said it would."""
    story = mind.story
    named = story.named
    votes = Counter(target for seat, target in named.items() if seat not in mind.pack)
    wolves = len(story.alive) - len(prey(mind, story.alive))
    if good := prey(mind, seats):
        target = mind.best(good, lambda seat: votes[seat] + mind.public.wolf[seat])
        against_pack = max(votes[wolf] for wolf in mind.pack)
        swings = votes[target] <= against_pack < votes[target] + wolves
        if swings or (_lead(mind) <= BLOC_LEAD and votes[target] + wolves >= against_pack):
            return target
    return suspect(mind, seats)


def _lead(mind: Mind) -> int:
    alive = mind.story.alive
    return 2 * len(prey(mind, alive)) - len(alive)


def explode(mind: Mind, prompt: Prompt) -> Seat | str | None:
    """Only a wolf that is lost anyway, and only for something in return."""
    if mind.public.wolf[mind.seat] < 0.45 or not mind.in_danger:
        return None
    lost = mind.public.wolf[mind.seat] > 0.8
    if seats := offered(prompt):
        return victim(mind, seats) if lost or not mind.yet_to_speak else None
    seers = prey(mind, mind.story.claimants(SEER))
    silences_seer = any(seer in mind.yet_to_speak for seer in seers)
    would_lose_shot = mind.role == "wolf_king"
    last_wolf = set(mind.others).isdisjoint(mind.pack)
    return "yes" if lost and silences_seer and not (would_lose_shot or last_wolf) else None
