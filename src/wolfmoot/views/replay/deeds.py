"""A finished game's secret actions: which belong together, and where they move the cards."""

from collections.abc import Sequence

from wolfmoot.model.protocol import Card
from wolfmoot.rules.core.events import Deed, Ended

_SHIFT = "card-shifted"
"""One card's part in the deed before it. They all move at once."""
_PICKS = ("pick", "pick-nobody")
"""Each wolf's part in the deed that follows."""


def together(log: Sequence[Deed]) -> list[list[Deed]]:
    """The log, in runs of deeds that were done at once."""
    runs: list[list[Deed]] = []
    for deed in log:
        if runs and (deed.act == _SHIFT or runs[-1][-1].act in _PICKS):
            runs[-1].append(deed)
        else:
            runs.append([deed])
    return runs


class Layout:
    def __init__(self, ending: Ended) -> None:
        self._dealt = dict(zip(ending.places, ending.dealt, strict=True))
        self._faces = dict(self._dealt)

    def move(self, deeds: Sequence[Deed] = ()) -> tuple[Card, ...]:
        """Where the cards lie after these deeds, done at once, and where each came from."""
        origins = {to: origin for deed in deeds for origin, to in deed.trips}
        self._faces |= {to: self._faces[origin] for to, origin in origins.items()}
        return tuple(
            Card(at, dealt, self._faces[at], origins.get(at, at))
            for at, dealt in self._dealt.items()
        )
