"""How a player shows that it has heard people: a word on what they said, and a question."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from wolfmoot.players.facts import side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reasons import switchers
from wolfmoot.players.sharp.classic.story import Poll
from wolfmoot.players.sharp.conversation import was_asked
from wolfmoot.rules.classic.floor import FloorGiven
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.core.cues import CheckTold, Retracted
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Claim, Remark, Suspect, Wolf
from wolfmoot.rules.core.types import Seat

MOST_ACKNOWLEDGED = 2


def acknowledgements(mind: Mind, target: Seat | None) -> list[Remark]:
    """A word on what people have said since a computer player last had a turn."""
    found = {
        (message.seat, said.topic == "heard-joke"): said
        for message in _unacknowledged(mind)
        for said in _reactions(mind, message, target)
    }
    return list(found.values())[-MOST_ACKNOWLEDGED:]


def _unacknowledged(mind: Mind) -> list[Said]:
    bots, free = mind.situation.bots, mind.view.scene.phase == "discussion"
    turns: Sequence[Said | FloorGiven] = mind.messages if free else mind.told(FloorGiven)[:-1]
    latest = next((turn for turn in reversed(turns) if turn.seat in bots), None)
    since = takewhile(lambda event: event is not latest, reversed(mind.today))
    people = set(mind.others) - bots
    return [event for event in since if isinstance(event, Said) and event.seat in people][::-1]


def _reactions(mind: Mind, message: Said, target: Seat | None) -> Iterator[Remark]:
    """What it could say to a message, the most fitting last."""
    seat, role = message.seat, mind.story.role_told(message.seat) or ""
    if any(isinstance(cue, Retracted) for cue in message.cues) and not role:
        yield remark("heard-joke", seat)
    # A mild word would belie its own result on them, or its own claim to their role.
    found = any(r.wolf and r.target == seat for r in mind.story.reports_by(mind.seat))
    if seat == target or found or (role and role == mind.story.role_told(mind.seat)):
        return
    named = [said.subject for said in message.statements if isinstance(said, Suspect | Wolf)]
    open_to = set(mind.others) - {report.target for report in mind.story.reports_by(mind.seat)}
    if target and named and named[-1] in open_to and target not in named:
        yield remark("heard-case", seat, named[-1])
    claims = [said.subject for said in message.statements if isinstance(said, Claim)]
    claims += [mind.story.seer_role(seat) for cue in message.cues if isinstance(cue, CheckTold)]
    if role in claims and side_of(role) == "wolf":
        yield remark("heard-wolf", seat)
    elif role and role in claims:
        believed = mind.face.holds(role)[seat] > 0.5
        yield remark("heard-claim" if believed else "heard-claim-doubt", seat, roles=[role])
    elif Villager.id in claims and not role:
        yield remark("heard-villager", seat)


def question(mind: Mind, target: Seat | None) -> list[Remark]:
    """One question for a person, if it has any. Nobody is asked twice in a day."""
    people = (seat for seat in mind.others if seat not in mind.situation.bots)
    unasked = sorted(
        (s for s in people if not was_asked(mind.messages, s)), key=lambda s: s != target
    )
    return [said for seat in unasked for said in _questions(mind, seat)][:1]


def _questions(mind: Mind, seat: Seat) -> Iterator[Remark]:
    story = mind.story
    roles = [claim.role for claim in story.claims if claim.seat == seat]
    if len(roles) > 1:
        yield remark("ask-which-role", seat)
    elif seat in story.seers and not story.reports_by(seat):
        yield remark("ask-checks", seat)
    if seat not in mind.yet_to_speak and seat not in story.named and not story.reports_by(seat):
        yield remark("ask-suspect", seat)
    if mind.temperament.talkative:
        polls = (r for r in story.rounds if isinstance(r, Poll) and r.cast)
        vote = next((poll for poll in polls if poll.before.day == mind.day - 1), None)
        if vote and (voted := switchers(vote).get(seat)) and voted != mind.seat:
            yield remark("ask-ballot", seat, voted)
