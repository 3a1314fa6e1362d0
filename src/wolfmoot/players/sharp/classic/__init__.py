"""Internal. The sharp player in Classic.

`reader` turns a view into a public `story`. `belief` weighs every possible pack against it, by
`testimony` and `conduct`, and `merits` turns odds into the worth of an exile. A `mind` adds the
seat's own secrets. From it `ballots`, `powers`, `pack`, `den`, `sheriff`, `claims` and `bluff`
decide. `speech` explains, with `reasons` and `defence`, and `replies`, `hindsight` and
`listening` keep up the conversation.
"""

from collections.abc import Callable

from wolfmoot.players.draws import any_answer, offered, unanswered
from wolfmoot.players.floor import SPEAKING, speech_due
from wolfmoot.players.sharp.classic import (
    ballots,
    den,
    discussion,
    pack,
    powers,
    replies,
    sheriff,
    speech,
)
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.conversation import worded
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.classic.pack import KILL
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import DISCUSS, DONE, PASS, Seat
from wolfmoot.rules.core.view import View


def take_turn(situation: Situation) -> Turn:
    mind = Mind(situation)
    if kill := next((prompt for prompt in situation.view.prompts if prompt.kind == KILL), None):
        return den.take_turn(mind, kill)
    if talk := next((prompt for prompt in situation.view.prompts if prompt.kind == DISCUSS), None):
        offers = ((p, _answer(mind, p)) for p in unanswered(situation) if p is not talk)
        return discussion.take_turn(mind, talk, tuple((p, given) for p, given in offers if given))
    sort = speech_due(situation.view)
    # An offer comes first: ending the day's last speech would let it lapse.
    prompts = sorted(unanswered(situation), key=lambda prompt: prompt.kind in SPEAKING)
    said = worded(situation, speech.speech(mind, sort) if sort else _out_of_turn(mind))
    answers = ((prompt, _answer(mind, prompt)) for prompt in prompts)
    return Turn(said, answers=tuple((prompt, answer) for prompt, answer in answers if answer))


def _out_of_turn(mind: Mind) -> list[Remark]:
    """Answers to questions, and in a free discussion its news, even once it is ready to vote."""
    if mind.view.scene.dark or mind.seat not in mind.view.scene.alive:
        return []
    return replies.at_once(mind) or discussion.news(mind)


def suspicions(view: View) -> dict[Seat, float]:
    odds = Mind(Situation(view, frozenset(), "")).belief.wolf
    return {seat: round(float(odds[seat]), 6) for seat in range(1, view.scene.players + 1)}


def _answer(mind: Mind, prompt: Prompt) -> Answer | None:
    if prompt.kind not in _DECISIONS or prompt.choices == (PASS,):
        return any_answer(mind.situation, prompt)
    choice = _DECISIONS[prompt.kind](mind, prompt)
    return None if choice is None else (str(choice),)


def _shoot(mind: Mind, prompt: Prompt) -> Seat | str:
    return pack.victim(mind, offered(prompt)) if mind.is_wolf else powers.shoot(mind, prompt)


_DECISIONS: dict[str, Callable[[Mind, Prompt], Seat | str | None]] = {
    **dict.fromkeys(SPEAKING, lambda mind, prompt: DONE),
    "vote": ballots.vote,
    "shoot": _shoot,
    "check": powers.check,
    "potion": powers.potion,
    "protect": powers.protect,
    "duel": powers.duel,
    "explode": pack.explode,
    "stand": sheriff.stand,
    "withdraw": sheriff.withdraw,
    "direction": sheriff.direction,
    "badge": sheriff.heir,
}
