"""When a sharp player speaks in a free discussion, and when it is ready to vote."""

from collections.abc import Set

from wolfmoot.players import floor
from wolfmoot.players.remarks import worded
from wolfmoot.players.sharp.classic import speech
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.turn import Turn
from wolfmoot.rules.core.discussion import ready_seats
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark, Statement, Suspect, Wolf
from wolfmoot.rules.core.types import DONE

MOST_MESSAGES = 3


def take_turn(mind: Mind, prompt: Prompt, offers: tuple[tuple[Prompt, Answer], ...]) -> Turn:
    """Speak if it has something to say. Else take these `offers`, or get ready to vote."""
    if remarks := _remarks(mind):
        return Turn(worded(mind.situation, remarks))
    if offers or _listening(mind):
        return Turn(answers=offers)
    return Turn(answers=((prompt, (DONE,)),))


def _remarks(mind: Mind) -> list[Remark]:
    """Its speech. Later, a second one if it has news or a person has accused it."""
    messages = [event for event in floor.discussion(mind.view) if isinstance(event, Said)]
    own = [at for at, message in enumerate(messages) if message.seat == mind.seat]
    if not own:
        return speech.speech(mind, "speech")
    since = messages[own[-1] + 1 :]
    by_people = [message for message in since if message.seat not in mind.situation.bots]
    # It lets the other computer players have their say first, and keeps its last word for a person.
    its_turn = len(own) == 1 and since and mind.situation.bots.isdisjoint(mind.yet_to_speak)
    if len(own) >= MOST_MESSAGES or not (by_people or its_turn):
        return []
    told = {said for at in own for said in messages[at].statements if not isinstance(said, Suspect)}
    remarks = [said for said in speech.speech(mind, "speech") if not _repeats(said, told)]
    charges = {Suspect(mind.seat), Wolf(mind.seat)}
    accused = any(charges.intersection(message.statements) for message in by_people)
    latest = messages[own[-1]].statements
    news = any(statement not in latest for said in remarks for statement in said.means)
    return remarks if accused or news else []


def _repeats(said: Remark, told: Set[Statement]) -> bool:
    """Whether it has stated this today, or it accounts for yesterday's ballot a second time."""
    return said.topic.startswith("changed-") or bool(said.means and told >= set(said.means))


def _listening(mind: Mind) -> bool:
    """Whether someone may still speak. Once it is ready it is no longer asked, and cannot reply."""
    if mind.situation.now is None:
        return False
    people = set(mind.others) - mind.situation.bots
    return bool(mind.yet_to_speak or people - ready_seats(floor.discussion(mind.view)))
