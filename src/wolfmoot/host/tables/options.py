"""A lobby's settings: those that the host chose, and those that follow from them.

Only the host's own choices are kept with a table. What a board or `tournament` implies is worked
out afresh, so it goes when they go, and takes nothing else with it.
"""

from functools import cache

from wolfmoot.model.table import Table
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import Options, Setting, Value
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace


def choose(table: Table, setting: Setting[Value], value: Value) -> Table:
    """The table with this choice made. A board replaces any deck that was built."""
    rules, name = GAMES[table.game], setting.name
    options = {**table.options, name: value}
    changed = rules.resolve(table.options)[name] != value
    # A setting that is put back follows the others again. One that is repeated is the host's own.
    if changed and _without(rules, options, name) == value:
        del options[name]
    # A default that overrides nothing shows nowhere, and must not thwart a board chosen later.
    for other, chosen in tuple(options.items()):
        if chosen == rules.setting(other).default == _without(rules, options, other):
            del options[other]
    return replace(table, options=options, deck=None if setting is BOARD else table.deck)


def _without(rules: Rules, options: Options, name: str) -> Value:
    """The value that a setting would have, had the host not chosen one."""
    return rules.resolve({other: value for other, value in options.items() if other != name})[name]


def source(table: Table, setting: Setting[Value]) -> Setting[Value] | None:
    """The setting from which this one has its value, if the host has not chosen it."""
    rules, name = GAMES[table.game], setting.name
    if name in table.options or name not in rules.implied(table.options):
        return None
    resolved = rules.resolve(table.options)
    leaders = reversed(_leaders(rules))
    return next(s for s in leaders if name in rules.implied({s.name: resolved[s.name]}))


def followers(rules: Rules, setting: Setting[Value]) -> list[Setting[Value]]:
    """The settings that some value of this one implies."""
    implied = {name for value in values(setting) for name in rules.implied({setting.name: value})}
    return [other for other in rules.settings if other.name in implied]


def values(setting: Setting[Value]) -> tuple[Value, ...]:
    """What can be chosen for it. A timer has no such list."""
    return (True, False) if isinstance(setting.default, bool) else setting.choices


@cache
def _leaders(rules: Rules) -> tuple[Setting[Value], ...]:
    return tuple(setting for setting in rules.settings if followers(rules, setting))


@cache
def in_order(rules: Rules) -> tuple[Setting[Value], ...]:
    """The settings as forms list and apply them: those that imply others, those, then the rest."""
    leaders = _leaders(rules)
    implied = (other for leader in reversed(leaders) for other in followers(rules, leader))
    return tuple(dict.fromkeys((*leaders, *implied, *rules.settings)))
