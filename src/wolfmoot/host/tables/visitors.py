"""Which browsers may see a table. A chat's game is for that chat, and for those it lets in."""

from collections.abc import Container

from wolfmoot.model.person import Person
from wolfmoot.model.table import Table


def admits(table: Table, browser: Person, tickets: Container[str]) -> bool:
    """Whether a browser may see the table. For a browser table, knowing its code is enough."""
    person, ticket = table.acting_as(browser), table.evening.invitation.ticket
    if not table.is_visitor(person) or table.seat_of(person) or (ticket and ticket in tickets):
        return True
    return _has_played(table, person) and table.token(person) not in table.removed


def may_join(table: Table, person: Person) -> bool:
    """Whether someone who can see a lobby may sit. A guest of an earlier game is no newcomer."""
    return table.inviting or not table.is_visitor(person) or _has_played(table, person)


def _has_played(table: Table, person: Person) -> bool:
    return any(score.person == person for score in table.evening.scores)
