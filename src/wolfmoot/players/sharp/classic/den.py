"""The night's kill: a wolf says what it would do, and lets a person in the pack decide."""

from wolfmoot.players.draws import offered
from wolfmoot.players.sharp.classic import pack
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.turn import Turn
from wolfmoot.rules.core.prompts import Prompt


def take_turn(mind: Mind, prompt: Prompt) -> Turn:
    return Turn(answers=((prompt, (str(pack.victim(mind, offered(prompt))),)),))
