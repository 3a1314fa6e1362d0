"""What a player says to those who have accused it, from facts that the table can check."""

from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reasons import EXPOSED, TRUSTED, votes
from wolfmoot.players.sharp.classic.story import SEER
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Remark, Suspect, Wolf
from wolfmoot.rules.core.words import Seat


def answer(mind: Mind) -> list[Remark]:
    """Empty if nobody has accused it since it last spoke."""
    accusers = _accusers(mind)
    if not accusers:
        return []
    about_me = [report for report in mind.story.reports if report.target == mind.seat]
    if liars := [report.seer for report in about_me if report.wolf and report.seer in accusers]:
        return [remark("answer-report", liars[-1])]
    face, accuser = mind.face, accusers[0]
    for report in about_me:
        if not report.wolf and report.seer != accuser and face.holds(SEER)[report.seer] > 0.5:
            return [remark("answer-cleared", accuser, report.seer)]
    for day, ballots in votes(mind.story):
        target = ballots.get(mind.seat)
        recent = day >= mind.day - 1 and target in mind.story.dead
        if target and recent and face.wolf[target] > EXPOSED:
            return [remark("answer-record", accuser, target, number=day)]
    if len(accusers) > 2:
        return [remark("answer-crowd")]
    trusted = face.wolf[accuser] < TRUSTED
    return [remark("answer-friend" if trusted else "answer", accuser)]


def _accusers(mind: Mind) -> list[Seat]:
    """The living ones, the latest first."""
    accusers: dict[Seat, None] = {}
    charges = (Wolf(mind.seat), Suspect(mind.seat))
    for said in reversed(mind.told(Said)):
        if said.seat == mind.seat:
            break
        if said.seat in mind.others and any(charge in said.statements for charge in charges):
            accusers[said.seat] = None
    return list(accusers)
