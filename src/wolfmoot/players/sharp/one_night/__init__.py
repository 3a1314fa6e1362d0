"""Internal. The sharp player in One Night."""

from wolfmoot.players.draws import offered, unanswered
from wolfmoot.players.sharp.conversation import open_questions
from wolfmoot.players.sharp.one_night.discussion import Discussion
from wolfmoot.players.sharp.one_night.hearing import Hearing
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.powers import night_answer
from wolfmoot.players.sharp.one_night.public_facts import PublicFacts
from wolfmoot.players.sharp.one_night.replies import unacknowledged
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.view import View

__all__ = ["suspicions", "take_turn"]


def take_turn(situation: Situation) -> Turn:
    prompts = [prompt for prompt in unanswered(situation) if prompt.deadline is not None]
    match prompts:
        case [prompt] if prompt.kind == "discuss":
            return Discussion(situation).turn(prompt)
        case [prompt] if prompt.kind == "vote":
            ballot = (str(Mind(situation.view).ballot(offered(prompt))),)
            return Turn(_aside(situation), answers=((prompt, ballot),))
        case [] if not situation.view.scene.dark:
            return Turn(_aside(situation))
    return Turn(answers=tuple((prompt, night_answer(situation, prompt)) for prompt in prompts))


def _aside(situation: Situation) -> tuple[Remark, ...]:
    """What it says once it is ready to vote, which is only ever in answer to someone."""
    view = situation.view
    if open_questions(view) or unacknowledged(situation):
        return Discussion(situation).speech()
    if not Hearing(view, PublicFacts.of(view)).misled(view.seat):
        return ()
    discussion = Discussion(situation)
    return discussion.speech() if discussion.owes_correction else ()


def suspicions(view: View) -> dict[Seat, float]:
    """Each seat's chance of now holding a card that counts as a wolf."""
    return Mind(view).belief.suspicions()
