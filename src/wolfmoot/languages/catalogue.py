"""Loads and formats the Fluent files. No other module knows that they are Fluent."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from babel.dates import format_date
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from wolfmoot.languages.korean import particle
from wolfmoot.languages.records import RECORDS

_FOLDERS = files(__package__)


@cache
def resources(language: str) -> tuple[ast.Resource, ...]:
    """The files in a language's own folder, and in the folders below it."""
    return tuple(map(FluentParser(with_spans=False).parse, _texts(_FOLDERS / language)))


def _texts(folder: Traversable) -> Iterator[str]:
    for found in sorted(folder.iterdir(), key=lambda found: found.name):
        if found.is_dir():
            yield from _texts(found)
        elif found.name.endswith(".ftl"):
            yield found.read_text(encoding="utf-8")


def _with_fallbacks(language: str) -> Iterator[ast.Resource]:
    if fallback := RECORDS[language].fallback:
        yield from _with_fallbacks(fallback)
    yield from resources(language)


class Catalogue:
    """One language's sentences, by key. A key is an entry's name, or `name.attribute`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._record = RECORDS[language]
        functions: dict[str, Any] = {"JOSA": particle}
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._attributes: dict[str, tuple[str, ...]] = {}
        for resource in _with_fallbacks(language):
            self._bundle.add_resource(resource, allow_overrides=True)
            for entry in resource.body:
                if isinstance(entry, ast.Message):
                    self._attributes[entry.id.name] = tuple(a.id.name for a in entry.attributes)

    def __contains__(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return name in self._attributes and (not attribute or attribute in self._attributes[name])

    def names(self, prefix: str) -> list[str]:
        return [name for name in self._attributes if name.startswith(prefix)]

    def attributes(self, name: str) -> tuple[str, ...]:
        return self._attributes[name]

    def text(self, key: str, arguments: Mapping[str, object] | None = None) -> str:
        """Format an entry with its arguments.

        Raises `LookupError` for a missing entry or argument, which Fluent would let pass.
        """
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise LookupError(f"{self.language}: {key} has only attributes")
        text, errors = self._bundle.format_pattern(pattern, dict(arguments or {}))
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors}")
        return str(text)

    def words(self, name: str) -> list[str]:
        """An entry's text and whatever else players call it, from its attribute `words`."""
        others = self.text(f"{name}.words").split(",") if f"{name}.words" in self else []
        return [self.text(name), *(word.strip() for word in others)]

    def join(self, items: Sequence[str]) -> str:
        """Join items as this language writes a list."""
        if self._record.lists_with_and:
            return format_list(items, locale=self._record.locale)
        return self.text("list-separator").join(items)

    def date(self, when: float) -> str:
        """Format a Unix time as a date, in the server's time zone."""
        return format_date(date.fromtimestamp(when), locale=self._record.locale)


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)
