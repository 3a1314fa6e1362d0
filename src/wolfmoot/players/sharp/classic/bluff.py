"""The role that a wolf pretends to, and the results that it invents."""

from collections.abc import Iterator
from statistics import mode

from wolfmoot.players.draws import chance, first_of
from wolfmoot.players.facts import GRAVE, HUNT, INSPECT, is_seer, power_of, side_of
from wolfmoot.players.remarks import remark, report
from wolfmoot.players.sharp.classic.mind import SEER_DAY, Mind
from wolfmoot.players.sharp.classic.pack import attacks, lead, prey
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
NAMES_A_GOD = 0.25
"""How often a false psychic risks a god's role for a player who has claimed none."""


def result(night: int, seat: Seat, wolf: bool, role: RoleId = "") -> Remark:
    """A remark that reports a seer's result, true or not."""
    if role:
        return report(night, seat, wolf, role)
    return remark("check-wolf" if wolf else "check-good", seat, number=night)


def pretence(mind: Mind, sort: Sort) -> RoleId | None:
    """The role that a wolf claims in this speech, if any. A role once claimed is never changed."""
    story, deck = mind.story, mind.story.facts
    if told := story.role_told(mind.seat):
        posing = side_of(told) == "god"
        return told if posing and (is_seer(told) or mind.pressed(sort)) else None
    if poses_as_seer(mind, sort) and (sort != "last-words" or mind.day == 1):
        return deck.seer
    if mind.said_villager or not mind.pressed(sort):
        return None
    free = [role for role in deck.gods if not is_seer(role) and not _taken(mind, role)]
    if mind.knows.learned:
        # An inspection would bear out that role, and no other.
        return mind.knows.learned if mind.knows.learned in free else None
    draw = chance(mind.situation, "disguise")
    roles = _disputed(mind) or free
    return draw.pick(roles) if roles and draw.between(0, 1) < HIDES_AS_GOD else None


def _disputed(mind: Mind) -> list[RoleId]:
    """The role of a lone claimant who has given away one of the pack's dead."""
    story = mind.story
    finders = {found.seer for found in story.findings if found.wolf and found.target in mind.pack}
    seats = prey(mind, mind.targets(seat for seat in story.lone_claimants if seat in finders))
    roles = (story.role_told(seat) or "" for seat in seats)
    return [role for role in roles if power_of(role) in (GRAVE, HUNT)]


def _taken(mind: Mind, role: RoleId) -> bool:
    return bool(mind.story.claimants(role)) or role in dict(mind.story.shown).values()


def poses_as_seer(mind: Mind, sort: Sort) -> bool:
    """Whether this wolf is to be the pack's one false seer, if it makes such a speech now."""
    story, keenness = mind.story, mind.shared("false seer").between(0, 1)
    seer = story.facts.seer
    claims = [claim for claim in story.claims if claim.role == seer]
    # A wolf outside the den cannot tell whether one of the pack means to.
    if not (seer and mind.knows.den) or seer in dict(story.shown).values() or mind.said_villager:
        return False
    friends = {*mind.pack, *mind.knows.dear}
    if any(claim.seat in friends for claim in claims) or keenness > CLAIMS_AT_ALL:
        return False
    if claims:
        return claims[0].seat in mind.others and claims[0].day >= mind.day - 1
    # Whatever brings a true seer out brings a false one out too.
    if sort == "campaign" or mind.is_sheriff or mind.day == SEER_DAY or mind.pressed(sort):
        return keenness < OPENS_LATER
    return mind.day == 1 and keenness < OPENS


def false_checks(mind: Mind, claim: Remark) -> Iterator[Remark]:
    """Invent a seer's result for each night so far, consistent with all that it has said before."""
    said = [claim]
    for night in mind.story.open_nights[len(mind.story.reports_by(mind.seat)) :]:
        so_far = mind.having_said(said)
        if made_up := _false_check(so_far, night):
            exact = power_of(claim.roles[0]) == INSPECT
            said.append(_with_role(so_far, made_up) if exact else made_up)
            yield said[-1]


def _with_role(mind: Mind, check: Remark) -> Remark:
    """A false check as an inspection: of the role that the seat has claimed, or a likely one."""
    story, seat, wolf = mind.story, int(check.places[0]), check.topic == "check-wolf"
    draw, told = chance(mind.situation, "false role", seat), story.role_told(seat) or ""
    given = {report.role for report in story.reports_by(mind.seat)}
    gods = [god for god in story.facts.gods if not _taken(mind, god) and god not in given]
    if told and (side_of(told) == "wolf") == wolf and not is_seer(told):
        role = told
    elif not wolf and gods and seat not in mind.pack and draw.between(0, 1) < NAMES_A_GOD:
        role = max(gods, key=lambda god: round(mind.belief.holds(god)[seat], 6))
    else:
        side = "wolf" if wolf else "villager"
        role = mode(card for card in story.deck if side_of(card) == side)
    return result(check.number, seat, wolf, role)


def _false_check(mind: Mind, night: int) -> Remark | None:
    story, wolf = mind.story, mind.face.wolf
    told = {said.target for said in story.reports_by(mind.seat)}
    # A true seer chose before it knew who would die.
    dusk = story.last_night.before if story.last_night and night == mind.day else story
    unchecked = [seat for seat in mind.targets(dusk.alive) if seat not in told]
    if not unchecked:
        return None
    planned = dusk.planned(mind.seat, night)
    open_minded = (s for s in unchecked if 0.03 < wolf[s] < 0.97 or s in story.dead)
    seats = [planned] if planned and planned in unchecked else first_of(open_minded, unchecked)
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
