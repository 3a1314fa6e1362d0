"""The commands as a platform lists and completes them."""

from collections.abc import Iterable

from wolfmoot.host.commands import names
from wolfmoot.host.commands.handlers.help import TOPICS
from wolfmoot.host.commands.registry import COMMANDS
from wolfmoot.host.commands.syntax import Takes, split
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.model.command import CommandInfo, Option
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.games import GAMES

MOST_SUGGESTIONS = 25
_SETTINGS = {setting.name: setting for rules in GAMES.values() for setting in rules.settings}
_SWITCH = ("value", ("on", "off"))

# For each option: the prefix of its values' catalogue entries, and the values.
_VALUES: dict[str, list[tuple[str, Iterable[str]]]] = {
    "game": [("game", GAMES)],
    "level": [(f"value-{BOT_LEVEL.name}", BOT_LEVEL.choices)],
    "setting": [("setting", _SETTINGS)],
    "value": [
        _SWITCH,
        *((f"value-{name}", setting.choices) for name, setting in _SETTINGS.items()),
    ],
    "switch": [_SWITCH],
    "topic": [("topic", TOPICS)],
    "role": [("word", ("all",)), ("role", names.all_roles())],
}


def commands() -> tuple[CommandInfo, ...]:
    return tuple(
        CommandInfo(name, *_worded(f"command-{name}"), tuple(map(_option, command.takes)))
        for name, command in COMMANDS.items()
    )


def complete(command: str, option: str, typed: str, language: str) -> list[tuple[str, str]]:
    """Suggest (label, value) pairs for an option. `command` is what is filled in so far."""
    if option == "language":
        return [(catalogue(code).text("language"), code) for code in LANGUAGES]
    return [
        (catalogue(language).text(f"{prefix}-{id}"), id)
        for prefix, ids in _values(option, split(command)[1])
        for id in names.suggest(prefix, ids, typed)
    ][:MOST_SUGGESTIONS]


def _values(option: str, given: str) -> list[tuple[str, Iterable[str]]]:
    if option != "value" or not (name := names.find("setting", _SETTINGS, given)):
        return _VALUES.get(option, [])
    setting = _SETTINGS[name]
    return [_SWITCH if isinstance(setting.default, bool) else (f"value-{name}", setting.choices)]


def _option(takes: Takes) -> Option:
    completes = takes.name == "language" or takes.name in _VALUES
    names, descriptions = _worded(f"option-{takes.name}")
    return Option(takes.name, names, descriptions, takes.kind, takes.required, completes)


def _worded(key: str) -> tuple[dict[str, str], dict[str, str]]:
    return (
        {code: catalogue(code).text(key) for code in LANGUAGES},
        {code: catalogue(code).text(f"{key}.about") for code in LANGUAGES},
    )
