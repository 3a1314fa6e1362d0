"""Takes a claim out of the story, when its maker withdraws it or calls it a joke."""

from wolfmoot.players.facts import is_seer
from wolfmoot.players.sharp.classic.story import Claimed, Poll, Story
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.structs import replace


def retracted(story: Story, seat: Seat, role: RoleId | None) -> Story:
    """The story once the seat has taken back this claim, or with None, its last one of today.

    It is forgiven, with the accusations that it drew, unless the table has voted on it since.
    """
    own = [claim for claim in story.claims if claim.seat == seat]
    meant = [c for c in own if c.role == role or (role is None and c.day == story.day)]
    if not meant:
        return story
    claim = meant[-1]
    votes = (poll.before for poll in story.rounds if isinstance(poll, Poll) and poll.cast)
    if any(seat in before.claimants(claim.role) for before in votes):
        claims = (replace(c, disowned=True) if c is claim else c for c in story.claims)
        return replace(story, claims=tuple(claims))
    return _without_accusers(_without(story, claim), story, claim)


def _without(story: Story, claim: Claimed) -> Story:
    at, claims = story.claims.index(claim), list[Claimed]()
    for other in story.claims:
        if other is not claim:
            claims.append(replace(other, contested=any(c.role == other.role for c in claims)))
    silences = (replace(s, claims=s.claims - (s.claims > at)) for s in story.silences)
    findings = tuple(finding for finding in story.findings if finding.seer != claim.seat)
    story = replace(story, claims=tuple(claims), silences=tuple(silences), findings=findings)
    if not is_seer(claim.role):
        return story
    reports = tuple(report for report in story.reports if report.seer != claim.seat)
    plans = tuple(plan for plan in story.plans if plan.seer != claim.seat)
    return replace(story, reports=reports, plans=plans)


def _without_accusers(story: Story, before: Story, claim: Claimed) -> Story:
    """Drop the suspects named because of the claim: its maker, and anyone whom it reported."""
    targets = {claim.seat, *(r.target for r in before.reports_by(claim.seat) if r.wolf)}
    drawn = [
        poll
        for poll in story.rounds
        if isinstance(poll, Poll) and not poll.cast and poll.ballots[0][1] in targets
        if claim.seat in poll.before.claimants(claim.role)
    ]
    words = {(poll.before.day, *poll.ballots[0]) for poll in drawn}
    return replace(
        story,
        rounds=tuple(poll for poll in story.rounds if poll not in drawn),
        accusations=tuple(w for w in story.accusations if (w.day, w.seat, w.target) not in words),
    )
