"""Internal. The sharp player in Classic.

`reader` turns a view into a public `story`. `belief` weighs every possible pack against it, by
`testimony`, `conduct` and `results`, and `merits` turns odds into the worth of an exile. A `mind`
adds the seat's own secrets. From it `ballots`, `powers`, `gods`, `pack`, `wolves`, `blast`, `den`,
`sheriff`, `claims`, `deeds` and `bluff` decide. `speech` explains, with `reasons` and `defence`,
and `replies`, `hindsight` and `listening` keep up the conversation.
"""

from collections.abc import Callable

from wolfmoot.players import facts
from wolfmoot.players.draws import any_answer, unanswered
from wolfmoot.players.floor import SPEAKING, speech_due
from wolfmoot.players.sharp.classic import (
    ballots,
    blast,
    den,
    discussion,
    gods,
    powers,
    replies,
    sheriff,
    speech,
    wolves,
)
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.conversation import worded
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.classic.election import WITHDRAW
from wolfmoot.rules.classic.pack import KILL
from wolfmoot.rules.classic.roles.mechanical_wolf import STRIKE
from wolfmoot.rules.classic.sheriff import BADGE, DIRECTION
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import DISCUSS, DONE, PASS, VOTE, Seat, places
from wolfmoot.rules.core.view import View
from wolfmoot.structs import replace


def take_turn(situation: Situation) -> Turn:
    mind = Mind(situation)
    if kill := next((prompt for prompt in situation.view.prompts if prompt.kind == KILL), None):
        turn = den.take_turn(mind, _sparing(mind, kill))
        powers_due = _answers(mind, [p for p in unanswered(situation) if p is not kill])
        return replace(turn, answers=(*powers_due, *turn.answers))
    if talk := next((prompt for prompt in situation.view.prompts if prompt.kind == DISCUSS), None):
        offers = _answers(mind, [p for p in unanswered(situation) if p is not talk])
        return discussion.take_turn(mind, talk, offers)
    sort = speech_due(situation.view)
    # An offer comes first: ending the day's last speech would let it lapse.
    prompts = sorted(unanswered(situation), key=lambda prompt: prompt.kind in SPEAKING)
    said = worded(situation, speech.speech(mind, sort) if sort else _out_of_turn(mind))
    return Turn(said, answers=_answers(mind, prompts))


def _out_of_turn(mind: Mind) -> list[Remark]:
    """Answers to questions, and in a free discussion its news, even once it is ready to vote."""
    if mind.view.scene.dark or mind.seat not in mind.view.scene.alive:
        return []
    return replies.at_once(mind) or discussion.news(mind)


def suspicions(view: View) -> dict[Seat, float]:
    odds = Mind(Situation(view, frozenset(), "")).belief.wolf
    return {seat: round(float(odds[seat]), 6) for seat in range(1, view.scene.players + 1)}


def _answers(mind: Mind, prompts: list[Prompt]) -> tuple[tuple[Prompt, Answer], ...]:
    answers = ((prompt, _answer(mind, prompt)) for prompt in prompts)
    return tuple((prompt, answer) for prompt, answer in answers if answer)


def _answer(mind: Mind, prompt: Prompt) -> Answer | None:
    """None lets an offer be. A prompt with a deadline is always answered."""
    prompt = _sparing(mind, prompt)
    decide = (mind.is_wolf and AS_WOLF.get(prompt.kind)) or DECISIONS.get(prompt.kind)
    if not decide or prompt.choices == (PASS,):
        return any_answer(mind.situation, prompt)
    choice = decide(mind, prompt)
    if choice is None:
        return None if prompt.deadline is None else (PASS,)
    return places(sorted(choice)) if isinstance(choice, tuple) else (str(choice),)


def _sparing(mind: Mind, prompt: Prompt) -> Prompt:
    """The prompt without those whom it never acts against, unless that would leave no answer."""
    dear = places(mind.knows.dear)
    if not dear or prompt.kind in _HARMLESS:
        return prompt
    choices = tuple(choice for choice in prompt.choices if choice not in dear)
    return replace(prompt, choices=choices) if choices else prompt


_HARMLESS = (facts.PROTECT, BADGE, VOTE)
"""The prompts that keep those choices. A ballot leaves them out only if it is for an exile."""

_Decision = Callable[[Mind, Prompt], Seat | str | tuple[Seat, Seat] | None]
DECISIONS: dict[str, _Decision] = {
    **dict.fromkeys(SPEAKING, lambda mind, prompt: DONE),
    VOTE: ballots.vote,
    "shoot": powers.shoot,
    facts.CHECK: powers.check,
    facts.INSPECT: powers.check,
    facts.POTION: powers.potion,
    facts.PROTECT: powers.protect,
    facts.DUEL: powers.duel,
    facts.DREAM: gods.dream,
    facts.JUGGLE: gods.juggle,
    facts.HUNT: gods.hunt,
    facts.CURSE: gods.curse,
    facts.BIND: gods.bind,
    facts.FOLLOW: gods.anyone,
    "stand": sheriff.stand,
    WITHDRAW: sheriff.withdraw,
    DIRECTION: sheriff.direction,
    BADGE: sheriff.heir,
}
AS_WOLF: dict[str, _Decision] = {
    "shoot": wolves.shoot,
    "explode": blast.explode,
    facts.CHECK: wolves.look,
    facts.INSPECT: wolves.look,
    facts.POTION: wolves.poison,
    facts.PROTECT: wolves.protect,
    facts.CHARM: wolves.second_victim,
    STRIKE: wolves.second_victim,
    facts.FRIGHTEN: wolves.frighten,
    facts.LEARN: gods.anyone,
}
"""The decisions that only a wolf has, or that it makes otherwise."""
