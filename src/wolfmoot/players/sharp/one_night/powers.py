"""What a sharp player does with its turn in the night."""

from wolfmoot.players.draws import chance, first_of
from wolfmoot.players.sharp.one_night.public_facts import PublicFacts
from wolfmoot.players.sharp.one_night.story import lived
from wolfmoot.players.turn import Situation
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.types import CENTRE, PASS
from wolfmoot.rules.one_night.roles.village_idiot import UP

_SEER_LOOKS_AT_CENTRE = 0.75
"""How often the seer looks at the centre.

Two cards expose more lies than one, but a seer who never looks at players is safe to ignore.
"""


def night_answer(situation: Situation, prompt: Prompt) -> Answer:
    """Answer a night prompt, passing only if it must.

    Whatever it learns or moves is something that a liar may contradict.
    """
    view, draw = situation.view, chance(situation, prompt.topic)
    answers = [answer for answer in prompt.answers if answer != (PASS,)]
    if (UP,) in answers:
        return (UP,)  # The way that other sharp players expect.
    if prompt.kind == "see" and draw.between(0, 1) < _SEER_LOOKS_AT_CENTRE:
        return draw.pick([answer for answer in answers if answer[0] in CENTRE])
    # A card that it knows has nothing to teach. A witch gives hers away, and so knows a player's.
    night = lived(view, PublicFacts.of(view))
    known = {str(seat) for seat in (view.seat, night.copied, *(night.partners or ()))}
    if prompt.kind == "see":
        known.update(CENTRE)
    fresh = (answer for answer in answers if known.isdisjoint(answer))
    return draw.pick(first_of(fresh, answers, prompt.answers))
