"""One of our messages as the Discord messages that show it."""

from dataclasses import dataclass, field
from typing import Any, Literal

import discord

from wolfmoot.model.message import Message, Span, plain
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord.components import view_of
from wolfmoot.surfaces.discord.markup import clip, escape, fitted, markdown, pages

Place = Literal["channel", "dm", "ephemeral"]

_DESCRIPTION = 4_096
# Escaping can double a text, so these are half of what there is room for.
_TITLE = 128
_PREVIEW = 300
_MOST_PINGS = 50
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


def parts_of(message: Message, place: Place) -> list[Part]:
    """The title and the pings go on the first part, the countdown and the buttons on the last."""
    if place == "dm":
        message = _below_preview(message)
    lines = [piece for line in message.lines for piece in fitted(line, _DESCRIPTION)]
    if message.closes is not None:
        lines.append(f"⏳ <t:{round(message.closes)}:R>")
    texts = [text for text in pages(lines, _DESCRIPTION) if text.strip()] or [""]
    parts = []
    for number, text in enumerate(texts, 1):
        pings = _pings(message) if number == 1 and place == "channel" else []
        # With pings, the title stands beside them, where their notification shows it.
        title = escape(clip(message.title, _TITLE)) if number == 1 and not pings else ""
        embed = discord.Embed(
            title=title or None, description=text or None, colour=_COLOURS[message.tone]
        )
        has_view = number == len(texts) and (message.buttons or message.menus)
        parts.append(
            Part(
                _content(message, place, pings),
                embed if title or text else None,
                view_of(message) if has_view else None,
                pings,
            )
        )
    return parts


def bare(message: Message) -> Part:
    """A short notice with no embed, for a channel that may forbid them."""
    return Part("\n".join(map(markdown, message.lines)))


def _below_preview(message: Message) -> Message:
    """A DM shows its preview above the embed, which need not say the same again."""
    preview, lines = clip(message.preview, _PREVIEW), message.lines
    if message.title:
        return replace(message, title="") if message.title == preview else message
    repeats = len(lines) > 1 and plain(lines[0]) == preview
    return replace(message, lines=lines[1:]) if repeats else message


def _pings(message: Message) -> list[int]:
    spans = (span for line in message.lines for span in line)
    accounts = (int(span.ref) for span in spans if span.kind == "ping" and span.ref.isdecimal())
    return list(dict.fromkeys(accounts))[:_MOST_PINGS]


def _content(message: Message, place: Place, pings: list[int]) -> str:
    """What a notification shows. With no content it would show the embed, secrets and all."""
    if place == "dm":
        return escape(clip(message.preview, _PREVIEW)).strip() or "Wolfmoot"
    if not pings:
        return ""
    mentions = " ".join(f"<@{account}>" for account in pings)
    title = markdown((Span(clip(message.title, _TITLE), bold=True),))
    return f"{mentions} {title}".strip()
