"""How a sharp player converses: its answers, a word on what a person has said, and a question."""

from collections.abc import Iterator, Set
from itertools import takewhile

from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.conversation import OpenQuestion, was_asked
from wolfmoot.players.sharp.one_night.lines import line, telling
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.reasons import Reasons
from wolfmoot.players.turn import Situation
from wolfmoot.rules.core.cues import Asked, Circle, Retracted
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Good, Remark, Statement, Suspect, Wolf
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import VILLAGE
from wolfmoot.rules.one_night.roles import ROLES

_DOUBTED, _TRUSTED = 0.45, 0.15
_DEEDS = ("saw-card", "saw-centre", "robbed", "swapped", "drank", "shielded")
_HAS_MORE_TO_TELL = ("seer", "apprentice_seer", "robber", "troublemaker", "insomniac", "witch")


def volunteered(messages: list[Said], seat: Seat, bots: Set[Seat]) -> int:
    """How many of the seat's messages were more than an answer, or a word to a person."""
    count, asked, after_person = 0, False, False
    for message in messages:
        if message.seat == seat:
            count += not asked and (bool(message.statements) or not after_person)
        asked = message.seat != seat and (asked or was_asked([message], seat))
        after_person = message.seat not in bots
    return count


# Answers


def answers(mind: Mind, questions: list[OpenQuestion], *, too_early: bool) -> list[Remark]:
    """A sentence for each question. While it is `too_early`, it names nobody."""
    said: list[Remark] = []
    for asked in questions:
        declines = too_early and asked.about not in ("role", "other")
        said += [line("reply-not-yet")] if declines else _answer(mind, asked)
    return list(dict.fromkeys(said))


def _answer(mind: Mind, asked: OpenQuestion) -> list[Remark]:
    if asked.about == "role":
        return _role(mind)
    if asked.about == "other":
        return [remark("reply-decline")]
    if asked.about == "suspect" and asked.subject:
        return [_opinion(mind, asked.subject, asked.asker)]
    aim, reasons = _aim(mind), Reasons(mind)
    if asked.about == "reason":
        if asked.subject not in (None, aim, mind.declared):
            return [remark("reply-not-accused", asked.subject or 0)]
        seat = asked.subject or (aim if mind.declared is None else mind.declared)
        return reasons.against(seat, made=0)[-1:] if seat else [reasons.for_circle()]
    if not aim:
        return [line("reply-circle")]
    votes = asked.about == "vote" and mind.told.power != "bodyguard"
    return [remark("reply-vote" if votes else "reply-suspect", aim)]


def _aim(mind: Mind) -> Seat:
    """Its aim, or its ballot once it has cast one against someone."""
    cast = next((int(prompt.answer[0]) for prompt in mind.view.prompts if prompt.answer), None)
    return cast if cast and mind.aim and mind.told.power != "bodyguard" else mind.aim


def _role(mind: Mind) -> list[Remark]:
    """Its role and, in the same sentence, the main thing that it says it did."""
    told = mind.told
    deeds = [said for said in telling(told, mind.me, mind.table) if said.topic in _DEEDS]
    if deeds and told.role == told.power:
        return [line("as-role", role=told.role), deeds[0]]
    return [line("reply-role", role=told.role)]


def _opinion(mind: Mind, seat: Seat, asker: Seat) -> Remark:
    odds = mind.front.suspicions()[seat]
    doubted = odds > _DOUBTED or seat == mind.declared
    view = "doubt" if doubted else "trust" if odds < _TRUSTED else "unsure"
    return remark(f"reply-{view}-you") if seat == asker else remark(f"reply-{view}", seat)


# What people have said


def unacknowledged(situation: Situation) -> Said | None:
    """A person's latest message with something new in it, if no computer player spoke since."""
    if situation.view.scene.phase != "discussion":
        return None
    messages = [event for event in situation.view.events if isinstance(event, Said)]
    recent = takewhile(
        lambda at: messages[at].seat not in situation.bots, range(len(messages))[::-1]
    )
    for at in recent:
        message = messages[at]
        known = {said for m in messages[:at] if m.seat == message.seat for said in m.statements}
        cues = [cue for cue in message.cues if not isinstance(cue, Asked)]
        if cues or not known.issuperset(message.statements) or _changes_vote(messages[: at + 1]):
            return message
    return None


def _changes_vote(messages: list[Said]) -> bool:
    """Whether the last message names someone other than its speaker's last suspect."""
    own = (message for message in messages if message.seat == messages[-1].seat)
    named = [said for message in own for said in message.statements if isinstance(said, Suspect)]
    return len(named) > 1 and named[-1] != named[-2] and named[-1] in messages[-1].statements


def acknowledgement(situation: Situation, mind: Mind, speech: list[Remark]) -> list[Remark]:
    """A word on that message, unless the speech that follows is addressed to its speaker."""
    message = unacknowledged(situation)
    if message is None:
        return []
    seat = message.seat
    joke = [remark("heard-joke", seat)] if Retracted in map(type, message.cues) else []
    if any(said.places[:1] == (str(seat),) and not said.means for said in speech):
        return joke
    said = [*joke, *list(_reactions(mind, message))[:1]]
    return [reply for reply in said if reply not in speech] or [line("noted", seat)]


def _reactions(mind: Mind, message: Said) -> Iterator[Remark]:
    """What it could say to a message, the most fitting first."""
    seat, reasons = message.seat, Reasons(mind)
    story = mind.hearing.stories.get(seat)
    named = [said.subject for said in message.statements if isinstance(said, Suspect | Wolf)]
    circle = Circle() in message.cues or (named and seat in mind.hearing.circle)
    if circle:
        yield line("no-circle") if mind.aim else line("join-circle", seat)
    if mind.hearing.circle and named == [mind.table.after(seat)]:
        return  # A person who joins it just names their neighbour.
    if mind.me in named:
        yield reasons.defence(seat)
    if story and any(map(_tells_night, message.statements)):
        yield from reasons.clashes(seat, story)
        if ROLES[story.role].team != VILLAGE:
            yield remark("heard-wolf", seat)
        if mind.me in story.moved and mind.team == VILLAGE and (moved := reasons.own_card()):
            yield moved
        yield line("fits" if reasons.is_backed(seat) else "no-clash", seat, role=story.role)
    if named and named[-1] in mind.table.seats:
        agrees = named[-1] == mind.aim
        yield line("with-you", seat, named[-1]) if agrees else remark("heard-case", seat, named[-1])


def _tells_night(statement: Statement) -> bool:
    return not isinstance(statement, Suspect | Wolf | Good)


def question(situation: Situation, mind: Mind) -> list[Remark]:
    """Ask a person for the story that they have yet to tell, once the others have told theirs."""
    hearing, table = mind.hearing, mind.table
    if not situation.bots <= {*hearing.stories, mind.me}:
        return []
    for seat in sorted(set(table.others(mind.me)) - situation.bots):
        story = hearing.stories.get(seat)
        since = hearing.since(seat)
        if story is None and not was_asked(hearing.messages, seat):
            return [remark("ask-role", seat)]
        bare = story and story.power in _HAS_MORE_TO_TELL and not (story.sights or story.moved)
        asked_before = any(said.topic == "ask-night" for _, said in situation.memory.remarks)
        if bare and not asked_before and not was_asked(since, seat):
            return [remark("ask-night", seat)]
    return []
