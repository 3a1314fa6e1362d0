"""Splits long text into pieces that fit Discord's limits on length."""

from collections.abc import Iterable, Iterator

from wolfmoot.model.message import Line
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord.markup import markdown, units


def fitted(line: Line, limit: int) -> list[str]:
    """A line as markdown: in one piece if it fits, else in pieces that each stand alone."""
    text = markdown(line)
    if units(text) <= limit:
        return [text]
    return [piece for half in _halves(line) for piece in fitted(half, limit)]


def _halves(line: Line) -> tuple[Line, Line]:
    if len(line) > 1:
        return line[: len(line) // 2], line[len(line) // 2 :]
    span = line[0]
    middle = len(span.text) // 2
    cut = span.text.rfind(" ", middle // 2, middle) + 1 or middle
    return (replace(span, text=span.text[:cut]),), (replace(span, text=span.text[cut:]),)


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
