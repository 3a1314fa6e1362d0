"""Internal. The sharp player in One Night."""

from wolfmoot.players.draws import offered, unanswered
from wolfmoot.players.sharp.one_night.discussion import Discussion
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.powers import night_answer
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View

__all__ = ["suspicions", "take_turn"]


def take_turn(situation: Situation) -> Turn:
    prompts = [prompt for prompt in unanswered(situation) if prompt.deadline is not None]
    match prompts:
        case [prompt] if prompt.kind == "discuss":
            return Discussion(situation, prompt).turn()
        case [prompt] if prompt.kind == "vote":
            return Turn(answers=((prompt, (str(Mind(situation.view).ballot(offered(prompt))),)),))
    return Turn(answers=tuple((prompt, night_answer(situation, prompt)) for prompt in prompts))


def suspicions(view: View) -> dict[Seat, float]:
    """Each seat's chance of now holding a card that counts as a wolf."""
    return Mind(view).belief.suspicions()
