"""A message as Block Kit.

All text goes into `rich_text` or `plain_text`, where nothing is markup: a name can neither ping
nor format, and bold works between Chinese characters.
"""

import secrets
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

from wolfmoot.model.message import Button, Line, Menu, Message, Span, plain
from wolfmoot.surfaces.slack.markup import clip, escape

Json = dict[str, Any]

PRIVATE = "private."
"""Starts each block's id in a private conversation, since a click does not say if it is in one."""

_ROW = 5
_OPTIONS = 25
_LONGEST_LABEL = 75
_LONGEST_HEADER = 150
_LONGEST_PREVIEW = 300
_HALF_A_DAY = 12 * 3600


def content(message: Message, *, private: bool, now: float, ephemeral: bool = False) -> Json:
    """The `text` and `blocks` of a message that `pages` has cut to size.

    A screen reader reads `text`, but so does a lock screen. It holds the message's words only if
    they are public, or if the message is ephemeral and so has no notification.
    """
    preview = escape(clip(message.preview.strip() or "Wolfmoot", _LONGEST_PREVIEW))
    blocks = [*_words(message), *action_blocks(message)]
    if message.closes is not None:
        blocks.append(_deadline(message.closes, now))
    # Slack asks for new ids with every edit.
    stem = (PRIVATE if private else "") + secrets.token_hex(4)
    return {
        "text": preview if private and not ephemeral else spoken(message) or preview,
        "blocks": [{**block, "block_id": f"{stem}.{n}"} for n, block in enumerate(blocks)],
    }


def spoken(message: Message) -> str:
    """All of a message's words as escaped text, which mentions nobody."""
    lines = (clip(message.title, _LONGEST_HEADER), *map(plain, message.lines))
    return escape("\n".join(lines).strip())


def plain_text(text: str, longest: int) -> Json:
    return {"type": "plain_text", "text": clip(text.strip() or "…", longest), "emoji": False}


def option(value: str, label: str) -> Json:
    return {"text": plain_text(label, _LONGEST_LABEL), "value": value}


def rows_of(message: Message) -> list[tuple[Button, ...]]:
    return [
        group[start : start + _ROW]
        for group in message.buttons
        for start in range(0, len(group), _ROW)
    ]


def menus_of(message: Message) -> list[Menu]:
    """The menus, each short enough to fit in a post whatever its labels."""
    return [part for menu in message.menus for part in menu.split(_OPTIONS)]


def action_blocks(message: Message) -> list[Json]:
    selects = [_select(menu) for menu in menus_of(message)]
    rows = [[_button(button) for button in row] for row in rows_of(message)]
    rows += [selects[start : start + _ROW] for start in range(0, len(selects), _ROW)]
    return [
        {
            "type": "actions",
            "elements": [{**element, "action_id": f"{r}.{n}"} for n, element in enumerate(row)],
        }
        for r, row in enumerate(rows)
    ]


def elements(lines: Sequence[Line]) -> list[Json]:
    """Lines as rich text. Neighbours in one style are merged, which keeps long messages small."""
    merged: list[Json] = []
    for span in _spans(lines):
        new = _element(span)
        last = merged[-1] if merged else {}
        if new["type"] == last.get("type") == "text" and new.get("style") == last.get("style"):
            last["text"] += new["text"]
        else:
            merged.append(new)
    return merged


def _words(message: Message) -> Iterator[Json]:
    lines = message.lines
    # A header is large, and a game asks dozens of questions, so those get a bold line.
    if message.title and message.tone in ("lobby", "ending"):
        yield {"type": "header", "text": plain_text(message.title, _LONGEST_HEADER)}
    elif message.title:
        lines = ((Span(clip(message.title, _LONGEST_HEADER), bold=True),), *lines)
    if inside := elements(lines):
        yield {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": inside}]}


def _spans(lines: Sequence[Line]) -> Iterator[Span]:
    for n, line in enumerate(lines):
        if n:
            yield Span("\n")
        yield from (span for span in line if span.text or span.ref)


def _element(span: Span) -> Json:
    element: Json = {"type": "text", "text": span.text}
    if span.ref and span.kind == "ping":
        element = {"type": "user", "user_id": span.ref}
    elif span.ref and span.kind == "channel":
        element = {"type": "channel", "channel_id": span.ref}
    elif span.ref and span.kind == "link":
        element = {"type": "link", "url": span.ref, "text": span.text}
    style = {name: True for name, on in (("bold", span.bold), ("code", span.kind == "code")) if on}
    return {**element, "style": style} if style else element


def _button(button: Button) -> Json:
    element = {"type": "button", **option(button.action, button.label)}
    return element if button.style == "plain" else {**element, "style": button.style}


def _select(menu: Menu) -> Json:
    return {
        "type": "static_select",
        "placeholder": plain_text(menu.placeholder, _LONGEST_HEADER),
        "options": [_menu_option(button) for button in menu.options],
    }


def _menu_option(button: Button) -> Json:
    about = {"description": plain_text(button.about, _LONGEST_LABEL)} if button.about else {}
    return {**option(button.action, button.label), **about}


def _deadline(closes: float, now: float) -> Json:
    """The deadline as a time in each reader's own zone and language. Slack has no countdown."""
    shown = "{time_secs}" if closes - now < _HALF_A_DAY else "{date_short_pretty} {time}"
    fallback = f"{datetime.fromtimestamp(closes, UTC):%H:%M:%S} UTC"
    text = f"⏳ <!date^{int(closes)}^{shown}|{fallback}>"
    return {"type": "context", "elements": [{"type": "mrkdwn", "text": text, "verbatim": True}]}
