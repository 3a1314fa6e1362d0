"""What a browser is shown of a lobby's settings, and of the boards that its host can choose."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from wolfmoot.host.tables import decks, options
from wolfmoot.model.protocol import BoardView, SettingView, TableView
from wolfmoot.model.table import Table
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.rules.core.settings import VOICE_MUTE
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.wording import boards, lobby
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator


def with_setup(view: TableView, table: Table, translator: Translator) -> TableView:
    return replace(
        view,
        settings=tuple(_settings(table, translator)),
        board=translator.lines(*lobby.board(table, decks.plan(table))),
        boards=_boards(translator.language) if BOARD in GAMES[table.game].settings else (),
    )


def _settings(table: Table, translator: Translator) -> Iterator[SettingView]:
    rules, text = GAMES[table.game], translator.text
    resolved = rules.resolve(table.options)
    for setting in (s for s in options.in_order(rules) if s is not VOICE_MUTE):
        values = options.values(setting)
        name, source = Phrase(f"setting-{setting.name}"), options.source(table, setting)
        yield SettingView(
            name=setting.name,
            label=text(name if values else phrase("form-seconds", name=name)),
            about=text(Phrase(f"setting-{setting.name}.about")),
            value=str(resolved[setting.name]).lower(),
            options=tuple((str(v).lower(), text(lobby.value(setting, v))) for v in values),
            implied=text(lobby.set_by(source)) if source else "",
        )


@cache
def _boards(language: str) -> tuple[BoardView, ...]:
    text = Translator(language).text

    def view(id: str, group: str = "") -> BoardView:
        cards = Counter(boards.cards(id) if group else ())
        return BoardView(id, text(boards.name(id)), text(boards.about(id)), group, dict(cards))

    sized = ((id, size) for size, ids in boards.BY_SIZE.items() for id in ids)
    return (view(BOARD.default), *(view(id, text(boards.heading(size))) for id, size in sized))
