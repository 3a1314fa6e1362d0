"""The ready-made decks: one for each number of players, and the named boards."""

from collections import Counter
from typing import NamedTuple

from wolfmoot.rules.classic.settings import SELF_DESTRUCT, SHERIFF, WOLF_WIN
from wolfmoot.rules.core.settings import Options, Setting
from wolfmoot.rules.core.types import RoleId


class Board(NamedTuple):
    deck: tuple[RoleId, ...]
    options: Options
    """The settings that it brings, unless the host has set them otherwise."""


def _deck(*singles: RoleId, **copies: int) -> tuple[RoleId, ...]:
    return (*singles, *Counter(copies).elements())


BY_PLAYERS = {
    6: _deck("seer", "witch", werewolf=2, villager=2),
    7: _deck("seer", "witch", werewolf=2, villager=3),
    8: _deck("seer", "witch", werewolf=3, villager=3),
    9: _deck("seer", "witch", "knight", werewolf=3, villager=3),
    10: _deck("wolf_king", "seer", "witch", "knight", werewolf=2, villager=4),
    11: _deck("wolf_king", "seer", "witch", "knight", werewolf=3, villager=4),
    12: _deck("wolf_king", "seer", "witch", "knight", werewolf=3, villager=5),
}

_NINE: Options = {WOLF_WIN.name: "side", SELF_DESTRUCT.name: True}
_TWELVE: Options = {**_NINE, SHERIFF.name: True}

BOARDS = {
    "hunter9": Board(_deck("seer", "witch", "hunter", werewolf=3, villager=3), _NINE),
    "standard12": Board(_deck("seer", "witch", "hunter", "idiot", werewolf=4, villager=4), _TWELVE),
    "king_guard12": Board(
        _deck("wolf_king", "seer", "witch", "hunter", "guard", werewolf=3, villager=4), _TWELVE
    ),
    "white_king12": Board(
        _deck("white_wolf_king", "seer", "witch", "knight", "guard", werewolf=3, villager=4),
        _TWELVE,
    ),
}

BOARD = Setting("board", "auto", ("auto", *BOARDS), in_lobby=True)


def chosen(options: Options) -> Board | None:
    return BOARDS.get(BOARD.of(options))
