"""A message in one language and in no platform's markup."""

from typing import Literal

from msgspec import Struct


class Span(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A run of text. It is never markup: a surface escapes all of it."""

    text: str
    kind: Literal["words", "code", "typed", "ping", "channel", "link"] = "words"
    """`words` and `code` (a command) are ours, `typed` is a player's name or text. A `ping`
    notifies the account `ref`, and `channel` links to the channel `ref`; `text` stands in for both.
    A `link` leads to `ref`, which is always an address of our own. Talk is `typed` with its
    speaker's seat as `ref`, and ends a line that names them.
    """
    bold: bool = False
    ref: str = ""


Line = tuple[Span, ...]
Tone = Literal["plain", "lobby", "night", "day", "ending"]


def plain(line: Line) -> str:
    return "".join(span.text for span in line)


class Button(Struct, frozen=True, omit_defaults=True):
    label: str
    """Plain text, which may hold a player's name."""
    action: str
    """What `Host.press` is given: at most 75 ASCII characters, and unique within its message."""
    style: Literal["plain", "primary", "danger"] = "plain"
    about: str = ""
    """A line that a menu may show under the label."""


class Menu(Struct, frozen=True):
    """A drop-down list of buttons. Choosing one presses it."""

    placeholder: str
    options: tuple[Button, ...]

    def split(self, most: int) -> list["Menu"]:
        """Menus of at most so many options, numbered if there are several. None if it is empty."""
        parts = [self.options[start : start + most] for start in range(0, len(self.options), most)]
        if len(parts) == 1:
            return [self]
        return [
            Menu(f"{self.placeholder} ({n}/{len(parts)})", part) for n, part in enumerate(parts, 1)
        ]


class Message(Struct, frozen=True, omit_defaults=True):
    lines: tuple[Line, ...]
    title: str = ""
    preview: str = ""
    """The text for notifications and lock screens. It is plain, and holds no secret."""
    buttons: tuple[tuple[Button, ...], ...] = ()
    """Buttons, in groups that belong together. A chat pages what one post cannot hold."""
    menus: tuple[Menu, ...] = ()
    closes: float | None = None
    """When its buttons close, in Unix seconds, for a countdown."""
    tone: Tone = "plain"


class Field(Struct, frozen=True):
    name: str
    label: str
    value: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """(value, label) pairs to choose from. With none, the field takes text."""
    longest: int = 100


class Form(Struct, frozen=True):
    """A dialog of at most 5 fields. What was filled in goes to `Host.press` with `action`."""

    title: str
    submit: str
    action: str
    fields: tuple[Field, ...]
