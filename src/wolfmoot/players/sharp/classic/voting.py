"""Whom a player names and votes for. It agrees with others only through what is said aloud."""

from collections import Counter
from collections.abc import Iterable

from wolfmoot.players.draws import first_of
from wolfmoot.players.sharp.classic.belief import Belief
from wolfmoot.players.sharp.classic.merits import BOLD_UNITY, UNITY, WORD
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.players.sharp.classic.story import Story
from wolfmoot.rules.core.types import Seat

HOPELESS = 2
"""By how many names a suspect must trail the favourite for a ballot on it to be wasted."""
RALLY = 0.1
"""What the favourite gains with a voter whose own suspect is hopeless."""


def suspect(mind: Mind, seats: Iterable[Seat], belief: Belief, spared: float = 0) -> Seat:
    """Whom to name: the table's favourite, unless it knows clearly better.

    Scattered votes would let the pack decide. `spared` is what a wolf takes off its team-mates.
    """
    case = _case(mind, belief, spared)
    case[mind.favourite or 0] += BOLD_UNITY if mind.temperament.bold else UNITY
    return mind.best(_consistent(mind.story, mind.seat, list(seats)), case)


def ballot(mind: Mind, voter: Seat, seats: list[Seat], belief: Belief, spared: float = 0) -> Seat:
    """The voter's ballot: for a seat that was named today, and as it spoke unless it has cause."""
    story, case = mind.story, _case(mind, belief, spared)
    word, heads = story.named.get(voter, 0), Counter(story.named.values())
    seats = _consistent(story, voter, seats)
    case[word] += WORD
    if mind.favourite and (word not in seats or heads[mind.favourite] - heads[word] >= HOPELESS):
        case[mind.favourite] += RALLY
    return mind.best(first_of((seat for seat in seats if seat in story.accused), seats), case)


def _case(mind: Mind, belief: Belief, spared: float) -> Array:
    case = mind.case_against(belief)
    case[list(mind.pack)] -= spared
    return case


def _consistent(story: Story, voter: Seat, seats: list[Seat]) -> list[Seat]:
    """The seats, less those reported only by a seer whom the voter has called false today."""
    doubted = story.named.get(voter, 0)
    if doubted not in story.seers or not story.named_since_claim(voter):
        return seats
    reported = {report.target for report in story.reports_by(doubted) if report.wolf}
    reported -= {r.target for r in story.reports if r.wolf and r.seer != doubted}
    reported -= {seat for seat, wolf in story.proven if wolf}
    return first_of((seat for seat in seats if seat not in reported), seats)
