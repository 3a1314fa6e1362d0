"""When a sharp player speaks in a free discussion, and when it is ready to vote."""

from wolfmoot.players import floor
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import ballots, claims, defence, listening, replies, speech
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.conversation import MOST_MESSAGES, worded
from wolfmoot.players.turn import Turn
from wolfmoot.rules.core.discussion import ready_seats
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark, Suspect, Wolf
from wolfmoot.rules.core.types import DONE


def take_turn(mind: Mind, prompt: Prompt, offers: tuple[tuple[Prompt, Answer], ...]) -> Turn:
    """Speak if it has something to say. Else take these `offers`, or get ready to vote."""
    spoken = _since_own(mind) is not None
    if (
        remarks := (replies.at_once(mind) or news(mind))
        if spoken
        else speech.speech(mind, "speech")
    ):
        return Turn(worded(mind.situation, remarks))
    if offers or _listening(mind):
        return Turn(answers=offers)
    return Turn(answers=((prompt, (DONE,)),))


def _messages(mind: Mind) -> list[Said]:
    return [event for event in floor.discussion(mind.view) if isinstance(event, Said)]


def _since_own(mind: Mind) -> list[Said] | None:
    """What has been said since it last spoke in the discussion. None if it has yet to."""
    messages = _messages(mind)
    own = [at for at, message in enumerate(messages) if message.seat == mind.seat]
    return messages[own[-1] + 1 :] if own else None


def news(mind: Mind) -> list[Remark]:
    """A further message: an answer to a person, a claim that cannot wait, or a new suspect."""
    bots, since = mind.situation.bots, _since_own(mind)
    if not since:
        return []
    by_people = [message for message in since if message.seat not in bots]
    spoken = sum(message.seat == mind.seat for message in _messages(mind))
    own_role = [] if mind.story.role_told(mind.seat) else claims.disclosure(mind, "speech")
    # It lets the other computer players have their say first, and keeps its last word for a person.
    its_turn = spoken < MOST_MESSAGES - 1 and bots.isdisjoint(mind.yet_to_speak)
    if not (own_role or its_turn or by_people):
        return []
    told = mind.having_said(own_role)
    target = ballots.intention(told)
    said = listening.acknowledgements(told, target)
    charges = {Suspect(mind.seat), Wolf(mind.seat)}
    accusers = [message.seat for message in _messages(mind) if charges & {*message.statements}]
    fresh = {message.seat for message in by_people if charges & {*message.statements}}
    if own_role or any(accusers.count(seat) == 1 for seat in fresh):
        said += defence.answer(mind)
    said += own_role
    if target and target != mind.story.named.get(mind.seat):
        said += [] if own_role else [remark("second-thoughts")]
        said += speech.accusation(told, target, "speech", said)
    return said


def _listening(mind: Mind) -> bool:
    """Whether someone may still speak, so that it may yet want to claim or to duel."""
    if mind.situation.now is None:
        return False
    people = set(mind.others) - mind.situation.bots
    return bool(mind.yet_to_speak or people - ready_seats(floor.discussion(mind.view)))
