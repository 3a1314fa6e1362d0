"""Keeps the parsing of long talk out of transactions, where every other table would wait for it.

Only a transaction knows whether the speaker may talk, and what the parser needs. So the first try
stops at the parser and is undone, the text is parsed in a thread, and a second try finds it done.
"""

from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")

SHORT = 100
"""Characters. So few are parsed in about the time that a second try would take."""


class NotParsed(Exception):
    """Undoes a transaction that needs `Parsing.finish` first."""


class Parsing:
    """The parsing of one request's talk. It lasts across the tries at that request."""

    def __init__(self) -> None:
        self._wanted: dict[str, Callable[[], object]] = {}
        self._done: dict[str, object] = {}

    def result(self, text: str, parse: Callable[[], T]) -> T:
        """What `parse` makes of the text. Raises `NotParsed` if it is long and still to be done."""
        if len(text) <= SHORT:
            return parse()
        if text not in self._done:
            self._wanted[text] = parse
            raise NotParsed
        return cast(T, self._done[text])

    def finish(self) -> None:
        """Parse what a try stopped at. It blocks."""
        while self._wanted:
            text, parse = self._wanted.popitem()
            self._done[text] = parse()
