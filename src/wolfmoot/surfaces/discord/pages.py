"""Splits long text into pieces that fit Discord's limits on length."""

from collections.abc import Iterable, Iterator

from wolfmoot.host.paging import pieces
from wolfmoot.model.message import Line
from wolfmoot.surfaces.discord.markup import markdown, units


def fitted(line: Line, limit: int) -> list[str]:
    """A line as markdown: in one piece if it fits, else in pieces that each stand alone."""
    return [markdown(one) for one in pieces(line, lambda piece: units(markdown(piece)) <= limit)]


def pages(lines: Iterable[str], limit: int) -> Iterator[str]:
    """Lines joined into as few texts as fit the limit. There is always at least one."""
    page: list[str] = []
    size = 0
    for line in lines:
        if page and size + units(line) > limit:
            yield "\n".join(page)
            page, size = [], 0
        page.append(line)
        size += units(line) + 1
    yield "\n".join(page)
