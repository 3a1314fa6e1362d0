"""The role that a wolf pretends to, and the results that it invents."""

from collections.abc import Iterator

from wolfmoot.players.draws import chance, first_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic.mind import SEER_DAY, Mind
from wolfmoot.players.sharp.classic.pack import attacks, lead, prey
from wolfmoot.players.sharp.classic.story import SEER, side_of
from wolfmoot.rules.classic.dawn import Dawned
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import RoleId, Seat

OPENS, OPENS_LATER, CLAIMS_AT_ALL = 0.3, 0.6, 0.88
"""The shares of packs that claim the seer first on day 1, first by day 2, and ever."""
HIDES_AS_GOD = 0.35
"""How often a cornered wolf claims another god's role."""
AT_RANDOM = 0.6
"""How often a false result is drawn as a true one would fall, rather than picked for its effect."""
BETRAYS = 0.35
"""How often such a draw gives up a team-mate that it falls on."""
FRAMING, DESPERATE_FRAMING = 0.15, 0.6
"""What a false report of a wolf is worth for swaying those who take reports on trust."""
REPORTS_TRIED = 6


def result(night: int, seat: Seat, wolf: bool) -> Remark:
    """A remark that reports a seer's result, true or not."""
    return remark("check-wolf" if wolf else "check-good", seat, number=night)


def pretence(mind: Mind, sort: Sort) -> RoleId | None:
    """The role that a wolf claims in this speech, if any. A role once claimed is never changed."""
    story = mind.story
    if told := story.role_told(mind.seat):
        posing = side_of(told) == "god"
        return told if posing and (told == SEER or mind.pressed(sort)) else None
    if poses_as_seer(mind, sort) and (sort != "last-words" or mind.day == 1):
        return SEER
    free = [role for role in story.gods if role != SEER and not _taken(mind, role)]
    draw = chance(mind.situation, "disguise")
    if free and not mind.said_villager and mind.pressed(sort) and draw.between(0, 1) < HIDES_AS_GOD:
        return draw.pick(free)
    return None


def _taken(mind: Mind, role: RoleId) -> bool:
    return bool(mind.story.claimants(role)) or role in dict(mind.story.shown).values()


def poses_as_seer(mind: Mind, sort: Sort) -> bool:
    """Whether this wolf is to be the pack's one false seer, if it makes such a speech now."""
    story, keenness = mind.story, mind.shared("false seer").between(0, 1)
    claims = [claim for claim in story.claims if claim.role == SEER]
    if SEER not in story.deck or SEER in dict(story.shown).values() or mind.said_villager:
        return False
    if any(claim.seat in mind.pack for claim in claims) or keenness > CLAIMS_AT_ALL:
        return False
    if claims:
        return claims[0].seat in mind.others and claims[0].day >= mind.day - 1
    # Whatever brings a true seer out brings a false one out too.
    if sort == "campaign" or mind.is_sheriff or mind.day == SEER_DAY or mind.pressed(sort):
        return keenness < OPENS_LATER
    return mind.day == 1 and keenness < OPENS


def false_potions(mind: Mind) -> Iterator[Remark]:
    """Claim a witch's save, which a wolf can do since the pack knows whom it failed to kill."""
    peaceful = {dawn.day for dawn in mind.told(Dawned) if not dawn.dead}
    for night, victim in [attack for attack in attacks(mind) if attack[0] in peaceful][:1]:
        if victim in mind.others:
            yield remark("saved", victim, number=night)


def false_checks(mind: Mind, claim: Remark) -> Iterator[Remark]:
    """Invent a seer's result for each night so far, consistent with all that it has said before."""
    said = [claim]
    for night in range(len(mind.story.reports_by(mind.seat)) + 1, mind.day + 1):
        if made_up := _false_check(mind.having_said(said), night):
            said.append(made_up)
            yield made_up


def _false_check(mind: Mind, night: int) -> Remark | None:
    story, wolf = mind.story, mind.face.wolf
    told = {said.target for said in story.reports_by(mind.seat)}
    # A true seer chose before it knew who would die.
    dusk = story.last_night.before if story.last_night and night == mind.day else story
    unchecked = [seat for seat in dusk.alive if seat not in told and seat != mind.seat]
    if not unchecked:
        return None
    planned = dusk.planned(mind.seat, night)
    open_minded = (s for s in unchecked if 0.03 < wolf[s] < 0.97 or s in story.dead)
    seats = [planned] if planned else first_of(open_minded, unchecked)
    # The witch would speak up for anyone whom the pack has attacked, and a god for itself.
    spoken_for = {victim for _, victim in attacks(mind)} | {claim.seat for claim in story.claims}
    framed = [s for s in prey(mind, seats) if s not in spoken_for and 0.03 < wolf[s] < 0.97]
    if night < mind.day:
        framed = []  # A true seer would not have sat on a wolf for a day.
    draw = chance(mind.situation, "false check", night)
    if not _desperate(mind) and draw.between(0, 1) < AT_RANDOM:
        seat = draw.pick(seats)
        odds = BETRAYS * (night == mind.day) if seat in mind.pack else wolf[seat] * (seat in framed)
        return result(night, seat, bool(wolf[seat] >= 0.97 or draw.between(0, 1) < odds))
    options = [result(night, seat, wolf=True) for seat in framed]
    options += [result(night, seat, bool(wolf[seat] >= 0.97)) for seat in seats]
    return max(draw.shuffled(options)[:REPORTS_TRIED], key=lambda said: _gain(mind, said))


def _desperate(mind: Mind) -> bool:
    found = (r for r in mind.story.reports if r.wolf and r.seer not in mind.pack)
    caught = any(r.target in mind.pack and r.target in mind.story.alive for r in found)
    return caught or lead(mind) <= 1 or mind.seat in mind.story.dead


def _gain(mind: Mind, said: Remark) -> float:
    """Score a false report by how far it turns suspicion from the pack, the speaker above all."""
    wolf = mind.having_said([said]).public.wolf
    pack = [seat for seat in mind.pack if seat in mind.story.alive or seat == mind.seat]
    sway = DESPERATE_FRAMING if _desperate(mind) else FRAMING
    gain = sway * (said.topic == "check-wolf") - wolf[pack].mean() - 0.5 * wolf[mind.seat]
    return round(float(gain), 6)
