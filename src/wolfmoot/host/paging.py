"""Cuts a long line, and edits a message that takes several posts, alike on every platform."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from wolfmoot.host.surface import MessageGone
from wolfmoot.model.message import Line
from wolfmoot.structs import replace

Page = TypeVar("Page")


def pieces(line: Line, fits: Callable[[Line], bool]) -> list[Line]:
    """A line whole if it fits, else in pieces that do.

    Each piece of a person's words repeats what led up to them, which names the speaker. Without
    that, a later post could pass for someone else's, or for Wolfmoot's own.
    """
    if fits(line):
        return [line]
    return [piece for half in _halves(line) for piece in pieces(half, fits)]


def _halves(line: Line) -> tuple[Line, Line]:
    lead, last = line[:-1], line[-1]
    if lead and not (last.kind == "typed" and last.ref and len(last.text) > 1):
        return line[: len(line) // 2], line[len(line) // 2 :]
    middle = len(last.text) // 2
    cut = last.text.rfind(" ", middle // 2, middle) + 1 or middle
    return (*lead, replace(last, text=last.text[:cut])), (
        *lead,
        replace(last, text=last.text[cut:]),
    )


async def edit_pages(
    ids: Sequence[str],
    pages: Sequence[Page],
    *,
    has_buttons: bool,
    edit: Callable[[str, Page], Awaitable[object]],
    post: Callable[[Page], Awaitable[object]],
    delete: Callable[[str], Awaitable[object]],
) -> None:
    """Show these pages in the posts with these ids.

    A message with buttons will be edited again, and so needs exactly one post for each page. If it
    lacks that, or has lost a post, the rest are removed, and `MessageGone` has it posted anew.
    """
    if has_buttons and len(pages) != len(ids):
        await _remove(ids, delete)
        raise MessageGone("the number of pages has changed")
    for id, page in zip(ids, pages, strict=False):
        try:
            await edit(id, page)
        except MessageGone:
            await _remove([other for other in ids if other != id], delete)
            raise
    await _remove(ids[len(pages) :], delete)
    for page in pages[len(ids) :]:
        await post(page)


async def _remove(ids: Sequence[str], delete: Callable[[str], Awaitable[object]]) -> None:
    for id in ids:
        with suppress(MessageGone):
            await delete(id)
