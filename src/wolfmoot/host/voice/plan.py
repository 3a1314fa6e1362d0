"""Compares the mutes that the tables want with those there are, and lists the calls to make."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wolfmoot.host.tables import muting
from wolfmoot.model.table import Table
from wolfmoot.model.voice import Presence
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.state import State

Games = Sequence[tuple[Table, State]]


class Call(NamedTuple):
    account: str
    mute: bool
    table: str
    """The code of the table that wants the mute, or that once did."""
    phase: str = ""
    """The phase of that table's game in which a mute is wanted."""


def calls(games: Games, recorded: Mapping[str, str], presence: Presence) -> Iterator[Call]:
    """Unmute whoever has the floor, then the others, then mute: each in seat order.

    `recorded` are the accounts that we may have muted. Each is unmuted by a call even if it does
    not look muted, since `presence` can lag behind our own calls. Anyone else who is muted is a
    moderator's concern, and nothing can be done for someone who is not in a voice channel.
    """
    wanted = _wanted(games, presence)
    seated = (person.account for table, _ in games for person in table.people.values())
    for account in dict.fromkeys((*speakers(games), *seated, *recorded)):
        if account in recorded and account in presence.connected and account not in wanted:
            yield Call(account, False, recorded[account])
    yield from (call for account, call in wanted.items() if not presence.connected[account].muted)


def speakers(games: Games) -> dict[str, tuple[str, Question]]:
    """The accounts that have the floor, each with its table's code and its turn."""
    return {
        person.account: (table.code, floor)
        for table, state in games
        if (floor := state.floor) and state.paused_at is None
        for seat, person in muting.members(table).items()
        if seat in floor.seats
    }


def _wanted(games: Games, presence: Presence) -> dict[str, Call]:
    """The mutes that are wanted, of those who are in their table's own channel."""
    wanted: dict[str, Call] = {}
    for table, state in games:
        for seat in muting.wanted(table, state):
            account = table.people[seat].account
            there = presence.connected.get(account)
            if there and table.voice and there.channel == table.voice.channel:
                wanted.setdefault(account, Call(account, True, table.code, muting.phase(state)))
    return wanted
