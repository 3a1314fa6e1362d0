"""Undoes what a browser did at a chat's table, if it may not or the channel cannot be told."""

from collections.abc import Container

from wolfmoot.host.commands import backlog
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.journal import Notice, Talk
from wolfmoot.model.person import Person
from wolfmoot.model.table import Table
from wolfmoot.rules.core.settings import VOICE_MUTE
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import latest, tables

AFTERWARDS = 3600
"""Seconds for which a closed table still takes talk and a rematch from a browser."""


def check(unit: UnitOfWork, sender: Person, offline: Container[str]) -> None:
    """Raise `Refused` if the sender's changes must not be kept."""
    for locked in unit.locked:
        if (was := locked.was) is None or not was.is_visitor(sender):
            continue
        table, person = locked.table, was.acting_as(sender)
        talk = [entry for entry in locked.entries if isinstance(entry, Talk)]
        # A host who is in the chat could not refuse a request for the table either.
        asked = table.host_request.asker not in ("", was.host_request.asker)
        played = talk or asked or locked.state is not locked.state_was
        if (played or locked.entries) and was.token(person) in was.removed:
            raise Refused("removed")
        if was.is_visitor(person) and VOICE_MUTE.of(table.options) != VOICE_MUTE.of(was.options):
            raise Refused("not-for-guests")
        down = was.channel.surface in offline or was.progress.unreachable
        if was.is_open and played and down:
            raise Refused("chat-down")
        followed = table.rematch and not was.rematch
        if not was.is_open and (talk or followed) and _has_moved_on(unit, was):
            raise Refused("chat-moved-on")
        if (talk or followed or _gave_notice(locked)) and backlog.is_full(locked):
            raise Refused("chat-behind")
        if any(backlog.holds_up(locked, said) for said in talk):
            raise Refused("chat-behind")


def _has_moved_on(unit: UnitOfWork, closed: Table) -> bool:
    """Whether a table closed long ago, or its channel has had another since."""
    channel = closed.channel
    newest = tables.open_at(unit.tx, channel) or latest.in_channel(unit.tx, channel)
    return newest != closed.code or unit.now - closed.touched > AFTERWARDS


def _gave_notice(locked: LockedTable) -> bool:
    """Whether the channel is to be told of something that neither moves the game on nor ends it."""
    notices = locked.lobby_notices or any(isinstance(entry, Notice) for entry in locked.entries)
    return bool(notices) and locked.table.is_open and not locked.closed
