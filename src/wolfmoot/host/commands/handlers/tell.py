"""`tell`: a menu for any statement, made by pressing one choice after another."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from wolfmoot.host.commands.context import Context
from wolfmoot.host.tables import talk
from wolfmoot.model.request import Reply
from wolfmoot.rules.core import statements
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.core.types import CENTRE, Refused, places
from wolfmoot.wording.phrase import Listed, Phrase, phrase, place, role

Blank = Literal["role", "other", "place", "centre"]


class Kind(NamedTuple):
    blanks: tuple[Blank, ...]
    make: Callable[..., Statement]
    needs_centre: bool = True
    """Whether it is about moving or looking at cards, which only a game with a centre has."""


def _swapped(one: str, other: str) -> Statement:
    return statements.Swapped((min(int(one), int(other)), max(int(one), int(other))))


KINDS = {
    "claim": Kind(("role",), statements.Claim, False),
    "suspect": Kind(("other",), lambda seat: statements.Suspect(int(seat)), False),
    "wolf": Kind(("other",), lambda seat: statements.Wolf(int(seat)), False),
    "good": Kind(("other",), lambda seat: statements.Good(int(seat)), False),
    "saw": Kind(("place", "role"), statements.Saw),
    "robbed": Kind(("other", "role"), lambda seat, got: statements.Robbed(int(seat), got)),
    "swapped": Kind(("other", "other"), _swapped),
    "drank": Kind(("centre",), statements.Drank),
    "shielded": Kind(("other",), lambda seat: statements.Shielded(int(seat))),
    "partner": Kind(("other",), lambda seat: statements.Partner(int(seat))),
}


def tell(ctx: Context) -> Reply:
    """Ask for the next choice, or make the statement. The words are the choices made so far."""
    locked, seat = ctx.lock(), ctx.seat
    state = locked.game
    if reason := talk.silence(locked.table, state, seat, "table"):
        raise Refused(reason)
    kinds = {k: kind for k, kind in KINDS.items() if locked.rules.centre or not kind.needs_centre}
    name, *given = ctx.words or [""]
    if name not in kinds:
        buttons = tuple(ctx.buttons.press(f"tell {k}", Phrase(f"tell-{k}")) for k in kinds)
        return ctx.reply(Phrase("tell-what"), buttons=buttons, personal=True)
    for n, blank in enumerate(kinds[name].blanks):
        options = [option for option in _options(ctx, state, blank) if option not in given[:n]]
        if n >= len(given) or given[n] not in options:
            return _ask(ctx, name, given[:n], blank, options)
    talk.state(locked, seat, kinds[name].make(*given[: len(kinds[name].blanks)]))
    return Reply()


def _options(ctx: Context, state: State, blank: Blank) -> Sequence[str]:
    if blank == "role":
        return list(dict.fromkeys(ctx.read().rules.ordered(state.deal)))
    if blank == "other":
        return places(seat for seat in state.seats if seat != ctx.seat)
    return CENTRE if blank == "centre" else (*places(state.seats), *CENTRE)


def _ask(ctx: Context, name: str, given: list[str], blank: Blank, options: Sequence[str]) -> Reply:
    def label(option: str) -> Phrase:
        shown = role(option) if blank == "role" else place(option, label=True)
        return phrase("answer-one", choice=shown)

    command = " ".join(("tell", name, *given))
    buttons = tuple(ctx.buttons.press(f"{command} {option}", label(option)) for option in options)
    chosen = Listed(tuple(place(option, label=True) for option in given))
    asked = phrase(
        f"tell-pick-{blank}", kind=Phrase(f"tell-{name}"), chosen=chosen, count=len(given)
    )
    return ctx.reply(asked, buttons=buttons, personal=True)
