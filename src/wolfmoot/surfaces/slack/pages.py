"""Cuts a long message into several that Slack will take."""

import json

from wolfmoot.host.paging import pieces
from wolfmoot.model.message import Line, Message
from wolfmoot.structs import replace
from wolfmoot.surfaces.slack.layout import action_blocks, elements, menus_of, rows_of, spoken
from wolfmoot.surfaces.slack.markup import escape

# Slack has refused blocks from about 11,000 characters on, by a count that it does not publish.
# Counting the JSON is the harshest reading; the rest is for the heading, deadline and ids.
_WHOLE = 9_500
_MOST_ROWS = 20
_LONGEST_TEXT = 4_000
# With the longest title, a sheet is still within `_LONGEST_TEXT`.
_SHEET = 3_200


def pages(message: Message) -> list[Message]:
    """Split a message: the title comes first, then its text, its buttons and its deadline."""
    if _fits(message):
        return [message]
    words = replace(message, buttons=(), menus=(), closes=None)
    found = [words] if _fits(words) else _sheets(words)
    blank = replace(words, lines=(), title="")
    controls = [replace(blank, buttons=(row,)) for row in rows_of(message)]
    controls += [replace(blank, menus=(menu,)) for menu in menus_of(message)]
    for more in controls:
        last = found[-1]
        joined = replace(last, buttons=last.buttons + more.buttons, menus=last.menus + more.menus)
        found[-1:] = [joined] if _fits(joined) else [last, more]
    return [*found[:-1], replace(found[-1], closes=message.closes)]


def _fits(message: Message) -> bool:
    rows = action_blocks(message)
    size, text = _size([elements(message.lines), rows]), spoken(message)
    return len(rows) <= _MOST_ROWS and size <= _WHOLE and len(text) <= _LONGEST_TEXT


def _sheets(message: Message) -> list[Message]:
    sheets: list[list[Line]] = [[]]
    used = 0
    for line in (piece for whole in message.lines for piece in pieces(whole, _fits_a_sheet)):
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


def _fits_a_sheet(line: Line) -> bool:
    return _size(elements([line])) <= _SHEET


def _size(value: object) -> int:
    return len(escape(json.dumps(value, ensure_ascii=False, separators=(",", ":"))))
