"""A speech: an answer to its accusers, its own role if the time has come, and its suspect."""

from collections.abc import Iterator

from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import claims, defence, pack, reasons
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.rules.classic.exile import ExileTied
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat

CERTAIN, LIKELY = 0.75, 0.47


def speech(mind: Mind, sort: Sort) -> list[Remark]:
    if (mind.seat, True) in mind.story.proven:
        return [remark("caught")]
    answer = defence.answer(mind) if sort in ("speech", "plea") else []
    own_role = claims.disclosure(mind, sort)
    case = []
    if sort != "campaign":
        case = list(_accusation(mind.having_said(own_role), sort, answer + own_role))
    said = [reply for reply in answer if not any(_retorts(point, reply) for point in case)]
    said += (defence.changed_vote(mind) if sort == "speech" else []) + own_role + case
    if sort != "speech" and not (sort == "plea" and answer):
        said.append(remark(sort))
    return said


def suspect(mind: Mind, seats: list[Seat]) -> Seat:
    return pack.suspect(mind, seats) if mind.is_wolf else mind.suspect(seats, mind.belief)


def _accusation(mind: Mind, sort: Sort, said: list[Remark]) -> Iterator[Remark]:
    """Name a suspect and a reason, sounding only as sure as its public role could be."""
    seats = mind.told(ExileTied)[-1].seats if sort == "plea" else mind.exilable
    if not (others := [seat for seat in seats if seat != mind.seat]):
        return
    target = suspect(mind, others)
    odds = mind.face.wolf[target]
    if sort == "last-words" and odds < LIKELY:
        return
    if not any(_explains(earlier, target) for earlier in said):
        yield reasons.explain(mind, target)
    if sort != "speech" or mind.seat not in mind.exilable:
        yield remark("blame", target)
    else:
        yield remark("vote" if odds > CERTAIN else "suspect" if odds > LIKELY else "lean", target)


def _retorts(point: Remark, reply: Remark) -> bool:
    """Whether `point` turns on the accuser, which makes `reply`, a bare denial, needless."""
    bare = reply.topic == "answer-crowd" or reply == remark("answer", *point.places)
    return bare and point.topic == "accused-me"


def _explains(said: Remark, target: Seat) -> bool:
    reason_enough = said.topic in ("found-wolf", "counter-claim", "answer-report")
    return reason_enough and said.places[0] == str(target)
