"""Which of a table's buttons each seated person gets. The first group is the most needed."""

from wolfmoot.host import controls
from wolfmoot.host.screen_board import label
from wolfmoot.model.message import Button, Menu
from wolfmoot.model.screen import Controls
from wolfmoot.model.table import Table
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.words import Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.wording.lobby import value
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.voice import Voice


_KICK = Phrase("screen-kick")


def lobby(table: Table, voice: Voice, seat: Seat) -> Controls:
    if not table.is_open:
        return Controls()
    made = controls.Controls(table, voice)
    if seat != table.seat_of(table.host):
        return Controls(((made.press("leave"),), (made.press("settings"),)))
    *fill, restore = made.shortcuts()
    bots = (made.press("addbot"), *([made.press("removebot")] if table.bots else []))
    seating = (made.start(), *fill, *bots)
    # Each viewer has their own language here, so the table needs none.
    options = [button for button in made.lobby_options() if button.action.split()[1] != "speak"]
    settings = (made.press("settings"), _in_person(table, made), *options, restore)
    others = [other for other in range(1, len(table.players) + 1) if other != seat]
    kicks = [Button(label(voice, str(n)), made.press(f"kick {n}", _KICK).action) for n in others]
    return Controls(
        buttons=(seating, (*settings, made.press("cancel ask", style="danger"))),
        menus=(*made.boards(), *([Menu(voice.text(_KICK), tuple(kicks))] if kicks else [])),
        deck={id: made.card(id).action for id in GAMES[table.game].roles},
    )


def game(table: Table, state: State, voice: Voice, seat: Seat) -> Controls:
    made = controls.Controls(table, voice)
    if table.status == "playing":
        return Controls((made.in_play(state, seat),))
    return Controls(((made.rematch(),),) if table.status == "over" else ())


def _in_person(table: Table, made: controls.Controls) -> Button:
    """It matters only in the browser, so only the browser's lobby has a switch for it."""
    other = not IN_PERSON.of(table.options)
    name, to = Phrase(f"setting-{IN_PERSON.name}"), value(IN_PERSON, other)
    command = f"set {IN_PERSON.name} {str(other).lower()}"
    return made.press(command, phrase("button-set", name=name, value=to))
