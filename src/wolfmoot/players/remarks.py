"""What computer players can say, and what a listener is to hear in each sentence."""

from collections.abc import Callable, Iterable

from wolfmoot.players.turn import Situation
from wolfmoot.rules.core import statements
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.cues import Asked, BadgePlan, Cue
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Remark, Statement
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.structs import replace


def _first(said: Remark) -> Seat:
    return int(said.places[0])


def _saw(said: Remark) -> Statement:
    return statements.Saw(said.places[0], said.roles[0])


def _swapped(said: Remark) -> Statement:
    return statements.Swapped((_first(said), int(said.places[1])))


_CLAIMS = (
    *("claim", "claim-again", "counter-claim", "dealt"),
    *("come-out", "still-claim", "contest", "reply-role", "reply-poisoned"),
)
_NAMINGS = (
    *("suspect", "vote", "lean", "blame", "reply-suspect", "reply-vote"),
    *("name-sure", "name-likely", "name-guess", "name-too"),
)

# A topic that is not here, such as a reason, states nothing.
_MEANINGS: dict[str, Callable[[Remark], Statement]] = {
    **dict.fromkeys(_CLAIMS, lambda said: statements.Claim(said.roles[0])),
    "reply-villager": lambda said: statements.Claim("villager"),
    "villager": lambda said: statements.Claim("villager"),
    "found-wolf": lambda said: statements.Wolf(_first(said)),
    "found-good": lambda said: statements.Good(_first(said)),
    "check-wolf": lambda said: statements.Wolf(_first(said)),
    "check-good": lambda said: statements.Good(_first(said)),
    "inspected": _saw,
    "grave-wolf": lambda said: statements.Wolf(_first(said)),
    "grave-good": lambda said: statements.Good(_first(said)),
    "hunted": lambda said: statements.Wolf(_first(said)),
    "saved": lambda said: statements.Good(_first(said)),
    **dict.fromkeys(_NAMINGS, lambda said: statements.Suspect(_first(said))),
    "saw-card": _saw,
    "saw-centre": _saw,
    "saw-own": _saw,
    "robbed": lambda said: statements.Robbed(_first(said), said.roles[0]),
    "swapped": _swapped,
    "exchanged": _swapped,
    "drank": lambda said: statements.Drank(said.places[0]),
    "shielded": lambda said: statements.Shielded(_first(said)),
    "partner": lambda said: statements.Partner(_first(said)),
}


_PARTS = {"reply-seer-wolf": ("claim", "found-wolf"), "reply-seer-good": ("claim", "found-good")}
"""Sentences that state two things, each as another topic does."""

_CUES: dict[str, Callable[[Remark], Cue]] = {
    "ask-role": lambda said: Asked(_first(said), "role"),
    "ask-night": lambda said: Asked(_first(said), "role"),
    "ask-checks": lambda said: Asked(_first(said), "role"),
    "ask-which-role": lambda said: Asked(_first(said), "role"),
    "ask-suspect": lambda said: Asked(_first(said), "suspect"),
    "ask-ballot": lambda said: Asked(_first(said), "reason", int(said.places[1])),
    "badge-plan": lambda said: BadgePlan((_first(said), int(said.places[1]))),
    "badge-plan-one": lambda said: BadgePlan((_first(said),)),
}


def remark(
    topic: str, *places: Seat | Place, roles: Iterable[RoleId] = (), number: int = 0
) -> Remark:
    said = Remark(topic, (), tuple(map(str, places)), tuple(roles), number)
    means = tuple(_MEANINGS[part](said) for part in _PARTS.get(topic, [topic]) if part in _MEANINGS)
    return replace(said, means=means, cues=(_CUES[topic](said),) if topic in _CUES else ())


def report(night: int, seat: Seat, wolf: bool, role: RoleId = "") -> Remark:
    """A remark that reports a seer's result, true or not, with the exact role if it gives one."""
    if role:
        return remark("inspected", seat, roles=[role], number=night)
    return remark("found-wolf" if wolf else "found-good", seat, number=night)


def worded(situation: Situation, remarks: Iterable[Remark]) -> tuple[Remark, ...]:
    """Give each remark a wording.

    The table works through each topic's wordings in turn, so that neighbours do not echo each
    other. Only public facts count, so the choice says nothing about the speaker.
    """
    view = situation.view
    speeches = sum(isinstance(event, Said) for event in view.events)
    speech: list[Remark] = []
    for said in remarks:
        repeats = sum(earlier.topic == said.topic for earlier in speech)
        start = Chance(situation.seed, "wording", said.topic).below(1000)
        turn = view.scene.day + speeches
        speech.append(replace(said, wording=start + turn + repeats))
    return tuple(speech)
