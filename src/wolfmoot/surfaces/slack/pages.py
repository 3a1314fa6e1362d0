"""Cuts a long message into several that Slack will take."""

import json
from collections.abc import Iterator

from wolfmoot.model.message import Line, Message, Span
from wolfmoot.structs import replace
from wolfmoot.surfaces.slack.layout import action_blocks, elements

# Slack has refused blocks from about 11,000 characters on, by a count that it does not publish.
# Counting the JSON is the harshest reading; the rest is for the heading, deadline and ids.
_WHOLE = 9_500
# Small enough to go with any buttons, so that the cuts stay put when an edit removes those.
_SHEET = 4_000
_LONGEST_SPAN = 600


def pages(message: Message) -> list[Message]:
    """Split a message, with its title on the first page and buttons and deadline on the last."""
    if _fits(message):
        return [message]
    *first, last = _sheets(message)
    return [*(replace(page, buttons=(), menus=(), closes=None) for page in first), last]


def last_page(message: Message, earlier: int) -> Message:
    """The page for an edit, which can fill only the post that came after `earlier` others."""
    if not earlier and _fits(message):
        return message
    sheets = _sheets(message)
    page, *overflow = sheets[min(earlier, len(sheets) - 1) :]
    return replace(page, lines=(*page.lines, (Span("…"),))) if overflow else page


def _fits(message: Message) -> bool:
    return _size([elements(message.lines), action_blocks(message)]) <= _WHOLE


def _sheets(message: Message) -> list[Message]:
    sheets: list[list[Line]] = [[]]
    used = 0
    for line in (piece for whole in message.lines for piece in _pieces(whole)):
        size = _size(elements([line, ()]))
        if sheets[-1] and used + size > _SHEET:
            sheets.append([])
            used = 0
        sheets[-1].append(line)
        used += size
    return [
        replace(message, lines=tuple(sheet), title="" if n else message.title)
        for n, sheet in enumerate(sheets)
    ]


def _pieces(line: Line) -> Iterator[Line]:
    piece: list[Span] = []
    used = 0
    for span in line:
        for start in range(0, len(span.text) or 1, _LONGEST_SPAN):
            part = replace(span, text=span.text[start : start + _LONGEST_SPAN])
            size = _size(elements([(part,)]))
            if piece and used + size > _SHEET:
                yield tuple(piece)
                piece, used = [], 0
            piece.append(part)
            used += size
    yield tuple(piece)


def _size(value: object) -> int:
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")))
