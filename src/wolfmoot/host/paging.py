"""Edits a message that takes several posts, alike on every platform."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from wolfmoot.host.surface import MessageGone

Page = TypeVar("Page")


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
