"""Groups a finished game's secret actions (deeds), and follows the cards that they move."""

from collections.abc import Sequence

from wolfmoot.model.protocol import Card
from wolfmoot.rules.classic.resolver import REDIRECTED
from wolfmoot.rules.core.events import Deed, Ended
from wolfmoot.rules.core.types import Place, RoleId

_SHIFT = "card-shifted"
"""The act that moves one card for the deed before it. It joins that deed's group."""
_PICKS = ("pick", "pick-nobody")
"""The acts by which one wolf picks a victim. They join the group of the attack that follows."""


def together(log: Sequence[Deed]) -> list[list[Deed]]:
    """Splits the log into groups of deeds that were done at once, so that each is one step."""
    runs: list[list[Deed]] = []
    for deed in log:
        if runs and (deed.act in (REDIRECTED, _SHIFT) or runs[-1][-1].act in _PICKS):
            runs[-1].append(deed)
        else:
            runs.append([deed])
    return runs


class Layout:
    """Tracks which card lies at each place, starting from the deal."""

    def __init__(self, ending: Ended) -> None:
        self._dealt = dict(zip(ending.places, ending.dealt, strict=True))
        self._faces = dict(self._dealt)

    def turn(self, at: Place, role: RoleId) -> None:
        """Shows another role at a place from now on, though no card has moved."""
        self._faces[at] = role

    def move(self, deeds: Sequence[Deed] = ()) -> tuple[Card, ...]:
        """Applies deeds that were done at once. Returns every card, and where it lay before."""
        origins = {to: origin for deed in deeds for origin, to in deed.trips}
        self._faces |= {to: self._faces[origin] for to, origin in origins.items()}
        return tuple(
            Card(at, dealt, self._faces[at], origins.get(at, at))
            for at, dealt in self._dealt.items()
        )
