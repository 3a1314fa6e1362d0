"""Reads a chat's markup, to leave the writer's own words.

Slack passes on `> quoted`, `~struck~` and `:wolf:`. Discord passes on `> quoted`, `>>> quoted to
the end`, `~~struck~~`, and `<:wolf:123>` for a server's own emoji.
"""

import re
from collections.abc import Sequence

# Not a face: >_< >.< >:( ><
_QUOTED = re.compile(r"^[ \t]*+(?:>>>(?s:.*)|[>＞](?![_.]?<|:[()]).*)", re.MULTILINE)
# A tilde after a word only softens it, as in 好啦~ and 안녕~~, so it opens nothing.
_STRUCK = re.compile(r"~~[^\s~][^~]*+~~|(?<![^\W_])(?<!~)~[^\s~][^~\n]*+(?<!\s)~(?![a-zA-Z\d])")
_EMOJI = re.compile(r"<a?:(\w{1,32}):\d{1,20}>|(?<![a-zA-Z\d]):([a-z+-][a-z\d_+-]{0,40}):|:(100):")
_MEANINGFUL = {"wolf": "🐺", "wolf_face": "🐺", "question": "?", "grey_question": "?"}


def own_words(text: str, names: Sequence[str]) -> str:
    """The text less what is quoted or struck out. A name that looks like markup is kept."""

    def unless_name(match: re.Match[str], new: str) -> str:
        return match[0] if match[0] in names else new

    text = _QUOTED.sub("", text)
    text = _STRUCK.sub(lambda match: unless_name(match, ","), text)
    return _EMOJI.sub(lambda match: unless_name(match, _emoji(match)), text)


def _emoji(match: re.Match[str]) -> str:
    return _MEANINGFUL.get(match[match.lastindex or 0], ",")
