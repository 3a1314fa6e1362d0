"""A lobby and its settings in words."""

from collections.abc import Iterator, Sequence

from wolfmoot.model.table import Table
from wolfmoot.rules.classic.settings import TOURNAMENT, TOURNAMENT_RULES
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import BOT_LEVEL, IN_PERSON, VOICE_MUTE, Options, Setting, Value
from wolfmoot.rules.core.types import RoleId
from wolfmoot.wording.phrase import Listed, Phrase, Who, deck, phrase


def game(name: str) -> Phrase:
    return Phrase(f"game-{name}")


def value(setting: Setting[Value], chosen: Value) -> Phrase:
    if isinstance(chosen, bool):
        return Phrase("value-on" if chosen else "value-off")
    if isinstance(chosen, str):
        return Phrase(f"value-{setting.name}-{chosen}")
    for unit, size in (("hours", 3600), ("minutes", 60)):
        if chosen > size and chosen % size == 0:
            return phrase(f"value-{unit}", count=chosen // size)
    return phrase("value-seconds", count=chosen)


def setting(which: Setting[Value], chosen: Value) -> Phrase:
    return phrase("setting-is", name=Phrase(f"setting-{which.name}"), value=value(which, chosen))


def changed_settings(rules: Rules, table: Table) -> Listed:
    resolved = rules.resolve(table.options)
    differing = (s for s in rules.settings if s.of(resolved) != s.default)
    return Listed(tuple(setting(s, s.of(resolved)) for s in differing), apart=True)


def at_a_glance(table: Table) -> Phrase:
    """Tell one open table from another: its game, its host, and how far it has got."""
    host = Who(table.seat_of(table.host) or 1, "label")
    seated = len(table.players)
    return phrase(
        "table-glance", game=game(table.game), status=table.status, host=host, count=seated
    )


def changed_rules(rules: Rules, options: Options, *, in_full: bool = False) -> list[Setting[Value]]:
    """The house rules that are not the default: the settings that change how the game is played."""
    others = (BOT_LEVEL, IN_PERSON, VOICE_MUTE)
    house = (s for s in rules.settings if s not in others and type(s.default) is not int)
    if in_full:
        return [s for s in house if s.of(options) != s.default]
    return [s for s in house if _worth_naming(s, options)]


def _worth_naming(which: Setting[Value], options: Options) -> bool:
    """Under tournament rules, one that they set is named only if the host has set it otherwise."""
    usual = TOURNAMENT_RULES if TOURNAMENT.of(options) else {}
    return which.of(options) != which.of(usual)


def house_rules(rules: Rules, options: Options, *, in_full: bool = False) -> list[Phrase]:
    """A line that names the changed house rules, or nothing if there are none."""
    named = changed_rules(rules, options, in_full=in_full)
    changed = tuple(setting(s, s.of(options)) for s in named)
    return [phrase("house-rules", rules=Listed(changed, apart=True))] if changed else []


def summary(rules: Rules, table: Table, cards: Sequence[RoleId]) -> Iterator[Phrase]:
    seated = len(table.players)
    allowed = rules.seats(rules.resolve(table.options))
    size = "exact" if len(allowed) == 1 else "range"
    yield phrase("lobby-players", count=seated, size=size, least=allowed[0], most=allowed[-1])
    host = table.seat_of(table.host)
    for seat in range(1, seated + 1):
        yield phrase("lobby-host" if seat == host else "lobby-seat", seat=Who(seat, "label"))
    yield phrase("lobby-roles", count=len(cards) - rules.centre, deck=deck(cards))
    if table.deck is not None or rules.builds_deck:
        needed = max(seated, allowed[0]) + rules.centre
        yield phrase("lobby-cards", count=len(cards), needed=needed)
    if (settings := changed_settings(rules, table)).items:
        yield phrase("lobby-settings", settings=settings)
    yield phrase("lobby-language", language=Phrase("language"))
