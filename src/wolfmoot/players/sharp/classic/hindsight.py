"""Why a player named someone or voted for them, told from what it knew at the time."""

from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import reasons
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reader import EXILES
from wolfmoot.rules.core.events import Nightfall, Said, VoteClosed
from wolfmoot.rules.core.statements import Remark, Suspect, Wolf
from wolfmoot.rules.core.types import Seat


def when_it_chose(mind: Mind, seat: Seat) -> Mind | None:
    """Its mind when it last named the seat, or on a day when it only voted so, before that vote."""
    events, voted = mind.view.events, None
    for at, event in reversed(list(enumerate(events))):
        if isinstance(event, Said) and event.seat == mind.seat:
            if {Suspect(seat), Wolf(seat)} & {*event.statements}:
                return mind.earlier(at + 1)
        elif isinstance(event, VoteClosed) and event.topic in EXILES:
            if any((ballot.voter, ballot.target) == (mind.seat, seat) for ballot in event.ballots):
                voted = at
        elif isinstance(event, Nightfall) and voted:
            return mind.earlier(voted)
    return None


def account(mind: Mind, then: Mind, seat: Seat, *, stands: bool) -> list[Remark]:
    """One sentence: a reason that it had `then` and still has.

    Failing that, it gives a newer one as new if its suspicion `stands`, or else says how it chose.
    """
    had, has = (list(reasons.facts_against(when, seat)) for when in (then, mind))
    if kept := [point for point in had if point in has]:
        return [min(kept, key=lambda point: point.topic not in reasons.FIRST_HAND)]
    if has and stands:
        return [remark("reply-as-of-now"), has[0]]
    reason = reasons.explain(then, seat)[0]
    if reason.topic not in reasons.GUESSES:
        return [remark("reply-then-likeliest", seat)]
    # It cannot have followed those who followed it.
    accusers = [w.seat for w in then.story.charges if (w.day, w.target) == (then.day, seat)]
    ahead = accusers[: accusers.index(mind.seat)] if mind.seat in accusers else accusers
    if not ahead:
        return [remark("reply-then-guessed", seat)]
    return [remark("reply-then-followed", seat, min(ahead, key=lambda s: then.face.wolf[s] >= 0.5))]
