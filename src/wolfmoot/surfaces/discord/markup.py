"""Lines of spans as Discord markdown, in which nothing that a player wrote has any effect."""

import re
from itertools import groupby
from urllib.parse import quote

from wolfmoot.model.message import Line, Span

_INLINE = re.compile(r"[\\*_~|`<>\[\]]")
_BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
# Direction overrides reorder the words around them, and a lone surrogate is no text at all.
_HIDDEN = re.compile("[\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_HEADING_OR_LIST = re.compile(r"^(\s*)(?=[#+-])|^(\s*\d+)(?=[.)])")
_EVERYONE = re.compile(r"@(?=everyone|here)")


def units(text: str) -> int:
    """Length in UTF-16 units, the strictest way in which Discord might count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def one_line(text: str) -> str:
    return _BREAKS.sub(" ", _HIDDEN.sub("", text))


def clip(text: str, limit: int) -> str:
    """Plain text on one line, cut to fit."""
    text = one_line(text)
    if units(text) <= limit:
        return text
    return text.encode("utf-16-le")[: (limit - 1) * 2].decode("utf-16-le", "ignore") + "…"


def escape(text: str) -> str:
    return _EVERYONE.sub("@\u200b", _INLINE.sub(r"\\\g<0>", one_line(text)))


def markdown(line: Line) -> str:
    runs = (
        (bold, "".join(map(_span, spans))) for bold, spans in groupby(line, lambda span: span.bold)
    )
    text = "".join(f"**{run}**" if bold and run.strip() else run for bold, run in runs)
    return _HEADING_OR_LIST.sub(r"\g<0>\\", text, count=1)


def _span(span: Span) -> str:
    if span.kind == "words":
        return escape(span.text)
    if span.kind == "code":
        return "`" + one_line(span.text).replace("`", "'") + "`"
    if span.kind == "channel" and span.ref.isdecimal():
        return f"<#{span.ref}>"
    if span.kind == "link":
        # A bracket or a space in the address would end the link early.
        address = quote(span.ref, safe=":/%[]?=&#+")
        # An address stands as it is, to be copied, and in brackets it gets no preview.
        return f"<{address}>" if span.text == span.ref else f"[{escape(span.text)}]({address})"
    # With its colons escaped, a player's text makes neither a link nor an emoji.
    return escape(span.text).replace(":", r"\:")
