"""Shortens what cannot be seen in a text, since padding can push words away from their speaker."""

import re
from itertools import groupby

BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159"
"""Letters and symbols by category, yet they draw nothing."""
_SPACES = rf"\s\x00-\x1f\x7f-\x9f{BLANKS}"
# Unicode's default ignorable code points.
_NO_WIDTH = (
    "\xad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f"
    "\ufeff\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
)
_RUN = re.compile(f"([{_NO_WIDTH}]*)([{_SPACES}][{_SPACES}{_NO_WIDTH}]*)|([{_NO_WIDTH}]+)")
_LONGEST_SEQUENCE = 6
"""An emoji needs up to this many characters of no width in a row, as Scotland's flag does."""


def collapsed(text: str) -> str:
    """The text on one line, with each run of blanks as one space, and no padding."""
    return _RUN.sub(_shortened, text)


def _shortened(run: re.Match[str]) -> str:
    unseen = "".join(char for char, _ in groupby(run[1] or run[3] or ""))
    return unseen[:_LONGEST_SEQUENCE] + (" " if run[2] else "")
