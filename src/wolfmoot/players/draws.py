"""Even draws, and the answer of last resort."""

from collections.abc import Iterable
from typing import TypeVar

from wolfmoot.players.turn import Chair
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.words import Seat

T = TypeVar("T")


def chance(chair: Chair, *purpose: object) -> Chance:
    """This seat's draws for one purpose. They are the same until the next nightfall."""
    return Chance(chair.seed, chair.view.seat, chair.view.scene.day, *purpose)


def first_of(*groups: Iterable[T]) -> list[T]:
    """The first of the groups that has anyone in it."""
    return next(filter(None, map(list, groups)), [])


def offered(prompt: Prompt) -> list[Seat]:
    """The seats among a prompt's choices."""
    return [int(choice) for choice in prompt.choices if choice.isdecimal()]


def unanswered(chair: Chair) -> list[Prompt]:
    return [prompt for prompt in chair.view.prompts if prompt.answer is None]


def any_answer(chair: Chair, prompt: Prompt) -> Answer | None:
    """For a prompt that a player has no rule for: an even draw, or None to decline an offer."""
    if prompt.deadline is None:
        return None
    return chance(chair, prompt.topic).pick(prompt.answers)
