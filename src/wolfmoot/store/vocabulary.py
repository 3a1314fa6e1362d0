"""Keeps an older release off a database in which a newer one may have stored what it lacks.

Each start records the names of all that its release can store. They are read from the games and
the stored types themselves, so a new role, setting, event or step needs no migration to be covered.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec import inspect as shapes
from sqlalchemy import Connection, insert, inspect, select

from wolfmoot.languages import LANGUAGES
from wolfmoot.model.journal import Notice, Talk
from wolfmoot.model.letter import Letter
from wolfmoot.model.table import Table
from wolfmoot.rules.codec import kinds_of
from wolfmoot.rules.core.events import Event, Told
from wolfmoot.rules.core.state import Mark, Notes, State, Step
from wolfmoot.rules.games import GAMES
from wolfmoot.store import documents
from wolfmoot.store.database import StorageFailed
from wolfmoot.store.schema import vocabulary

WORDS = "SELECT word FROM vocabulary"
MOST_SHOWN = 5
_FAMILIES: dict[str, Any] = {"event": Event, "step": Step, "notes": Notes, "mark": Mark}


@cache
def known() -> frozenset[str]:
    return frozenset((*_of_games(), *_of_documents()))


def _of_games() -> Iterator[str]:
    yield from (f"language {code}" for code in LANGUAGES)
    for game, rules in GAMES.items():
        yield from (f"{game} role {role}" for role in rules.roles)
        for setting in rules.settings:
            yield f"{game} setting {setting.name}"
            yield from (f"{game} setting {setting.name} {choice}" for choice in setting.choices)


def _of_documents() -> Iterator[str]:
    yield from (f"format {number + 1}" for number in range(documents.FORMAT))
    kinds = {kind: family for family, base in _FAMILIES.items() for kind in kinds_of(base)}
    pending = list(shapes.multi_type_info([Table, State, Told, Talk, Notice, Letter, *kinds]))
    met = set(_FAMILIES.values())
    while pending:
        shape = pending.pop()
        if isinstance(shape, shapes.LiteralType):
            yield from (f"value {value}" for value in shape.values)
        elif not isinstance(shape, shapes.StructType):
            pending += _parts(shape)
        elif (kind := getattr(shape.cls, "__origin__", shape.cls)) not in met:
            met.add(kind)
            pending += (field.type for field in shape.fields)
            if shape.tag is not None:
                yield f"{kinds.get(kind, 'kind')} {shape.tag}"


def _parts(shape: shapes.Type) -> Iterator[shapes.Type]:
    """The types within a union or a container."""
    for name in shape.__struct_fields__:
        value = getattr(shape, name)
        parts = value if isinstance(value, tuple) else (value,)
        yield from (part for part in parts if isinstance(part, shapes.Type))


def refuse_unknown(stored: set[str]) -> None:
    if unknown := sorted(stored - known()):
        shown = ", ".join(unknown[:MOST_SHOWN]) + (", and more" if unknown[MOST_SHOWN:] else "")
        raise StorageFailed(
            f"The database was written by a newer release of Wolfmoot, which has what this one "
            f"lacks: {shown}. Upgrade Wolfmoot, or restore a backup."
        )


def unrecorded(connection: Connection) -> frozenset[str]:
    """Our words that the database lacks. Raises `StorageFailed` if it has any that we lack."""
    if not inspect(connection).has_table(vocabulary.name):
        return known()
    stored = set(connection.scalars(select(vocabulary.c.word)))
    refuse_unknown(stored)
    return known() - stored


def record(connection: Connection) -> None:
    if words := unrecorded(connection):
        connection.execute(insert(vocabulary), [{"word": word} for word in sorted(words)])
