"""Which browsers may see a table. A chat's game is for that chat, and for those it lets in."""

from wolfmoot.model.person import Person
from wolfmoot.model.table import Table


def admits(table: Table, browser: Person) -> bool:
    """Whether a browser may see the table. For a browser's own table its code is enough."""
    return not table.is_visitor(table.acting_as(browser))
