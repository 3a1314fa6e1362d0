"""`tell`: a menu for any statement, made by pressing one choice after another.

Each step takes the place of the one before, and the last leaves only what the table is told.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from wolfmoot.host.commands.context import Context
from wolfmoot.host.tables import talk
from wolfmoot.host.tables.decks import deck_of
from wolfmoot.host.tables.locked_table import LoadedTable
from wolfmoot.model.claims import SEER
from wolfmoot.model.message import Button
from wolfmoot.model.request import Reply
from wolfmoot.rules.core import statements
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.core.types import CENTRE, Refused, RoleId, places
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Listed, Phrase, phrase, place, role

Blank = Literal["role", "other", "place", "centre"]


class Kind(NamedTuple):
    """A kind of statement, labelled by the catalogue entry `tell-<its name>`."""

    blanks: tuple[Blank, ...]
    make: Callable[..., Statement]
    needs: RoleId | None = None
    """The role that the deck must hold for it to be possible."""
    claims: bool = False
    """Whether the speaker claims that role in the same message."""


def _about_seat(kind: Callable[[int], Statement]) -> Callable[[str], Statement]:
    return lambda seat: kind(int(seat))


def _swapped(one: str, other: str) -> Statement:
    return statements.Swapped((min(int(one), int(other)), max(int(one), int(other))))


KINDS = {
    "claim": Kind(("role",), statements.Claim),
    "suspect": Kind(("other",), _about_seat(statements.Suspect)),
    "wolf": Kind(("other",), _about_seat(statements.Wolf)),
    "good": Kind(("other",), _about_seat(statements.Good)),
    "checked-wolf": Kind(("other",), _about_seat(statements.Wolf), SEER, claims=True),
    "checked-good": Kind(("other",), _about_seat(statements.Good), SEER, claims=True),
    "inspected": Kind(("other", "role"), statements.Saw, "psychic", claims=True),
    "saw": Kind(("place", "role"), statements.Saw),
    "robbed": Kind(
        ("other", "role"), lambda seat, got: statements.Robbed(int(seat), got), "robber"
    ),
    "swapped": Kind(("other", "other"), _swapped, "troublemaker"),
    "drank": Kind(("centre",), statements.Drank, "drunk"),
    "shielded": Kind(("other",), _about_seat(statements.Shielded), "sentinel"),
    "partner": Kind(("other",), _about_seat(statements.Partner), "mason"),
}


def tell(ctx: Context) -> Reply:
    """Ask for the next choice, or make the statement. The words are the choices made so far."""
    loaded, seat = ctx.read(), ctx.seat
    if reason := talk.silence(loaded.table, loaded.game, seat, "table"):
        raise Refused(reason)
    kinds = _possible(loaded)
    name, *given = ctx.words or [""]
    if name not in kinds:
        buttons = (ctx.buttons.press(f"tell {k}", Phrase(f"tell-{k}")) for k in kinds)
        return _step(ctx, Phrase("tell-what"), buttons)
    kind = kinds[name]
    for n, blank in enumerate(kind.blanks):
        options = [option for option in _options(ctx, name, blank) if option not in given[:n]]
        if n >= len(given) or given[n] not in options:
            return _ask(ctx, name, given[:n], blank, options)
    claim = [statements.Claim(kind.needs)] if kind.claims and kind.needs else []
    talk.state(ctx.lock(), seat, *claim, kind.make(*given[: len(kind.blanks)]))
    return Reply(replaces=ctx.pressed)


def _possible(loaded: LoadedTable) -> dict[str, Kind]:
    """The kinds that the deck allows. Cards are looked at only in a game that has a centre."""
    deck = deck_of(loaded.table)
    return {
        name: kind
        for name, kind in KINDS.items()
        if kind.needs in (None, *deck) and (loaded.rules.centre or "place" not in kind.blanks)
    }


def _options(ctx: Context, name: str, blank: Blank) -> Sequence[str]:
    loaded = ctx.read()
    state = loaded.game
    if blank == "role":
        return list(dict.fromkeys(deck_of(loaded.table)))
    if blank == "other":
        # The dead can still be reported on, but there is no use in suspecting them.
        seats = state.alive if name == "suspect" else state.seats
        return places(seat for seat in seats if seat != ctx.seat)
    return CENTRE if blank == "centre" else (*places(state.seats), *CENTRE)


def _ask(ctx: Context, name: str, given: list[str], blank: Blank, options: Sequence[str]) -> Reply:
    def label(option: str) -> Phrase:
        shown = role(option) if blank == "role" else place(option, label=True)
        return phrase("answer-one", choice=shown)

    press, words = ctx.buttons.press, ("tell", name, *given)
    buttons = [press(" ".join((*words, option)), label(option)) for option in options]
    buttons.append(press(" ".join(words[:-1]), Phrase("tell-back")))
    chosen = Listed(tuple(place(option, label=True) for option in given))
    asked = phrase(
        f"tell-pick-{blank}", kind=Phrase(f"tell-{name}"), chosen=chosen, count=len(given)
    )
    return _step(ctx, asked, buttons)


def _step(ctx: Context, asked: Phrase, buttons: Iterable[Button]) -> Reply:
    reply = ctx.reply(asked, title=Phrase("tell-title"), buttons=tuple(buttons), personal=True)
    return replace(reply, replaces=ctx.pressed)
