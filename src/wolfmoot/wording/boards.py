"""Classic's named boards, and the sides into which a deck is sorted, in words."""

from collections.abc import Iterator

from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARDS
from wolfmoot.rules.classic.role import ClassicRole
from wolfmoot.rules.core.game import Role, Rules
from wolfmoot.rules.core.types import RoleId
from wolfmoot.wording.phrase import Phrase, deck, phrase

BY_SIZE = {
    size: tuple(id for id, board in BOARDS.items() if len(board.deck) == size)
    for size in sorted({len(board.deck) for board in BOARDS.values()})
}


def name(id: str) -> Phrase:
    return Phrase(f"value-board-{id}")


def about(id: str) -> Phrase:
    """One line on what is special about it."""
    return Phrase(f"value-board-{id}.about" if id in BOARDS else "board-auto-about")


def cards(id: str) -> tuple[RoleId, ...]:
    return CLASSIC.ordered(BOARDS[id].deck)


def heading(size: int) -> Phrase:
    return phrase("boards-size", count=size)


def listed(size: int) -> Iterator[Phrase]:
    """The boards for so many players, each with its cards and what is special about it."""
    yield phrase("list-heading", heading=heading(size))
    for id in BY_SIZE[size]:
        yield phrase("boards-row", name=name(id), about=about(id), deck=deck(cards(id)))


def side(facts: Role) -> Phrase | None:
    """The heading under which a deck builder lists a role, in a game that has such groups."""
    return Phrase(f"cards-side-{facts.side}") if isinstance(facts, ClassicRole) else None


def by_side(rules: Rules) -> dict[Phrase, list[RoleId]]:
    groups: dict[Phrase, list[RoleId]] = {}
    for id, facts in rules.roles.items():
        groups.setdefault(side(facts) or Phrase("web-roles"), []).append(id)
    return groups
