"""When a player tells the table what it is, truly or not, and what it then has to report."""

from collections.abc import Iterator

from wolfmoot.players.draws import chance
from wolfmoot.players.remarks import remark, report
from wolfmoot.players.sharp.classic.conduct import NEAR_PARITY
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.pack import attacks, lead, prey
from wolfmoot.players.sharp.classic.story import SEER, side_of
from wolfmoot.rules.classic.dawn import Dawned
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.classic.roles.seer import Checked
from wolfmoot.rules.classic.roles.witch import Poisoned, Saved
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import RoleId, Seat

SEER_DAY = 2
"""A seer who has found no wolf stays hidden until this day."""
OPENS_AS_SEER, HIDES_AS_GOD = 0.3, 0.35
"""How often a pack claims the seer after a peaceful night, and a cornered wolf another god."""
FRAMING, DESPERATE_FRAMING = 0.15, 0.6
"""What a false report of a wolf is worth for swaying those who take reports on trust."""
REPORTS_TRIED = 6


def disclosure(mind: Mind, sort: Sort) -> list[Remark]:
    """The part of a speech that is about the speaker's own role."""
    role = _pretence(mind, sort) if mind.is_wolf else _true_role(mind, sort)
    if role is None:
        return []
    claim = _claim(mind, role)
    if role == SEER:
        return [claim, *(_false_checks(mind, claim) if mind.is_wolf else _true_checks(mind))]
    if mind.is_wolf:
        return [claim, *(_false_potions(mind) if role == "witch" else ())]
    return [claim, *_potions(mind)]


def _claim(mind: Mind, role: RoleId) -> Remark:
    claimants = mind.story.claimants(role)
    if mind.seat in claimants:
        return remark("claim-again", roles=[role])
    if rivals := [seat for seat in claimants if seat in mind.others]:
        return remark("counter-claim", rivals[-1], roles=[role])
    return remark("claim", roles=[role])


def _pressed(mind: Mind, sort: Sort) -> bool:
    return sort in ("plea", "last-words") or (sort == "speech" and mind.in_danger)


# The gods


def _true_role(mind: Mind, sort: Sort) -> RoleId | None:
    """The god's role that it claims in this speech, if any.

    A known god is the next to be attacked, so each stays hidden until speaking is worth more.
    """
    role, story = mind.role, mind.story
    if side_of(role) != "god" or mind.seat in dict(story.shown):
        return None
    claimants = story.claimants(role)
    if mind.seat in claimants:
        return role if role == SEER or _pressed(mind, sort) else None
    if role == "hunter" and sort == "last-words":
        return role
    if _pressed(mind, sort) or any(seat in mind.others for seat in claimants):
        return role
    if role == SEER:
        found = any(check.wolf and check.target in mind.others for check in mind.told(Checked))
        if found or claimants or sort == "campaign" or mind.day >= SEER_DAY:
            return role
    return role if sort == "speech" and _time_for_all(mind) else None


def _time_for_all(mind: Mind) -> bool:
    """Whether every god should now claim its role.

    That is when one wrong exile would lose, and the pack has too few nights left to kill every god.
    """
    belief, alive = mind.belief, mind.story.alive
    last_chance = belief.lead_at_most(alive, NEAR_PARITY) > 0.6
    return last_chance and bool(belief.god[alive].sum() > belief.wolf[alive].sum() - 0.5)


def _true_checks(mind: Mind) -> Iterator[Remark]:
    """Report each check not yet told, and again any wolf that it has found and that still lives."""
    told = {said.target for said in mind.story.reports_by(mind.seat)}
    for check in mind.told(Checked):
        if check.target not in told or (check.wolf and check.target in mind.others):
            yield report(check.night, check.target, check.wolf)


def _potions(mind: Mind) -> Iterator[Remark]:
    for saved in mind.told(Saved):
        if saved.target in mind.others:
            yield remark("saved", saved.target, number=saved.night)
        elif saved.target == mind.seat:
            yield remark("saved-self", number=saved.night)
    for poisoned in mind.told(Poisoned):
        if poisoned.target in mind.story.dead:
            yield remark("poisoned", poisoned.target, number=poisoned.night)


# The wolves


def _pretence(mind: Mind, sort: Sort) -> RoleId | None:
    """The role that a wolf claims in this speech, if any. A role once claimed is never changed."""
    story = mind.story
    if told := story.role_told(mind.seat):
        posing = side_of(told) == "god"
        return told if posing and (told == SEER or _pressed(mind, sort)) else None
    if poses_as_seer(mind) and (sort != "last-words" or mind.day == 1):
        return SEER
    free = [role for role in story.gods if role != SEER and not _taken(mind, role)]
    draw = chance(mind.situation, "disguise")
    if free and _pressed(mind, sort) and draw.between(0, 1) < HIDES_AS_GOD:
        return draw.pick(free)
    return None


def _false_potions(mind: Mind) -> Iterator[Remark]:
    """Claim a witch's save, which a wolf can do since the pack knows whom it failed to kill."""
    for night, victim in _escapes(mind)[:1]:
        if victim in mind.others:
            yield remark("saved", victim, number=night)


def _escapes(mind: Mind) -> list[tuple[int, Seat]]:
    peaceful = {dawn.day for dawn in mind.told(Dawned) if not dawn.dead}
    return [(night, victim) for night, victim in attacks(mind) if night in peaceful]


def _taken(mind: Mind, role: RoleId) -> bool:
    return bool(mind.story.claimants(role)) or role in dict(mind.story.shown).values()


def poses_as_seer(mind: Mind) -> bool:
    """Whether this wolf is to be the pack's one false seer, if it speaks now."""
    story = mind.story
    claims = [claim for claim in story.claims if claim.role == SEER]
    if SEER not in story.deck or SEER in dict(story.shown).values():
        return False
    if any(claim.seat in mind.pack for claim in claims):
        return False
    if claims:
        return claims[0].seat in mind.others and claims[0].day >= mind.day - 1
    # While nobody has died, a lie is too easily checked against what the gods know.
    bold = bool(story.dead) or mind.shared("false seer").between(0, 1) < OPENS_AS_SEER
    return bold and mind.day <= SEER_DAY


def _false_checks(mind: Mind, claim: Remark) -> Iterator[Remark]:
    """Invent a seer's result for each night so far, consistent with all that it has said before."""
    told = mind.story.reports_by(mind.seat)
    for old in told:
        if old.wolf and old.target in mind.others:
            yield report(old.night, old.target, wolf=True)
    said = [claim]
    for night in range(len(told) + 1, mind.day + 1):
        if made_up := _false_check(mind.having_said(said), night):
            said.append(made_up)
            yield made_up


def _false_check(mind: Mind, night: int) -> Remark | None:
    story, face = mind.story, mind.face
    told = {said.target for said in story.reports_by(mind.seat)}
    unchecked = [seat for seat in mind.others if seat not in told]
    open_minded = [seat for seat in unchecked if 0.03 < face.wolf[seat] < 0.97]
    draw = chance(mind.situation, "false check", night)
    # The witch would speak up for anyone whom the pack has attacked, and a god for itself.
    spoken_for = {victim for _, victim in attacks(mind)} | {claim.seat for claim in story.claims}
    targets = [seat for seat in prey(mind, open_minded) if seat not in spoken_for]
    if not unchecked:
        return None
    options = [report(night, seat, wolf=True) for seat in targets]
    options += [
        report(night, seat, bool(face.wolf[seat] >= 0.97)) for seat in open_minded or unchecked
    ]
    return max(draw.shuffled(options)[:REPORTS_TRIED], key=lambda said: _gain(mind, said))


def _gain(mind: Mind, said: Remark) -> float:
    """Score a false report by how far it turns suspicion from the pack, the speaker above all."""
    wolf = mind.having_said([said]).public.wolf
    pack = [seat for seat in mind.pack if seat in mind.story.alive or seat == mind.seat]
    found = any(told.wolf and told.target in pack for told in mind.story.reports)
    desperate = found or lead(mind) <= 1 or mind.seat in mind.story.dead
    sway = DESPERATE_FRAMING if desperate else FRAMING
    gain = sway * (said.topic == "found-wolf") - wolf[pack].mean() - 0.5 * wolf[mind.seat]
    return round(float(gain), 6)
