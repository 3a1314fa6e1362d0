"""Helpers for choosing at random, and the fallback answer to a prompt."""

from collections.abc import Iterable
from typing import TypeVar

from wolfmoot.players.turn import Situation
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.types import Seat

T = TypeVar("T")


def chance(situation: Situation, *purpose: object) -> Chance:
    """This seat's draws for one purpose. They are the same until the next nightfall."""
    return Chance(situation.seed, situation.view.seat, situation.view.scene.day, *purpose)


def first_of(*groups: Iterable[T]) -> list[T]:
    """The first of the groups that has anyone in it."""
    return next(filter(None, map(list, groups)), [])


def offered(prompt: Prompt) -> list[Seat]:
    """The seats among a prompt's choices."""
    return [int(choice) for choice in prompt.choices if choice.isdecimal()]


def unanswered(situation: Situation) -> list[Prompt]:
    return [prompt for prompt in situation.view.prompts if prompt.answer is None]


def any_answer(situation: Situation, prompt: Prompt) -> Answer | None:
    """Answer a prompt that the player has no rule for: at random, or None to decline an offer."""
    if prompt.deadline is None:
        return None
    return chance(situation, prompt.topic).pick(prompt.answers)
