"""A sentence before it is put in a language: a catalogue key and typed arguments."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from wolfmoot.languages import catalogue
from wolfmoot.model.combining import without_piles
from wolfmoot.model.message import Span
from wolfmoot.rules.core.game import Role
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.core.types import Place, Refused, RoleId, Seat, seat_at
from wolfmoot.rules.games import GAMES


class Who(Struct, frozen=True):
    """A seat, by number and name."""

    seat: Seat
    form: Literal["name", "ping", "label", "listed"] = "name"


class Listed(Struct, frozen=True):
    items: tuple[Argument, ...]
    apart: bool = False
    """Whether a stronger mark goes between the items, because they may hold commas of their own."""


class Phrase(Struct, frozen=True):
    key: str
    arguments: tuple[tuple[str, Argument], ...] = ()


Argument = int | float | str | Who | Listed | Phrase | Span
"""A value in a phrase.

A `str` is ours: a selector or an identifier. A player's text is a `Span`, given at top level.
"""


def phrase(key: str, /, **arguments: Argument) -> Phrase:
    return Phrase(key, tuple(arguments.items()))


def typed(text: str) -> Span:
    return Span(without_piles(text), "typed")


def role(id: RoleId) -> Phrase:
    return Phrase(f"role-{id}")


def side(facts: Role) -> Phrase:
    """A role's team, for saying beside its name."""
    if facts.team == facts.id:
        return phrase("side-own", role=role(facts.id))
    return Phrase(f"team-{facts.team}")


def introduction(game: str, id: RoleId, options: Options | None = None) -> tuple[Phrase, Phrase]:
    """A line of atmosphere, and then the role's rule, as it is at a table with these `options`.

    A rule that a setting changes has an attribute `<setting>-<value>` for each of its values.
    """
    key, settings = f"about-{game}-{id}", () if options is None else GAMES[game].settings
    ruled = (f"{key}.{setting.name}-{setting.of(options or {})}" for setting in settings)
    rule = next((one for one in ruled if one in catalogue("en")), key)
    return Phrase(f"{key}.intro"), Phrase(rule)


def place(at: Place, *, label: bool = False) -> Who | Phrase:
    if seat := seat_at(at):
        return Who(seat, "label" if label else "name")
    return phrase("centre-card.label" if label else "centre-card", number=int(at[1:]))


def seats(numbers: Iterable[Seat], *, ping: bool = False) -> Listed:
    return Listed(tuple(Who(number, "ping" if ping else "name") for number in numbers))


def deck(cards: Iterable[RoleId]) -> Listed:
    return Listed(
        tuple(
            phrase("role-count", role=role(card), count=count) if count > 1 else role(card)
            for card, count in Counter(cards).items()
        )
    )


def refusal(refused: Refused) -> Phrase:
    arguments: dict[str, Argument] = {}
    for name, value in refused.details.items():
        if isinstance(value, int):
            arguments[name] = Who(value) if name == "seat" else value
        else:
            arguments[name] = role(value) if name == "role" else typed(value[:100])
    return phrase(f"refused-{refused.reason}", **arguments)
