"""Reads stored states and events back into their types.

Steps, notes, marks and events are declared beside the rules that use them, so the unions that
decoding needs are gathered here, once every game has been imported.
"""

from typing import Any, TypeVar, Union

import msgspec
from msgspec.json import Decoder
from msgspec.structs import asdict

import wolfmoot.rules.games  # noqa: F401
from wolfmoot.rules.core.events import Event, Told
from wolfmoot.rules.core.state import Mark, Notes, State, Step

T = TypeVar("T")


def kinds_of(base: type[T]) -> list[type[T]]:
    """The classes under `base` that can be stored: all but the parents with no tag of their own."""
    found: list[type[T]] = []
    for sub in base.__subclasses__():
        below = kinds_of(sub)
        found += [sub, *below] if not below or _has_own_tag(sub, base) else below
    return list(dict.fromkeys(found))


def _has_own_tag(kind: Any, parent: Any) -> bool:
    """Whether its tag is neither inherited nor msgspec's default, which is the class's name."""
    default = kind.__qualname__.rpartition(".<locals>.")[2]
    return kind.__struct_config__.tag not in (default, parent.__struct_config__.tag)


def _any_of(base: type) -> Any:
    return Union[tuple(kinds_of(base))]  # noqa: UP007


def _decoder(base: type, *fields: tuple[str, Any] | tuple[str, Any, Any]) -> Decoder[Any]:
    """A decoder for `base` with these fields redeclared, each as name, type and any default."""
    exact = msgspec.defstruct(base.__name__, fields, bases=(base,), kw_only=True, frozen=True)
    return Decoder(exact)


_STEP = _any_of(Step)
_STATE = _decoder(
    State,
    ("notes", _any_of(Notes)),
    ("marks", tuple[_any_of(Mark), ...], ()),  # type: ignore[misc]
    ("step", _STEP | None, None),
    ("agenda", tuple[_STEP, ...], ()),  # type: ignore[valid-type]
)
_TOLD = _decoder(Told, ("event", _any_of(Event)))


def load_state(stored: bytes) -> State:
    return State(**asdict(_STATE.decode(stored)))


def load_told(stored: bytes) -> Told:
    return Told(**asdict(_TOLD.decode(stored)))
