"""Internal. The sharp player in One Night."""

from wolfmoot.players.draws import offered, unanswered
from wolfmoot.players.sharp.one_night.discussion import Discussion
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.powers import night_answer
from wolfmoot.players.turn import Chair, Turn
from wolfmoot.rules.core.view import View
from wolfmoot.rules.core.words import Seat

__all__ = ["suspicions", "take_turn"]


def take_turn(chair: Chair) -> Turn:
    prompts = [prompt for prompt in unanswered(chair) if prompt.deadline is not None]
    match prompts:
        case [prompt] if prompt.kind == "discuss":
            return Discussion(chair, prompt).turn()
        case [prompt] if prompt.kind == "vote":
            return Turn(answers=((prompt, (str(Mind(chair.view).ballot(offered(prompt))),)),))
    return Turn(answers=tuple((prompt, night_answer(chair, prompt)) for prompt in prompts))


def suspicions(view: View) -> dict[Seat, float]:
    """Each seat's chance of now holding a card that counts as a wolf."""
    return Mind(view).belief.suspicions()
