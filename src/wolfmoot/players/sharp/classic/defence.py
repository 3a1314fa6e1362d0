"""How a player answers its accusers and accounts for its ballot, from facts that all can check."""

from wolfmoot.players.facts import side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reasons import TRUSTED, exposed, switchers, votes
from wolfmoot.players.sharp.classic.story import Poll, Story
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Remark, Suspect, Wolf
from wolfmoot.rules.core.types import Seat

MOST_ACCOUNTS = 2
"""Once this many have accounted for their ballots, the rest do so only if asked or accused."""


def answer(mind: Mind) -> list[Remark]:
    """Its reply to those who have accused it since it last spoke. Empty if nobody has."""
    accusers = _accusers(mind)
    if not accusers:
        return []
    about_me = [report for report in mind.story.reports if report.target == mind.seat]
    if liars := [report.seer for report in about_me if report.wolf and report.seer in accusers]:
        return [remark("answer-report", liars[-1])]
    face, accuser = mind.face, accusers[0]
    for report in about_me:
        if not report.wolf and report.seer != accuser and mind.public.seer[report.seer] > 0.4:
            return [remark("answer-cleared", accuser, report.seer)]
    for day, ballots in votes(mind.story):
        target = ballots.get(mind.seat)
        recent = day >= mind.day - 1 and target in mind.story.dead
        if target and recent and exposed(mind, target):
            return [remark("answer-record", accuser, target, number=day)]
    if len(accusers) > 2:
        return [remark("answer-crowd")]
    trusted = face.wolf[accuser] < TRUSTED
    return [remark("answer-friend" if trusted else "answer", accuser)]


def changed_vote(mind: Mind, *, asked: bool = False) -> list[Remark]:
    """Why yesterday's ballot did not go to the suspect that it had named. Empty if it did."""
    polls = [r for r in mind.story.rounds if isinstance(r, Poll) and r.before.day == mind.day - 1]
    vote = next((poll for poll in polls if poll.cast), None)
    spoke = next((p for p in polls if not p.cast and p.ballots[0][0] == mind.seat), None)
    if vote is None or spoke is None:
        return []
    changed = switchers(vote)
    earlier = len(changed.keys() & mind.story.named.keys())
    volunteers = mind.temperament.talkative and earlier < MOST_ACCOUNTS
    if mind.seat not in changed or not (volunteers or asked or _accusers(mind)):
        return []
    return [_news(mind.seat, spoke.before, vote.before, changed[mind.seat])]


def _news(me: Seat, then: Story, now: Story, voted: Seat) -> Remark:
    """A remark citing what changed its mind between its speech and the vote."""
    suspect = now.named[me]
    for claim in now.claims[len(then.claims) :]:
        disputes = claim.contested and voted in now.claimants(claim.role)
        if side_of(claim.role) == "god" and (disputes or claim.seat == suspect):
            topic = "changed-for-claim" if disputes else "changed-off-claimant"
            return remark(topic, voted, claim.seat, roles=[claim.role])
    for report in now.reports[len(then.reports) :]:
        if report.target == (voted if report.wolf else suspect):
            return remark("changed-for-report", voted, report.seer)
    suspects = [target for seat, target in now.named.items() if seat != me]
    outnumbered = suspects.count(voted) > suspects.count(suspect)
    return remark("changed-for-table" if outnumbered else "changed-mind", voted, suspect)


def _accusers(mind: Mind) -> list[Seat]:
    """The living players who have accused it since it last spoke, the latest first."""
    accusers: dict[Seat, None] = {}
    charges, others = (Wolf(mind.seat), Suspect(mind.seat)), mind.targets(mind.others)
    for said in reversed(mind.told(Said)):
        if said.seat == mind.seat:
            break
        if said.seat in others and any(charge in said.statements for charge in charges):
            accusers[said.seat] = None
    return list(accusers)
