"""The remarks that only a sharp One Night player makes, and how it tells a story."""

from collections.abc import Iterator

from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.one_night.public_facts import WOLF_CARDS, PublicFacts
from wolfmoot.players.sharp.one_night.story import Story
from wolfmoot.rules.core import statements
from wolfmoot.rules.core.cues import Cue, Retracted
from wolfmoot.rules.core.statements import Remark, Statement
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.rules.one_night.roles import ROLES, WAKERS
from wolfmoot.structs import replace

_CUES: dict[str, tuple[Cue, ...]] = {"bluffed": (Retracted(),)}


def line(topic: str, *places: Seat | Place, role: RoleId | None = None, number: int = 0) -> Remark:
    """A remark from `speech_one_night.ftl`, with what a listener is to hear in it."""
    said = remark(f"night-{topic}", *places, roles=[role] if role else [], number=number)
    return replace(said, means=_meaning(topic, said), cues=_CUES.get(topic, ()))


def _meaning(topic: str, said: Remark) -> tuple[Statement, ...]:
    match topic:
        case "vote" | "suspect":
            return (statements.Suspect(int(said.places[0])),)
        case "circle-vote":
            return statements.Good(int(said.places[0])), statements.Suspect(int(said.places[0]))
        case "gave":
            return (statements.Saw(said.places[0], said.roles[0]),)
        case "was" | "reply-role" | "as-role":
            return (statements.Claim(said.roles[0]),)
    return ()


def telling(story: Story, me: Seat, table: PublicFacts, *, again: bool = False) -> Iterator[Remark]:
    """Tell a story, in the same words whether true or false. `again` replaces one told before."""
    if again or ROLES[story.role].team != "village":
        yield line("was", role=story.role)
    else:
        yield (
            remark("villager") if story.role == "villager" else remark("dealt", roles=[story.role])
        )
    if story.copied:
        yield remark("saw-card", story.copied, roles=[story.power])
        yield line("copied")
    if table.is_held(me, story.power):
        yield line("held")
    elif story.power == "robber" and story.sights:
        yield remark("robbed", story.moved[0], roles=[_face(story, 0)])
    else:
        yield from _sights(story, me, table)
        yield from _deeds(story, me, table)


def _face(story: Story, index: int) -> RoleId:
    faces = story.sights[index].faces
    return "werewolf" if faces == WOLF_CARDS else min(faces)


def _sights(story: Story, me: Seat, table: PublicFacts) -> Iterator[Remark]:
    for index, sight in enumerate(story.sights):
        topic = "centre" if sight.spot in table.centre else "own" if sight.spot == me else "card"
        yield remark(f"saw-{topic}", table.place(sight.spot), roles=[_face(story, index)])
    if story.partners is not None:
        yield from (remark("partner", seat) for seat in story.partners)
        if not story.partners:
            yield line("no-masters") if story.power == "minion" else remark("no-partner")


def _deeds(story: Story, me: Seat, table: PublicFacts) -> Iterator[Remark]:
    match story.power, story.moved:
        case "troublemaker", (one, other):
            yield remark("swapped", *sorted((one, other)))
        case "drunk", (spot,):
            yield remark("drank", table.place(spot))
        case "sentinel", (seat,):
            yield remark("shielded", seat)
        case "witch", (seat,) if seat == me:
            yield remark("drank", table.place(story.sights[0].spot))
        case "witch", (seat,):
            yield line("gave", seat, role=_face(story, 0))
        case "village_idiot", (giver, taker, *_):
            yield line("shifted", giver, taker)
        case _ if not story.sights and story.partners is None and ROLES[story.power] in WAKERS:
            yield line("passed")
