"""Internal. The plain and predictable level."""

from wolfmoot.players.turn import Chair, Turn
from wolfmoot.rules.core.chance import Chance


def take_turn(chair: Chair) -> Turn:
    answers = tuple(
        (prompt, Chance(chair.seed, prompt.seat, prompt.id).pick(prompt.answers))
        for prompt in chair.view.prompts
        if prompt.answer is None and prompt.deadline is not None
    )
    return Turn(answers=answers)
