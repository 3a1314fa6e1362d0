"""One of our messages as the Discord messages that show it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import discord
from discord import ui

from wolfmoot.model.message import Button, Menu, Message, Span, plain
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord.markup import clip, escape, markdown
from wolfmoot.surfaces.discord.pages import fitted, pages

Destination = Literal["channel", "dm", "ephemeral"]

_DESCRIPTION = 4_096
# Escaping can double a text, so these are half of what there is room for.
_TITLE = 128
_PREVIEW = 300
_MOST_PINGS = 50
_ROWS = 5
_PER_ROW = 5
_OPTIONS = 25
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}
_COLOURS = {
    "plain": 0x8A8F98,
    "lobby": 0x3BA55D,
    "night": 0x4752C4,
    "day": 0xF0B232,
    "ending": 0xC8372D,
}


@dataclass(frozen=True)
class Part:
    """One Discord message."""

    content: str = ""
    embed: discord.Embed | None = None
    view: discord.ui.View | None = None
    pings: list[int] = field(default_factory=list)

    def to_post(self) -> dict[str, Any]:
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(account) for account in self.pings] or False
        given = {"content": self.content, "embed": self.embed, "view": self.view}
        return {name: value for name, value in given.items() if value} | {
            "allowed_mentions": mentions
        }

    def to_edit(self) -> dict[str, Any]:
        return {
            "content": self.content or None,
            "embed": self.embed,
            "view": self.view,
            "allowed_mentions": discord.AllowedMentions.none(),
        }


def parts_of(message: Message, destination: Destination) -> list[Part]:
    """Split a message: title and pings come first, countdown and buttons with the end of its text.

    Rows of buttons that do not fit there follow in parts of their own.
    """
    if destination == "dm":
        message = _below_preview(message)
    lines = [piece for line in message.lines for piece in fitted(line, _DESCRIPTION)]
    if message.closes is not None:
        lines.append(f"⏳ <t:{round(message.closes)}:R>")
    texts = [text for text in pages(lines, _DESCRIPTION) if text.strip()] or [""]
    views = _views(message)
    parts = []
    for number, text in enumerate(texts, 1):
        pings = _pings(message) if number == 1 and destination == "channel" else []
        # With pings, the title stands beside them, where their notification shows it.
        title = escape(clip(message.title, _TITLE)) if number == 1 and not pings else ""
        embed = discord.Embed(
            title=title or None, description=text or None, colour=_COLOURS[message.tone]
        )
        parts.append(
            Part(
                _content(message, destination, pings),
                embed if title or text else None,
                views[0] if views and number == len(texts) else None,
                pings,
            )
        )
    return parts + [Part(_content(message, destination, []), view=view) for view in views[1:]]


def bare(message: Message) -> Part:
    """A short notice with no embed, for a channel that may forbid them."""
    return Part("\n".join(map(markdown, message.lines)))


def _below_preview(message: Message) -> Message:
    """Drop a title or first line that repeats the preview, which a DM shows above the embed."""
    preview, lines = clip(message.preview, _PREVIEW), message.lines
    if message.title:
        return replace(message, title="") if message.title == preview else message
    repeats = len(lines) > 1 and plain(lines[0]) == preview
    return replace(message, lines=lines[1:]) if repeats else message


def _pings(message: Message) -> list[int]:
    spans = (span for line in message.lines for span in line)
    accounts = (int(span.ref) for span in spans if span.kind == "ping" and span.ref.isdecimal())
    return list(dict.fromkeys(accounts))[:_MOST_PINGS]


def _content(message: Message, destination: Destination, pings: list[int]) -> str:
    """The text above the embed, for notifications, which would else show the embed's secrets."""
    if destination == "dm":
        return escape(clip(message.preview, _PREVIEW)).strip() or "Wolfmoot"
    if not pings:
        return ""
    mentions = " ".join(f"<@{account}>" for account in pings)
    title = markdown((Span(clip(message.title, _TITLE), bold=True),))
    return f"{mentions} {title}".strip()


def _views(message: Message) -> list[ui.View]:
    """The buttons and selects, in as few views as can hold them."""
    menus = [part for menu in message.menus for part in menu.split(_OPTIONS)]
    fewest = math.ceil(sum(map(len, message.buttons)) / _PER_ROW) + len(menus)
    room = math.ceil(fewest / _ROWS) * _ROWS
    rows: list[Sequence[Button] | Menu] = [*_rows(message.buttons, room - len(menus)), *menus]
    return [_view(rows[start : start + _ROWS]) for start in range(0, len(rows), _ROWS)]


def _view(rows: Sequence[Sequence[Button] | Menu]) -> ui.View:
    """Each button and option carries its action, so nothing is kept between clicks."""
    view = ui.View(timeout=None)
    for row, held in enumerate(rows):
        if isinstance(held, Menu):
            view.add_item(_select(held, row))
            continue
        for button in held:
            label, style = clip(button.label, 80), _STYLES[button.style]
            view.add_item(ui.Button(label=label, style=style, custom_id=button.action, row=row))
    # discord.py keeps nothing of a stopped view, and leaves its clicks to on_interaction.
    view.stop()
    return view


def _rows(groups: Sequence[Sequence[Button]], room: int) -> list[Sequence[Button]]:
    """Lay buttons out in rows. Each group starts one, but the last share if there is no room."""
    rows: list[Sequence[Button]] = []
    for apart in range(len(groups), -1, -1):
        together = [button for group in groups[apart:] for button in group]
        rows = [
            group[start : start + _PER_ROW]
            for group in (*groups[:apart], together)
            for start in range(0, len(group), _PER_ROW)
        ]
        if len(rows) <= room:
            break
    return rows


def _select(menu: Menu, row: int) -> ui.Select[ui.View]:
    return ui.Select(
        # Actions are ASCII, so this is no button's id.
        custom_id=f"☰{row}",
        placeholder=clip(menu.placeholder, 150),
        options=[
            discord.SelectOption(
                label=clip(option.label, 100),
                value=option.action,
                description=clip(option.about, 100) or None,
            )
            for option in menu.options
        ],
        row=row,
    )
