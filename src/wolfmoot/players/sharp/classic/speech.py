"""A speech: a word to those who spoke to it, its own role if the time has come, and its suspect."""

from collections import Counter
from collections.abc import Iterator

from wolfmoot.players.facts import side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import ballots, claims, defence, listening, reasons, replies
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.rules.classic.exile import ExileTied
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat

CERTAIN, BOLD_CERTAIN = 0.8, 0.65
"""The odds at which a careful player, and a bold one, calls for an exile outright."""
PROVEN = 0.99
"""The odds at which a mere suspicion would understate what it has just said."""
ECHOES = ("agree", "rally")
"""The reasons that only go along with an earlier speaker."""
ASIDES = ("awaits-answer", "least-worry", "next-in-line", "nothing-to-add")


def speech(mind: Mind, sort: Sort) -> list[Remark]:
    if (mind.seat, True) in mind.story.proven:
        return [remark("caught")]
    answer = defence.answer(mind) if sort in ("speech", "plea") else []
    own_role = claims.disclosure(mind, sort)
    told = mind.having_said(own_role)
    target = None if sort == "campaign" else _target(told, sort)
    case = list(accusation(told, target, sort, answer + own_role)) if target else []
    said = listening.acknowledgements(told, target) if sort in ("speech", "campaign") else []
    answer = [_softened(reply, own_role) for reply in answer]
    said += [reply for reply in answer if not any(_retorts(point, reply) for point in case)]
    said += replies.in_speech(mind, own_role + case)
    said += [*(defence.changed_vote(mind) if sort == "speech" else []), *own_role, *case]
    if sort == "speech":
        said += listening.question(told, target)
    elif not (sort == "plea" and answer):
        said.append(remark(f"own-{sort}"))
    return list(dict.fromkeys(said))


def _target(mind: Mind, sort: Sort) -> Seat | None:
    seats = mind.told(ExileTied)[-1].seats if sort == "plea" else mind.exilable
    if not (others := mind.targets(seats)):
        return None
    target = ballots.suspect(mind, others)
    return None if sort == "last-words" and mind.face.wolf[target] < reasons.LIKELY else target


def accusation(mind: Mind, target: Seat, sort: Sort, said: list[Remark]) -> Iterator[Remark]:
    """Give a reason and name the suspect, sounding no surer than that reason allows."""
    points = [] if any(_explains(earlier, target) for earlier in said) else _points(mind, target)
    yield from points
    if sort == "speech" and mind.seat in mind.exilable:
        yield remark(_naming(mind, target, points[0].topic if points else ""), target)
    elif mind.face.wolf[target] < PROVEN:
        yield remark("blame", target)


def _points(mind: Mind, target: Seat) -> list[Remark]:
    """One reason, or two from a talkative player who is the first to make the case."""
    first = target not in mind.story.named.values()
    points = reasons.explain(mind, target)[: 1 + (first and mind.temperament.talkative)]
    made = [said for _, said in mind.situation.memory.remarks if said.topic in (*ECHOES, *ASIDES)]
    if points[0].topic not in ECHOES or not made or made[-1].topic not in ECHOES:
        return points
    used = Counter(said.topic for said in made)
    return [min(_asides(mind, target), key=lambda said: used[said.topic])]


def _asides(mind: Mind, target: Seat) -> Iterator[Remark]:
    """What it can add of its own, so that two speakers running do not merely agree."""
    wolf, rest = mind.face.wolf, [seat for seat in mind.targets(mind.others) if seat != target]
    if target in mind.yet_to_speak and wolf[target] < CERTAIN:
        yield remark("awaits-answer", target)
    if rest and wolf[trusted := mind.best(rest, -wolf)] < reasons.TRUSTED:
        yield remark("least-worry", target, trusted)
    if rest:
        yield remark("next-in-line", target, mind.best(rest, wolf))
    yield remark("nothing-to-add", target)


def _naming(mind: Mind, target: Seat, reason: str) -> str:
    odds = mind.face.wolf[target]
    if reason in ECHOES:
        return "name-too"
    if reason in reasons.GUESSES or odds <= reasons.LIKELY:
        return "name-guess"
    certain = BOLD_CERTAIN if mind.temperament.bold else CERTAIN
    return "name-sure" if odds > certain else "name-likely"


def _softened(reply: Remark, own_role: list[Remark]) -> Remark:
    """It does not call an accuser a liar in the speech in which it vouches for them."""
    vouched = any(said.topic == "saved" and said.places == reply.places[:1] for said in own_role)
    return remark("answer-friend", reply.places[0]) if vouched else reply


def _retorts(point: Remark, reply: Remark) -> bool:
    """Whether `point` turns on the accuser, which makes `reply`, a bare denial, needless."""
    bare = reply.topic == "answer-crowd" or reply == remark("answer", *point.places)
    return bare and point.topic == "accused-me"


def _explains(said: Remark, target: Seat) -> bool:
    reason_enough = said.topic in ("check-wolf", "contest", "answer-report", "misnamed-me")
    reason_enough |= said.topic == "inspected" and side_of(said.roles[0]) == "wolf"
    return reason_enough and said.places[0] == str(target)
