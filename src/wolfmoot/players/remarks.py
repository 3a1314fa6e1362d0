"""What computer players can say, and what a listener is to hear in each sentence."""

from collections.abc import Callable, Iterable

from wolfmoot.players.turn import Situation
from wolfmoot.rules.core import statements
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Remark, Statement
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.structs import replace


def _first(said: Remark) -> Seat:
    return int(said.places[0])


def _saw(said: Remark) -> Statement:
    return statements.Saw(said.places[0], said.roles[0])


# A topic that is not here, such as a reason, states nothing.
_MEANINGS: dict[str, Callable[[Remark], Statement]] = {
    "claim": lambda said: statements.Claim(said.roles[0]),
    "claim-again": lambda said: statements.Claim(said.roles[0]),
    "counter-claim": lambda said: statements.Claim(said.roles[0]),
    "dealt": lambda said: statements.Claim(said.roles[0]),
    "villager": lambda said: statements.Claim("villager"),
    "found-wolf": lambda said: statements.Wolf(_first(said)),
    "found-good": lambda said: statements.Good(_first(said)),
    "saved": lambda said: statements.Good(_first(said)),
    "suspect": lambda said: statements.Suspect(_first(said)),
    "vote": lambda said: statements.Suspect(_first(said)),
    "lean": lambda said: statements.Suspect(_first(said)),
    "blame": lambda said: statements.Suspect(_first(said)),
    "saw-card": _saw,
    "saw-centre": _saw,
    "saw-own": _saw,
    "robbed": lambda said: statements.Robbed(_first(said), said.roles[0]),
    "swapped": lambda said: statements.Swapped((_first(said), int(said.places[1]))),
    "drank": lambda said: statements.Drank(said.places[0]),
    "shielded": lambda said: statements.Shielded(_first(said)),
    "partner": lambda said: statements.Partner(_first(said)),
}


def remark(
    topic: str, *places: Seat | Place, roles: Iterable[RoleId] = (), number: int = 0
) -> Remark:
    said = Remark(topic, (), tuple(map(str, places)), tuple(roles), number)
    return replace(said, means=(_MEANINGS[topic](said),)) if topic in _MEANINGS else said


def report(night: int, seat: Seat, wolf: bool) -> Remark:
    """A remark that reports a seer's result, true or not."""
    return remark("found-wolf" if wolf else "found-good", seat, number=night)


def after(earlier: int, said: Remark) -> Remark:
    """Mark a remark as made `earlier` times by others, so that it takes the next wording."""
    return replace(said, wording=earlier + 1)


def worded(situation: Situation, remarks: Iterable[Remark]) -> tuple[Remark, ...]:
    """Give each remark a wording.

    The table works through each topic's wordings in turn, so that neighbours do not echo each
    other. A remark that knows its own place in that turn has it as its wording already. Only
    public facts count, so the choice says nothing about the speaker.
    """
    view = situation.view
    speeches = sum(isinstance(event, Said) for event in view.events)
    speech: list[Remark] = []
    for said in remarks:
        repeats = sum(earlier.topic == said.topic for earlier in speech)
        start = Chance(situation.seed, "wording", said.topic).below(1000)
        turn = view.scene.day + (said.wording or speeches)
        speech.append(replace(said, wording=start + turn + repeats))
    return tuple(speech)
