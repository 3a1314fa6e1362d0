"""A seat's suspect and its ballot, whichever side it is on."""

from wolfmoot.players.draws import offered
from wolfmoot.players.sharp.classic import pack, sheriff, voting
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reader import EXILES
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import PASS, Seat


def suspect(mind: Mind, seats: list[Seat]) -> Seat:
    return pack.suspect(mind, seats) if mind.is_wolf else voting.suspect(mind, seats, mind.belief)


def vote(mind: Mind, prompt: Prompt) -> Seat | str:
    if prompt.topic not in EXILES:
        return sheriff.trustee(mind, prompt)
    seats = [seat for seat in offered(prompt) if seat != mind.seat]
    if not seats:
        return PASS
    return pack.ballot(mind, seats) if mind.is_wolf else _as_things_stand(mind, seats)


def intention(mind: Mind) -> Seat | None:
    """Whom it is voting for, or would if the vote were now. None if there is nobody."""
    for prompt in mind.view.prompts:
        if prompt.topic in EXILES:
            (choice,) = prompt.answer or (vote(mind, prompt),)
            return None if choice == PASS else int(choice)
    seats = [seat for seat in mind.exilable if seat != mind.seat]
    if not seats:
        return None
    if mind.story.named.get(mind.seat) in seats:
        return _as_things_stand(mind, seats)
    return suspect(mind, seats)


def _as_things_stand(mind: Mind, seats: list[Seat]) -> Seat:
    if mind.is_wolf:
        return pack.open_ballot(mind, seats)
    return voting.ballot(mind, mind.seat, seats, mind.belief)
