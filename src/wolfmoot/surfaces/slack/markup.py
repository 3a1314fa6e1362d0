"""Slack's markup for text, in and out."""

import re

from wolfmoot.model.request import MENTION
from wolfmoot.surfaces.slack.emoji_names import with_emoji

_BRACKETS = re.compile(r"<([^<>]*)>")


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def as_typed(text: str) -> str:
    """What the person saw as they typed, with each mention written `<@account>`."""
    parts = _BRACKETS.split(text)
    return "".join(_bracketed(p) if n % 2 else _unescape(p) for n, p in enumerate(parts))


def _bracketed(inside: str) -> str:
    target, _, label = inside.partition("|")
    if MENTION.fullmatch(f"<{target}>"):
        return f"<{target}>"
    if target.startswith("#"):
        return "#" + _unescape(label or target[1:])
    if target.startswith("!") and not label:
        return "@" + _unescape(target[1:])
    return _unescape(label or target)


def _unescape(text: str) -> str:
    text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
    # Brackets that someone typed by hand mention nobody.
    return with_emoji(MENTION.sub(r"@\1", text))
