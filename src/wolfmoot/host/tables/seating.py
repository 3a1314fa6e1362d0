"""Seats people and computer players in a lobby, and takes them out of it."""

import secrets

from wolfmoot.host.tables import decks, hosting
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.person import Person, folded
from wolfmoot.model.table import Player, Table
from wolfmoot.players import NAMES
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.store import people
from wolfmoot.structs import replace


def seat_person(locked: LockedTable, person: Person, name: str) -> Seat:
    """Seat a person. At a full table they take the place of its newest computer player."""
    table, player = locked.table, Player(name, person)
    if table.token(person) in table.removed:
        raise Refused("removed")
    if table.bots and decks.is_full(table):
        seat = max(table.bots)
        locked[seat] = player
    else:
        _need_room(locked, 1)
        locked.table = replace(table, players=(*table.players, player))
        seat = len(locked.table.players)
    rename(locked, seat, name)
    return seat


def rename(locked: LockedTable, seat: Seat, name: str) -> None:
    """Name a seat. A computer player that has this name gives it up."""
    locked[seat] = replace(locked[seat], name=name)
    for other in namesakes(locked.table, seat):
        if locked[other].bot:
            locked[other] = replace(locked[other], name=_bot_name(locked.table))


def namesakes(table: Table, seat: Seat) -> list[Seat]:
    """The other seats that have this seat's name."""
    name, seated = folded(table.player(seat).name), enumerate(table.players, 1)
    return [n for n, player in seated if n != seat and name and folded(player.name) == name]


def unseat(locked: LockedTable, seat: Seat) -> None:
    players = list(locked.table.players)
    if person := players.pop(seat - 1).person:
        people.rise(locked.tx, person, locked.table.code)
        if locked.table.host_request.asker == locked.table.token(person):
            hosting.drop_request(locked)
        if tie := locked.table.voice:
            left = tuple(dict.fromkeys((*tie.left, locked.table.token(person))))
            locked.table = replace(locked.table, voice=replace(tie, left=left))
    locked.table = replace(locked.table, players=tuple(players))


def add_bots(locked: LockedTable, count: int) -> None:
    _need_room(locked, count)
    for _ in range(count):
        table = locked.table
        locked.table = replace(table, players=(*table.players, Player(_bot_name(table), bot=True)))


def _bot_name(table: Table) -> str:
    taken = {folded(player.name) for player in table.players}
    return secrets.choice([name for name in NAMES if folded(name) not in taken])


def _need_room(locked: LockedTable, count: int) -> None:
    most = locked.rules.most
    room = most - len(locked.table.players)
    if count > room:
        raise Refused("table-full", most=most, room=room)
