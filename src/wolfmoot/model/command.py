"""The chat commands as a platform needs them, to register and complete them."""

from typing import Literal

from msgspec import Struct


class Option(Struct, frozen=True):
    name: str
    names: dict[str, str]
    """The option's name in each language. `descriptions` is keyed alike."""
    descriptions: dict[str, str]
    kind: Literal["text", "number", "person"]
    required: bool
    completes: bool
    """Whether `Host.complete` has suggestions for it."""


class CommandInfo(Struct, frozen=True):
    """A chat command as a platform registers it.

    `Host.command` takes its `name`, then the values of its options in this order.
    """

    name: str
    names: dict[str, str]
    descriptions: dict[str, str]
    options: tuple[Option, ...]
