"""How the gods of the tournament boards, and those who choose on the first night, use a power."""

from wolfmoot.players.draws import chance, first_of, offered
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.powers import FOR_TWO, is_sure, worth_guarding
from wolfmoot.rules.classic.roles.dreamweaver import Dreamed
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import PASS, Seat

# The odds of a wolf at which each power is worth its risk.
SURE_HUNT, LAST_HUNT = 0.65, 0.5
SURE_DREAM = 0.5
SURE_CURSE = 0.42
SURE_EXCHANGE = 0.35
HUNTED = 1.0
"""What a player must be worth guarding, before a dream or an exchange is spent on them."""


def hunt(mind: Mind, prompt: Prompt) -> Seat | str:
    """Hunt a likely wolf, on thinner odds once the pack knows him."""
    target = mind.best(offered(prompt), mind.belief.wolf)
    needed = LAST_HUNT if mind.is_known else SURE_HUNT
    needed += FOR_TWO * (mind.knows.lover in mind.others)
    return target if is_sure(mind, target, needed) else PASS


def curse(mind: Mind, prompt: Prompt) -> Seat | str:
    target = mind.best(offered(prompt), mind.belief.wolf)
    return target if mind.belief.wolf[target] >= SURE_CURSE else PASS


def dream(mind: Mind, prompt: Prompt) -> Seat:
    """Dream a likely wolf to death, or shelter the pack's likely victim, or begin on a suspect.

    Once the pack knows him he picks only suspects, since his dreamer would die with him.
    """
    seats, wolf = offered(prompt), mind.belief.wolf
    last = [event.target for event in mind.told(Dreamed) if event.night == mind.day - 1]
    if last and last[0] in seats and is_sure(mind, last[0], SURE_DREAM):
        return last[0]
    fresh = first_of((seat for seat in seats if seat not in last), seats)
    worth = worth_guarding(mind)
    ward = mind.best(fresh, worth)
    return ward if worth[ward] > HUNTED and not mind.is_known else mind.best(fresh, wolf)


def juggle(mind: Mind, prompt: Prompt) -> tuple[Seat, Seat] | str:
    """Exchange the pack's likely victim with a likely wolf, so that the pack attacks its own.

    With neither in sight he passes, since an exchange would only mislead the seer.
    """
    seats, worth = offered(prompt), worth_guarding(mind)
    ward = mind.best(seats, worth)
    decoys = [seat for seat in seats if seat not in (ward, mind.seat)]
    if not decoys or worth[ward] < HUNTED:
        return PASS
    decoy = mind.best(decoys, mind.belief.wolf)
    return (ward, decoy) if mind.belief.wolf[decoy] >= SURE_EXCHANGE else PASS


def bind(mind: Mind, prompt: Prompt) -> tuple[Seat, Seat]:
    """Bind two others: he then knows that they share a side, or else has a team of three."""
    one, two, *_ = chance(mind.situation, prompt.kind).shuffled(mind.others)
    return one, two


def anyone(mind: Mind, prompt: Prompt) -> Seat:
    """A choice that is made before anything is known, and so must not be predictable."""
    return chance(mind.situation, prompt.kind).pick(offered(prompt))
