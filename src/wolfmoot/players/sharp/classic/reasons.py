"""Why a player suspects someone: the public facts that tell against them, the weightiest first.

A fact counts only if the speaker's odds bear it out: a vote against a seer is no reason to one who
doubts that seer. The odds are those of the role that the speaker has shown the table, so a reason
can give no secret away.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from wolfmoot.players.facts import DREAM, HUNT, JUGGLE, is_seer, side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.results import DISGUISED, fits_the_cards
from wolfmoot.players.sharp.classic.story import NightOutcome, Poll, Story
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace

EXPOSED, TRUSTED = 0.65, 0.15
"""The odds of being a wolf at which a player is spoken of as one, and as one of the village."""
LIKELY = 0.47
FIRST_HAND = ("took-my-role", "framed-me", "misnamed-me", "my-check")
GUESSES = ("hunch-own", "unheard", "rally")
"""The reasons that admit to having no fact behind them."""
MOST_POINTS = 4
CLOSING_IN = 3
"""How many must have named a seat before the table is said to be closing in on it."""


def explain(mind: Mind, suspect: Seat) -> list[Remark]:
    """Its reasons for suspecting a seat, the one to give first at the front.

    It leaves out a point that has been made already. Once all are made, it just agrees.
    """
    points = list(islice(facts_against(mind, suspect), MOST_POINTS))
    if own := [point for point in points if point.topic in FIRST_HAND]:
        return own[:1]
    named, wolf = mind.story.named, mind.face.wolf
    accusers = [seat for seat in named if named[seat] == suspect and seat != mind.seat]
    allies = [seat for seat in accusers if wolf[seat] < 0.5]
    made = [(seat, replace(said, wording=0)) for seat, said in mind.situation.memory.remarks]
    times = Counter(said for _, said in made)
    if fresh := [point for point in points if not times[point]]:
        return fresh
    if makers := [seat for seat, said in made if said in points and seat in allies]:
        return [remark("agree", suspect, makers[-1])]
    if points:
        return [min(points, key=times.__getitem__)]
    if accusers:
        return [remark("rally", suspect, (allies or accusers)[0])]
    if wolf[suspect] > LIKELY and mind.day > 1:
        return [remark("adds-up", suspect)]
    return [remark("unheard" if suspect in mind.yet_to_speak else "hunch-own", suspect)]


def facts_against(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    return chain.from_iterable(source(mind, suspect) for source in _SOURCES)


def exposed(mind: Mind, seat: Seat) -> bool:
    """Whether the speaker takes the seat for a wolf, and the table is at least inclined to."""
    return bool(mind.face.wolf[seat] > EXPOSED and mind.public.wolf[seat] > 0.5)


def switchers(vote: Poll) -> dict[Seat, Seat]:
    """The ballots that left a suspect whom the voter had named, and could have voted for."""
    named = {seat: word for seat, word in vote.before.named.items() if word in vote.candidates}
    return {seat: target for seat, target in vote.ballots if named.get(seat, target) != target}


def votes(story: Story) -> Iterator[tuple[int, dict[Seat, Seat]]]:
    """Each exile vote's day and ballots, the latest first."""
    for poll in reversed(story.rounds):
        if isinstance(poll, Poll) and poll.cast:
            yield poll.before.day, dict(poll.ballots)


def _killed(mind: Mind) -> set[Seat]:
    """Those who died alone in a night, and so almost surely by the pack, and good.

    Where the deck has other ways for a wolf to die so, the speaker's odds must agree.
    """
    deck = mind.story.facts
    nights = (night for night in mind.story.rounds if isinstance(night, NightOutcome))
    dead = {night.dead[0] for night in nights if len(night.dead) == 1}
    doubtful = deck.has(DREAM, HUNT, JUGGLE) or deck.lone
    return {seat for seat in dead if not doubtful or mind.face.wolf[seat] < TRUSTED}


def _roles_claimed(story: Story, seat: Seat) -> list[str]:
    return [claim.role for claim in story.claims if claim.seat == seat]


def _believed(mind: Mind, seat: Seat) -> bool:
    """Whether the seat has claimed a god's role, and probably holds it."""
    return bool(mind.face.holds(mind.story.role_told(seat) or "")[seat] > 0.5)


def _had_cause(story: Story, seat: Seat, target: Seat, day: int) -> bool:
    """Whether the seat's own story set it against the target by that day.

    Anyone would go after a rival for their role, a wolf they found, or a seer who reported them.
    """
    claims = [claim for claim in story.claims if claim.day <= day and side_of(claim.role) == "god"]
    own, theirs = ({c.role for c in claims if c.seat == who} for who in (seat, target))
    reports = (report for report in story.reports if report.wolf and report.night <= day)
    return bool(own & theirs) or any({r.seer, r.target} == {seat, target} for r in reports)


def _targets(story: Story, seat: Seat, day: int) -> set[Seat]:
    """Everyone whom the seat named, reported or voted for on that day."""
    named = {word.target for word in story.charges if (word.day, word.seat) == (day, seat)}
    return named | {cast[seat] for on, cast in votes(story) if on == day and seat in cast}


def _false_claims(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    story = mind.story
    roles = _roles_claimed(story, suspect)
    for role in roles:
        if side_of(role) == "wolf":
            yield remark("confessed", suspect)
        elif side_of(role) == "god" and role == story.role_told(mind.seat):
            yield remark("took-my-role", suspect, roles=[role])
        elif side_of(role) == "god":
            holders = (seat for seat, shown in story.shown if shown == role and seat != suspect)
            yield from (remark("role-shown", suspect, seat, roles=[role]) for seat in holders)
    if len(roles) > 1:
        yield remark("two-roles", suspect, roles=roles[:2])


def _false_reports(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    story = mind.story
    for report in story.reports_by(suspect):
        target, role = report.target, story.role_told(report.target) or ""
        denied = story.is_denied(report) and mind.face.wolf[target] < LIKELY
        if report in mind.misnamed:
            yield remark("misnamed-me", suspect, roles=[report.role])
        elif denied or fits_the_cards(story, report) < DISGUISED:
            yield remark("misnamed", suspect, target, roles=[report.role])
        elif not report.wolf:
            if (target, True) in story.proven and not story.facts.misleads:
                yield remark("cleared-wolf", suspect, target)
        elif target == mind.seat:
            yield remark("framed-me", suspect)
        elif (target, False) in story.proven and not story.facts.has(JUGGLE):
            yield remark("framed-proven", suspect, target)
        elif target in _killed(mind):
            yield remark("framed-victim", suspect, target)
        elif not is_seer(role) and _believed(mind, target):
            yield remark("framed-god", suspect, target, roles=[role])


def _rivals(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    story = mind.story
    for role in _roles_claimed(story, suspect):
        holds = mind.face.holds(role)
        for rival in story.claimants(role):
            if rival in (mind.seat, suspect) or holds[rival] < 0.2:
                continue
            topic = "rivals" if holds[rival] > holds[suspect] + 0.15 else "rivals-open"
            topic = "rival-killed" if rival in _killed(mind) else topic
            yield remark(topic, suspect, rival, roles=[role])


def _lone_claims(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    story = mind.story
    for claim in story.claims:
        if story.claimants(claim.role) == [suspect] and side_of(claim.role) == "god":
            since = (
                r for r in story.rounds if isinstance(r, NightOutcome) and r.before.day > claim.day
            )
            topic = "unharmed" if any(since) else "easy-claim"
            yield remark(topic, suspect, roles=[claim.role], number=claim.day)


def _reports(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    story = mind.story
    for report in story.reports:
        if report.target != suspect or not report.wolf:
            continue
        if report.seer == mind.seat:
            yield remark("my-check", suspect)
        elif mind.face.seer[report.seer] > 0.3 and report.by_badge:
            yield remark("badge-says", suspect, report.seer)
        elif mind.face.seer[report.seer] > 0.3:
            alone = len(story.seers) == 1
            yield remark("only-seer" if alone else "reported", suspect, report.seer)
            if report.seer in _killed(mind):
                yield remark("seer-killed", suspect, report.seer)


def _findings(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    """A believed word on one of the dead contradicts the suspect's report on them."""
    story = mind.story
    for report in story.reports_by(suspect):
        for found in story.findings:
            against = found.target == report.target and found.wolf != report.wolf
            if against and _believed(mind, found.seer):
                yield remark("belied", suspect, found.target)


def _ballots(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    """Reasons drawn from the suspect's ballots.

    One that nearly everyone cast, or that the speaker did, says little and is skipped.
    """
    wolf = mind.face.wolf
    for day, ballots in votes(mind.story):
        target, tally = ballots.get(suspect), Counter(ballots.values())
        if not target or target == ballots.get(mind.seat) or tally[target] > 0.7 * len(ballots):
            continue
        ((leader, most),) = tally.most_common(1)
        beside = (seat for seat in ballots if seat != suspect and ballots[seat] == target)
        if leader not in (target, suspect) and exposed(mind, leader) and wolf[target] <= EXPOSED:
            yield remark("spared-wolf", suspect, leader, number=day)
        elif target == mind.seat:
            yield remark("voted-me", suspect, number=day)
        elif mate := next((s for s in beside if exposed(mind, s) and wolf[target] < EXPOSED), None):
            yield remark("voted-with", suspect, mate, number=day)
        elif wolf[target] < TRUSTED and not _had_cause(mind.story, suspect, target, day):
            yield remark("voted-good", suspect, target, number=day)
        elif tally[target] == 1 and most > 2 and wolf[target] < EXPOSED:
            yield remark("voted-alone", suspect, target, number=day)
        elif wolf[leader] > wolf[target] and leader != suspect and 2 * most > len(ballots):
            yield remark("voted-apart", suspect, leader, number=day)


def _talk(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    story, wolf = mind.story, mind.face.wolf
    target = story.named.get(suspect)
    unprovoked = target and target != mind.seat and not _had_cause(story, suspect, target, mind.day)
    if target and unprovoked and (wolf[target] < TRUSTED or _believed(mind, target)):
        yield remark("accused-good", suspect, target)
    for report in story.reports:
        if report.target == suspect and not report.wolf and exposed(mind, report.seer):
            yield remark("cleared-by-liar", suspect, report.seer)
    for backed in dict.fromkeys(word.target for word in story.support if word.seat == suspect):
        if exposed(mind, backed):
            yield remark("backed-wolf", suspect, backed)


def _diversions(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    """It brought up a new name while the table was closing in on a likely wolf, and kept off them.

    Only a speaker who voted for that wolf, and never went after the new name, may say so.
    """
    story, wolf = mind.story, mind.face.wolf
    for poll in reversed(story.rounds):
        if not isinstance(poll, Poll) or poll.cast or poll.ballots[0][0] != suspect:
            continue
        target, then = poll.ballots[0][1], poll.before
        if target in (mind.seat, *then.accused) or _had_cause(story, suspect, target, then.day):
            continue
        own, theirs = _targets(story, mind.seat, then.day), _targets(story, suspect, then.day)
        voted = {cast.get(mind.seat) for day, cast in votes(story) if day == then.day}
        for leader, accusers in Counter(then.named.values()).most_common(1):
            agreed = accusers >= CLOSING_IN and 2 * accusers > len(then.named)
            cleared = any(report.target == leader for report in then.reports_by(suspect))
            fair = leader in voted - theirs and target not in own and not cleared
            if agreed and fair and leader != suspect and wolf[leader] > LIKELY > wolf[target]:
                yield remark("steered-away", suspect, target, leader, number=then.day)


def _night(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    """Last night's victim had just turned on the suspect."""
    night = mind.story.last_night
    if night and len(night.dead) == 1:
        (victim,) = night.dead
        words = {w.seat: w.target for w in mind.story.accusations if w.day == mind.day - 1}
        if words.get(victim) == suspect and victim != mind.seat and not exposed(mind, victim):
            yield remark("victim-named", suspect, victim)


def _yesterday(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    """It started the push on a good player, or left its word for a ballot that did no good."""
    polls = (r for r in mind.story.rounds if isinstance(r, Poll) and r.cast)
    vote = next((poll for poll in polls if poll.before.day == mind.day - 1), None)
    if vote is None:
        return
    ballots, wolf = dict(vote.ballots), mind.face.wolf
    target = switchers(vote).get(suspect)
    if target and target not in (mind.seat, ballots.get(mind.seat)) and wolf[target] < LIKELY:
        yield remark("switched-vote", suspect, vote.before.named[suspect], target)
    ((leader, _),) = Counter(ballots.values()).most_common(1)
    words = (w for w in vote.before.charges if w.day == mind.day - 1 and w.target == leader)
    first = next((word.seat for word in words), None)
    unprovoked = leader != mind.seat and not _had_cause(mind.story, suspect, leader, mind.day - 1)
    if first == suspect and unprovoked and wolf[leader] < 0.3:
        yield remark("led-push", suspect, leader)


def _elimination(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    trusted = [seat for seat in mind.others if seat != suspect and mind.face.wolf[seat] < TRUSTED]
    if trusted and 4 * len(trusted) >= len(mind.others):
        surest = sorted(trusted, key=mind.face.wolf.round(6).item)[:3]
        yield remark("elimination", suspect, *sorted(surest))


def _retort(mind: Mind, suspect: Seat) -> Iterator[Remark]:
    """Being accused is a reason only against someone who already looks bad to the table."""
    if mind.story.named.get(suspect) == mind.seat and mind.public.wolf[suspect] > LIKELY:
        yield remark("accused-me", suspect)


_SOURCES = (
    _false_claims,
    _false_reports,
    _findings,
    _rivals,
    _reports,
    _ballots,
    _diversions,
    _night,
    _yesterday,
    _lone_claims,
    _talk,
    _elimination,
    _retort,
)
