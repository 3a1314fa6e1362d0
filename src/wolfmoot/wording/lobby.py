"""A lobby and its settings in words."""

from collections.abc import Iterator

from wolfmoot.model.table import Plan, Table
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.rules.classic.settings import TOURNAMENT, TOURNAMENT_RULES
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import BOT_LEVEL, IN_PERSON, VOICE_MUTE, Options, Setting, Value
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import boards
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


def setting(which: Setting[Value], chosen: Value, source: Setting[Value] | None = None) -> Phrase:
    """A setting and its value, with the `source` that implies it, if any."""
    said = phrase("setting-is", name=Phrase(f"setting-{which.name}"), value=value(which, chosen))
    return phrase("setting-implied", setting=said, note=set_by(source)) if source else said


def set_by(source: Setting[Value]) -> Phrase:
    return phrase("setting-set-by", source=Phrase(f"setting-{source.name}"))


def changed_settings(table: Table, plan: Plan) -> list[Phrase]:
    """A line that names the changed settings, if there are any. The board has a line of its own."""
    options = plan.options
    changed = tuple(
        setting(s, s.of(options))
        for s in GAMES[table.game].settings
        if s is not BOARD and _worth_naming(s, options)
    )
    return [phrase("lobby-settings", settings=Listed(changed, apart=True))] if changed else []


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


def tournament_rules(rules: Rules, options: Options) -> list[Phrase]:
    """A line on what tournament rules set at this table, or nothing if they are off."""
    brought = (s for s in rules.settings if s.name in TOURNAMENT_RULES and TOURNAMENT.of(options))
    kept = tuple(setting(s, s.of(options)) for s in brought if not _worth_naming(s, options))
    return [phrase("tournament-rules", rules=Listed(kept, apart=True))] if kept else []


def summary(table: Table, plan: Plan) -> Iterator[Phrase]:
    rules, seated = GAMES[table.game], len(table.players)
    allowed = rules.seats(plan.options)
    size = "exact" if len(allowed) == 1 else "range"
    yield phrase("lobby-players", count=seated, size=size, least=allowed[0], most=allowed[-1])
    host, guests = table.seat_of(table.host), table.guests
    for seat in range(1, seated + 1):
        kind = "host" if seat == host else "guest" if seat in guests else "seat"
        yield phrase(f"lobby-{kind}", seat=Who(seat, "label"))
    yield from board_and_deck(table, plan)
    if table.deck is not None or rules.builds_deck:
        yield card_count(table, plan)
    yield from changed_settings(table, plan)
    yield phrase("lobby-language", language=Phrase("language"))


def board(table: Table, plan: Plan) -> list[Phrase]:
    """A line on the chosen board and what is special about it, or nothing if there is none."""
    id = BOARD.of(table.options)
    if id == BOARD.default:
        return []
    if id != BOARD.of(plan.options):
        return [phrase("lobby-board-changed", name=boards.name(id))]
    return [phrase("lobby-board", name=boards.name(id), about=boards.about(id))]


def board_and_deck(table: Table, plan: Plan) -> Iterator[Phrase]:
    yield from board(table, plan)
    count = len(plan.deck) - GAMES[table.game].centre
    yield phrase("lobby-roles", count=count, deck=deck(plan.deck))


def deck_by_side(table: Table, plan: Plan) -> Iterator[Phrase]:
    yield from board(table, plan)
    for side, roles in boards.by_side(GAMES[table.game]).items():
        cards = [card for card in plan.deck if card in roles]
        yield phrase("cards-of-side", side=side, count=len(cards), deck=deck(cards))
    yield card_count(table, plan)


def card_count(table: Table, plan: Plan) -> Phrase:
    needed = plan.players + GAMES[table.game].centre
    return phrase("lobby-cards", count=len(plan.deck), needed=needed)
