"""Counts a vote, in both games."""

from collections.abc import Iterable

from wolfmoot.rules.core.types import Seat


def tally(ballots: Iterable[tuple[Seat | None, float]]) -> dict[Seat, float]:
    """Add up (target, weight) pairs, for each player who got any: most first, then by seat."""
    votes: dict[Seat, float] = {}
    for target, weight in ballots:
        if target is not None:
            votes[target] = votes.get(target, 0) + weight
    return dict(sorted(votes.items(), key=lambda item: (-item[1], item[0])))


def leaders(votes: dict[Seat, float]) -> tuple[Seat, ...]:
    """Those with the most votes, in seat order."""
    most = max(votes.values(), default=0)
    return tuple(sorted(seat for seat, count in votes.items() if count == most))
