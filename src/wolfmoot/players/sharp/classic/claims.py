"""When a player tells the table what it is, truly or not, and what it then has to report."""

from collections.abc import Iterator

from wolfmoot.players.facts import is_seer, side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import bluff
from wolfmoot.players.sharp.classic.conduct import NEAR_PARITY
from wolfmoot.players.sharp.classic.deeds import deeds, untold_findings
from wolfmoot.players.sharp.classic.mind import SEER_DAY, Mind
from wolfmoot.players.sharp.classic.powers import worth_checking
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import RoleId

BOLD_OPENING = 0.2
"""How often a bold seer claims on the first day all the same."""
NEWS = 0.2
"""How far its findings must move the odds on a living player, to be worth coming out for."""


def disclosure(mind: Mind, sort: Sort) -> list[Remark]:
    """The part of a speech that is about the speaker's own role."""
    role = bluff.pretence(mind, sort) if mind.is_wolf else _true_role(mind, sort)
    if role is None:
        return _denial(mind)
    said = [_claim(mind, role)]
    if is_seer(role):
        said += bluff.false_checks(mind, said[0]) if mind.is_wolf else _true_checks(mind)
        return [*said, *_badge_plan(mind.having_said(said), sort)]
    return [*said, *deeds(mind, role)]


def _denial(mind: Mind) -> list[Remark]:
    """Say, once, that it lacks the god's role which an inspection is said to have shown."""
    spoken = [said.topic for seat, said in mind.situation.memory.remarks if seat == mind.seat]
    reports = [report for report in mind.misnamed if report.seer not in mind.knows.dear]
    if not reports or "misnamed-me" in spoken:
        return []
    denial = remark("misnamed-me", reports[0].seer, roles=[reports[0].role])
    return [denial, remark("villager")] if mind.role == Villager.id else [denial]


def _claim(mind: Mind, role: RoleId) -> Remark:
    claimants = mind.story.claimants(role)
    if mind.seat in claimants:
        return remark("still-claim", roles=[role])
    if rivals := [seat for seat in mind.targets(claimants) if seat in mind.others]:
        return remark("contest", rivals[-1], roles=[role])
    return remark("come-out", roles=[role])


def _badge_plan(mind: Mind, sort: Sort) -> Iterator[Remark]:
    """Whom it will check next, if it holds the badge or stands for it. True or false, alike."""
    story = mind.story
    due = sort == "campaign" or (sort == "speech" and mind.is_sheriff)
    if not due or story.planned(mind.seat, mind.day + 1):
        return
    known = {report.target for report in story.reports_by(mind.seat)} | {*story.seers}
    unknown = [seat for seat in mind.targets(mind.others) if seat not in known]
    seats = worth_checking(mind, mind.face, unknown)
    if seats:
        yield remark("badge-plan" if len(seats) > 1 else "badge-plan-one", *seats[:2])


def _true_role(mind: Mind, sort: Sort) -> RoleId | None:
    """The god's role that it claims in this speech, if any.

    A known god is the next to be attacked, so each stays hidden until speaking is worth more.
    """
    role, story = mind.role, mind.story
    if side_of(role) != "god" or mind.seat in dict(story.shown):
        return None
    claimants = story.claimants(role)
    if mind.seat in claimants:
        return role if is_seer(role) or mind.pressed(sort) or any(untold_findings(mind)) else None
    if CLASSIC.roles[role].shoots and sort == "last-words":
        return role
    if mind.pressed(sort) or any(seat in mind.others for seat in mind.targets(claimants)):
        return role
    if is_seer(role):
        found = any(look.wolf and look.target in mind.others for look in mind.knows.looks)
        eager = mind.temperament.bold and mind.draw("opening") < BOLD_OPENING
        leads = sort == "campaign" or mind.is_sheriff
        if found or claimants or leads or eager or _must_vouch(mind) or mind.day >= SEER_DAY:
            return role
    return role if sort == "speech" and (_has_news(mind) or _time_for_all(mind)) else None


def _must_vouch(mind: Mind) -> bool:
    """Whether the table is about to exile someone whom this seer has cleared."""
    cleared = {look.target for look in mind.knows.looks if not look.wolf}
    return mind.favourite in cleared and [*mind.story.named.values()].count(mind.favourite) > 1


def _time_for_all(mind: Mind) -> bool:
    """Whether every god should now claim its role.

    That is when one wrong exile would lose, and the pack has too few nights left to kill every god.
    """
    belief, alive = mind.belief, mind.story.alive
    last_chance = belief.lead_at_most(alive, NEAR_PARITY) > 0.6
    return last_chance and bool(belief.god[alive].sum() > belief.wolf[alive].sum() - 0.5)


def _true_checks(mind: Mind) -> Iterator[Remark]:
    """Report each look not yet told, but none that would condemn its lover."""
    told = {said.target for said in mind.story.reports_by(mind.seat)}
    for look in mind.knows.looks:
        if look.target not in told and not (look.wolf and look.target in mind.knows.dear):
            told.add(look.target)
            yield bluff.result(look.night, look.target, look.wolf, look.role)


def _has_news(mind: Mind) -> bool:
    """Whether what it knows of the dead would change the table's mind about one of the living."""
    if not any(untold_findings(mind)):
        return False
    return bool(abs(mind.belief.wolf - mind.face.wolf)[mind.others].max() > NEWS)
