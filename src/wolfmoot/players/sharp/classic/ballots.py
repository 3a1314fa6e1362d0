"""A seat's suspect and its ballot, whichever side it is on."""

from wolfmoot.players.draws import offered
from wolfmoot.players.sharp.classic import pack, sheriff, voting
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reader import EXILES
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import PASS, Seat


def suspect(mind: Mind, seats: list[Seat]) -> Seat:
    if mind.for_wolves:
        return pack.suspect(mind, seats)
    return voting.suspect(mind, seats, mind.outlook)


def vote(mind: Mind, prompt: Prompt) -> Seat | str:
    if prompt.topic not in EXILES:
        return sheriff.trustee(mind, prompt)
    seats = mind.targets(offered(prompt))
    if not seats:
        return PASS
    return pack.ballot(mind, seats) if mind.for_wolves else _as_things_stand(mind, seats)


def intention(mind: Mind) -> Seat | None:
    """Whom it is voting for, or would if the vote were now. None if there is nobody."""
    for prompt in mind.view.prompts:
        if prompt.topic in EXILES:
            (choice,) = prompt.answer or (vote(mind, prompt),)
            return None if choice == PASS else int(choice)
    seats = mind.targets(mind.exilable)
    if not seats:
        return None
    if mind.story.named.get(mind.seat) in seats:
        return _as_things_stand(mind, seats)
    return suspect(mind, seats)


def _as_things_stand(mind: Mind, seats: list[Seat]) -> Seat:
    if mind.for_wolves:
        return pack.open_ballot(mind, seats)
    return voting.ballot(mind, mind.seat, seats, mind.outlook)
