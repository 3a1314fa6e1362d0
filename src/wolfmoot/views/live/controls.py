"""Which of a table's buttons each person gets. The first group is the most needed."""

from collections import Counter

from wolfmoot.host.messages.buttons import (
    Buttons,
    commands_in_play,
    moving_on,
    play_button,
    recap_commands,
)
from wolfmoot.host.tables import hosting
from wolfmoot.host.tables.decks import deck_of, obstacle
from wolfmoot.host.tables.presets import PRESETS
from wolfmoot.model.message import Button, Menu
from wolfmoot.model.protocol import Controls
from wolfmoot.model.table import Table
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, role
from wolfmoot.wording.translator import Translator, remembered

_KICK = Phrase("screen-kick")


def lobby(table: Table, translator: Translator, seat: Seat) -> Controls:
    made = Buttons(table, translator)
    if not table.is_open:
        return closed(table, translator)
    if seat != table.seat_of(table.host):
        menu = (made.press("nick"), made.press("link ask"))
        return Controls(((made.press("leave"), *made.hosting(seat)), (), menu))
    *fill, restore = made.shortcuts()
    # Both are always there, so that neither moves under a finger that is adding bots.
    bots = (made.press("addbot"), made.press("removebot"))
    start = made.start()
    if fill and obstacle(table):
        start, fill = replace(start, style="plain"), [replace(fill[0], style="primary")]
    decks = (restore, *([made.press("deck auto")] if table.deck is not None else []))
    others = [other for other in range(1, len(table.players) + 1) if other != seat]
    kicks = made.each("kick", others) + ((made.press("readmit"),) if table.removed else ())
    cards, cancel = deck_of(table), made.press("cancel ask", style="danger")
    return Controls(
        buttons=(
            (start, *fill, *bots),
            (_in_person(table, made), *decks),
            (made.press("nick"), *made.hosting(seat), *_leaving(table, made), cancel),
            (made.press("link ask"), *made.inviting()),
        ),
        menus=(*made.boards(), *([Menu(translator.text(_KICK), kicks)] if kicks else [])),
        deck={id: made.press(f"card {id}", role(id)).action for id in GAMES[table.game].roles},
        fewer={id: _without(table, cards, id) for id in dict.fromkeys(cards) if len(cards) > 1},
        presets=tuple(made.press(f"preset {name}", Phrase(f"preset-{name}")) for name in PRESETS),
    )


def game(table: Table, state: State, translator: Translator, seat: Seat) -> Controls:
    if table.status != "playing":
        return closed(table, translator)
    onward = _onward(table, state) if table.is_host(seat) else ()
    groups = onward + commands_in_play(table, state, seat), recap_commands(table), ("link ask",)
    paused = state.paused_at is not None and not table.progress.unreachable
    return _in_play(translator, table.code, groups, paused)


def _onward(table: Table, state: State) -> tuple[str, ...]:
    """The host's command to end a wait that is only for reading."""
    if table.waits_for == "card":
        return ("begin",)
    return moving_on(table) if state.paused_at is None else ()


@remembered
def _in_play(
    translator: Translator, code: str, groups: tuple[tuple[str, ...], ...], paused: bool
) -> Controls:
    def press(command: str) -> Button:
        button = play_button(translator, code, command)
        # In a pause the way on is to resume, or to take over from a host who does not.
        leads = paused and command in ("resume", "host ask")
        return replace(button, style="primary") if leads else button

    return Controls(tuple(tuple(map(press, group)) for group in groups))


def closed(table: Table, translator: Translator) -> Controls:
    made = Buttons(table, translator)
    return Controls(
        (made.rematches() or (made.press("rematch", Phrase("web-to-rematch"), "primary"),),)
    )


def _leaving(table: Table, made: Buttons) -> tuple[Button, ...]:
    """The host's button to leave, where that passes the table on and does not close it."""
    return (made.press("leave"),) if hosting.outlasts_host(table) else ()


def onlooker(table: Table, translator: Translator) -> Controls:
    """What someone with no seat can press during a game."""
    return Controls((Buttons(table, translator).recaps(),))


def _without(table: Table, cards: tuple[RoleId, ...], id: RoleId) -> str:
    rest = Counter(cards) - Counter([id])
    return f"{table.code} deck " + ",".join(f"{count} {card}" for card, count in rest.items())


def _in_person(table: Table, made: Buttons) -> Button:
    """The switch for playing in one room, which only the browser has a use for."""
    other = not IN_PERSON.of(table.options)
    command = f"set {IN_PERSON.name} {str(other).lower()}"
    return made.press(command, Phrase("screen-together" if other else "screen-apart"))
