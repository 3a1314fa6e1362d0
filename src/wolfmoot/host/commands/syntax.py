"""How typed commands are read: their words, their arguments and their Korean forms."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Literal, NamedTuple

from wolfmoot.languages import catalogue
from wolfmoot.model.person import folded


class Takes(NamedTuple):
    """An argument, worded by the catalogue entry `option-<name>`."""

    name: str
    kind: Literal["text", "number", "person"] = "text"
    required: bool = False


KOREAN = "ko"
# The forms that Korean groups know from other bots. These count without their "!" too.
_CUSTOMARY_FORMS = {
    "시작": "new",
    "강제종료": "cancel",
    "내정보": "stats",
    "닉네임": "nick",
    "도움말": "help",
    "명령어": "help commands",
    "게임배경": "help story",
    "게임방법": "help howto",
    "참고": "help tips",
    "직업목록": "help roles",
    "능력순서": "help order",
    "승리조건": "help win",
    "직업소개": "role",
}
LONGEST_COMMAND = 500
# A command that is pasted from our help keeps the marks for code, or for bold.
_MARKED = re.compile(r"^\s*(`{1,3}|[*_]{1,3}(?=[!！]))([^`]+?)\1")


def split(text: str) -> tuple[str, str]:
    """The first word, folded, and the rest as it was typed."""
    text = _MARKED.sub(r"\2", text[:LONGEST_COMMAND])
    first, rest, *_ = *text.split(None, 1), "", ""
    return folded(first), rest.strip()


@cache
def korean_forms(*, slang: bool = False) -> Mapping[str, str]:
    """What each `!word` means: the customary forms, then each command's name in the catalogue.

    With `slang`, also the other words that the catalogue has for a command.
    """
    korean, forms = catalogue(KOREAN), dict(_CUSTOMARY_FORMS)
    for key in korean.names("command-"):
        for word in korean.words(key) if slang else [korean.text(key)]:
            forms.setdefault(word.replace(" ", ""), key.removeprefix("command-"))
    return forms


def korean_meaning(word: str) -> str | None:
    """The command that a folded word stands for, if it is a Korean form."""
    if word.startswith("!"):
        return korean_forms(slang=True).get(word[1:])
    return _CUSTOMARY_FORMS.get(word)


def korean_form(text: str) -> bool:
    """Whether this is one of our `!` commands. Any other may be another bot's."""
    word = split(text)[0]
    return word.startswith("!") and korean_meaning(word) is not None
