"""How a wolf uses a power beyond the kill: its own, or one that it has learned."""

from wolfmoot.players.draws import offered
from wolfmoot.players.facts import CHECK, INSPECT
from wolfmoot.players.sharp.classic import pack
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import PASS, Seat

LIKELY_GOOD = 0.2
"""The odds of a wolf below which a lone wolf will poison a player."""
LAST_NIGHT_TO_WAIT = 3
"""Until this night he keeps the poison for a likely god."""


def second_victim(mind: Mind, prompt: Prompt) -> Seat | str:
    """Whom to charm or to strike: the best kill after tonight's."""
    seats = _beside_the_kill(mind, prompt)
    return pack.victim(mind, seats) if seats else PASS


def frighten(mind: Mind, prompt: Prompt) -> Seat | str:
    """Take the night from the god who could do most with it, or the shot from tonight's victim.

    He passes until he has met the pack, since to frighten one of it would cost the attack.
    """
    if not mind.knows.den and mind.story.facts.wolves > 1:
        return PASS
    worth, victim = 0 * mind.belief.wolf, _tonight(mind)
    for god in mind.story.facts.gods:
        role, holds = CLASSIC.roles[god], mind.belief.holds(god)
        if role.shoots:
            worth[victim] += holds[victim] * 2
        elif role.wakes:
            holds[victim] = 0
            worth += pack.threat(god) * holds
    seats = pack.prey(mind, offered(prompt))
    return mind.best(seats, worth) if seats else PASS


def look(mind: Mind, prompt: Prompt) -> Seat:
    """Look for the gods, or where a look tells only the side, for the pack."""
    seen = {result.target for result in mind.knows.results} | {*mind.knows.wolves}
    wolf, god = mind.belief.wolf, mind.belief.god
    doubt = {CHECK: wolf * (1 - wolf), INSPECT: god * (1 - god)}[prompt.kind]
    doubt[list(seen)] = -1
    return mind.best(offered(prompt), doubt)


def protect(mind: Mind, prompt: Prompt) -> Seat | str:
    """Keep the poison from the wolf whom the table suspects most, himself included."""
    mates = [seat for seat in offered(prompt) if seat in mind.pack]
    return mind.best(mates, mind.public.wolf) if mates else PASS


def poison(mind: Mind, prompt: Prompt) -> Seat | str:
    seats = [s for s in _beside_the_kill(mind, prompt) if mind.belief.wolf[s] < LIKELY_GOOD]
    if not seats:
        return PASS
    target = pack.victim(mind, seats)
    return target if mind.belief.god[target] > 0.5 or mind.day >= LAST_NIGHT_TO_WAIT else PASS


def shoot(mind: Mind, prompt: Prompt) -> Seat | str:
    seats = pack.prey(mind, offered(prompt))
    return pack.victim(mind, seats) if seats else PASS


def _tonight(mind: Mind) -> Seat:
    """Whom it expects the pack to attack."""
    return pack.victim(mind, mind.targets(mind.others) or mind.others)


def _beside_the_kill(mind: Mind, prompt: Prompt) -> list[Seat]:
    victim = _tonight(mind)
    return [seat for seat in pack.prey(mind, offered(prompt)) if seat != victim]
