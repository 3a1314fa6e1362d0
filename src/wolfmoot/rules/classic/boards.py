"""The ready-made decks: one for each number of players, and the named boards."""

from collections import Counter
from typing import NamedTuple

from wolfmoot.rules.classic.settings import SELF_DESTRUCT, SHERIFF, TOURNAMENT, WOLF_WIN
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

_SMALL: Options = {WOLF_WIN.name: "side", SELF_DESTRUCT.name: True}
_TWELVE: Options = {**_SMALL, SHERIFF.name: True}
_TOURNAMENT: Options = {WOLF_WIN.name: "side", TOURNAMENT.name: True}


def _twelve(*singles: RoleId, werewolf: int = 3, villager: int = 4) -> Board:
    return Board(_deck(*singles, werewolf=werewolf, villager=villager), _TOURNAMENT)


BOARDS = {
    "guard6": Board(_deck("seer", "guard", werewolf=2, villager=2), _SMALL),
    "hunter9": Board(_deck("seer", "witch", "hunter", werewolf=3, villager=3), _SMALL),
    "hunter10": Board(_deck("seer", "witch", "hunter", werewolf=3, villager=4), _SMALL),
    "standard12": Board(_deck("seer", "witch", "hunter", "idiot", werewolf=4, villager=4), _TWELVE),
    "king_guard12": Board(
        _deck("wolf_king", "seer", "witch", "hunter", "guard", werewolf=3, villager=4), _TWELVE
    ),
    "white_king12": Board(
        _deck("white_wolf_king", "seer", "witch", "knight", "guard", werewolf=3, villager=4),
        _TWELVE,
    ),
    "white_guard12": _twelve("white_wolf_king", "seer", "witch", "hunter", "guard"),
    "beauty12": _twelve("wolf_beauty", "seer", "witch", "knight", "guard"),
    "dream12": _twelve("wolf_king", "seer", "witch", "hunter", "dreamweaver"),
    "magician12": _twelve("wolf_king", "seer", "witch", "hunter", "magician"),
    "gargoyle12": _twelve("gargoyle", "seer", "witch", "hunter", "gravekeeper"),
    "nightmare12": _twelve("nightmare", "seer", "witch", "hunter", "guard"),
    "blood_moon12": _twelve("blood_moon", "seer", "witch", "idiot", "demon_hunter"),
    "ghost12": _twelve("ghost_rider", "seer", "witch", "hunter", "guard"),
    "hidden12": _twelve("hidden_wolf", "seer", "witch", "hunter", "crow"),
    "machine12": _twelve("mechanical_wolf", "psychic", "witch", "hunter", "guard"),
    "half_blood12": _twelve(
        "seer", "witch", "hunter", "idiot", "half_blood", werewolf=4, villager=3
    ),
    "wild12": _twelve("seer", "witch", "hunter", "idiot", "wild_child"),
    "cupid12": _twelve("seer", "witch", "hunter", "idiot", "cupid", werewolf=4, villager=3),
}

BOARD = Setting("board", "auto", ("auto", *BOARDS), in_lobby=True)


def chosen(options: Options) -> Board | None:
    return BOARDS.get(BOARD.of(options))
