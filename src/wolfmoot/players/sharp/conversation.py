"""What both games need to hold a conversation: open questions, patience, and fresh wordings."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wolfmoot.players.turn import Situation
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.cues import About, Asked
from wolfmoot.rules.core.events import Nightfall, Said
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.settings import DISCUSSION_TIME
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View
from wolfmoot.structs import replace

MOST_MESSAGES = 4
"""What it says of its own accord in a free discussion. Answers to people come on top."""
_MOST_ANSWERS = 4
_PATIENCE = 0.15
"""The share of a discussion for which it waits to hear from people before it makes up its mind."""
_LONGEST_WAIT = 120


class OpenQuestion(NamedTuple):
    asker: Seat
    about: About
    subject: Seat | None


def open_questions(view: View) -> list[OpenQuestion]:
    """What this seat has been asked since it last spoke, in order.

    A question to the whole table is open until anyone else speaks, or night falls.
    """
    found: list[OpenQuestion] = []
    later: set[Seat] = set()
    for event in reversed(view.events):
        if isinstance(event, Nightfall):
            later.add(view.seat)
        elif isinstance(event, Said):
            if event.seat == view.seat:
                break
            asked = (view.seat, None) if later <= {event.seat} else (view.seat,)
            found[:0] = [
                OpenQuestion(event.seat, cue.about, None if cue.subject in asked else cue.subject)
                for cue in event.cues
                if isinstance(cue, Asked) and cue.seat in asked
            ]
            later.add(event.seat)
    return list(dict.fromkeys(found))[-_MOST_ANSWERS:]


def was_asked(messages: Iterable[Said], seat: Seat) -> bool:
    return any(isinstance(cue, Asked) and cue.seat == seat for m in messages for cue in m.cues)


def patient_until(situation: Situation, discussion: Prompt) -> float | None:
    """Until when it gives people the chance to speak first. None if that time is past."""
    now, deadline, scale = situation.now, discussion.deadline, situation.time_scale
    if now is None or deadline is None:
        return None
    length = DISCUSSION_TIME.of(situation.view.scene.options)
    until = deadline - (length - min(_PATIENCE * length, _LONGEST_WAIT)) * scale
    return until if now < until else None


def worded(situation: Situation, remarks: Iterable[Remark]) -> tuple[Remark, ...]:
    """Give each remark its topic's next wording, so that none returns until all have been used."""
    used, speech = Counter(said.topic for _, said in situation.memory.remarks), []
    for said in remarks:
        start = Chance(situation.seed, "wording", said.topic).below(1000)
        speech.append(replace(said, wording=start + used[said.topic]))
        used[said.topic] += 1
    return tuple(speech)
