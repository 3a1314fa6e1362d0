"""Undoes what a browser did at a chat's table, if the channel is in no state to be told of it."""

from collections.abc import Container

from wolfmoot.host.messages.routing import channel_of
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.host.transactions.unit_of_work import UnitOfWork
from wolfmoot.model.journal import Talk
from wolfmoot.model.letter import lane_of
from wolfmoot.model.person import Person
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import outbox

AFTERWARDS = 3600
"""Seconds for which a closed table still takes talk and a rematch from a browser."""
MOST_WAITING = 20
"""With more posts than this waiting for the channel, talk would hold up the game."""


def check(unit: UnitOfWork, sender: Person, offline: Container[str]) -> None:
    """Raise `Refused` if the sender's changes must not be kept."""
    for locked in unit.locked:
        if (was := locked.was) is None or not was.is_visitor(sender):
            continue
        talk = [entry for entry in locked.entries if isinstance(entry, Talk)]
        # A host who is in the chat could not refuse a request for the table either.
        asked = locked.table.host_request.asker not in ("", was.host_request.asker)
        played = talk or asked or locked.state is not locked.state_was
        down = was.channel.surface in offline or was.progress.unreachable
        if was.is_open and played and down:
            raise Refused("chat-down")
        followed = locked.table.rematch and not was.rematch
        if not was.is_open and (talk or followed) and unit.now - was.touched > AFTERWARDS:
            raise Refused("chat-moved-on")
        if any(said.where == "table" for said in talk) and _is_behind(locked):
            raise Refused("chat-behind")


def _is_behind(locked: LockedTable) -> bool:
    posts = lane_of(channel_of(locked.table), edit=False)
    waiting = outbox.unsent(locked.tx, locked.table.code)
    return sum(lane == posts for lane, _, _ in waiting) > MOST_WAITING
