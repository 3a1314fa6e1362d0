"""What One Night's ending says of its vote."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from wolfmoot.rules.core.events import Ended, Event, VoteClosed
from wolfmoot.rules.one_night.events import Executed
from wolfmoot.rules.one_night.role import WOLVES
from wolfmoot.rules.one_night.roles import ROLES
from wolfmoot.wording.phrase import Phrase, Who, phrase, role


def aftermath(told: Sequence[Event]) -> list[Event]:
    """Of a game's public events, those that tell whom its vote spared and killed.

    Classic has none, since it does not end with an execution.
    """
    latest = list(takewhile(lambda event: not isinstance(event, VoteClosed), reversed(told)))
    if not any(isinstance(event, Executed) for event in latest):
        return []
    return [event for event in reversed(latest) if not isinstance(event, Ended)]


def no_dead_wolf(ending: Ended, game: str) -> Iterator[Phrase]:
    """Why it did the village no good to kill those who only serve the wolves."""
    if game != "one-night":
        return
    fallen = {seat: ROLES[ending.roles[seat - 1]] for seat in ending.dead}
    if not any(facts.wolf for facts in fallen.values()):
        for seat, facts in fallen.items():
            if facts.team == WOLVES:
                yield phrase("ending-no-wolf", seat=Who(seat), role=role(facts.id))
