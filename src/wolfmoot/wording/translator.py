"""Puts phrases in one language, for one table.

Names and typed text never pass through the catalogues. A private-use character stands in for each
while the sentence is formatted, so they cannot be taken for markup, and the formatted sentence
can be cached for every table.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, wraps
from typing import Any, TypeVar, TypeVarTuple

from wolfmoot.languages import catalogue
from wolfmoot.languages.korean import without_honorific
from wolfmoot.model.combining import without_piles
from wolfmoot.model.message import Line, Span, plain
from wolfmoot.model.person import BOT_MARK
from wolfmoot.model.table import Player
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Argument, Listed, Phrase, Who

T = TypeVar("T")
Given = TypeVarTuple("Given")

MOST_REMEMBERED = 300
_NAME, _PING, _GIVEN = 0xE000, 0xE100, 0xE200
_PIECES = re.compile("(\\*\\*|`|[\ue000-\ue2ff])")
_SPACE_BY_WIDE_MARK = re.compile(" +(?=[，。、；：！？）」])|(?<=[，。、；：！？（「]) +")
_KOREAN_NAME = re.compile("([\ue000-\ue1ff])(님?)(\\*\\*|)([가-힣]*)")
"""A name's stand-in, its honorific, the end of bold type, and a particle."""
_END_OF_CELL = re.compile("[:)]| [(→]|$", re.MULTILINE)
"""What follows a name that stands in a row or as a label, and not in a sentence."""

_Template = tuple[tuple[Span | tuple[int, bool], ...], ...]
"""Lines of finished spans, and of (stand-in, bold) pairs still to be filled."""


class Translator:
    """Turns phrases into lines of spans, or into plain text."""

    def __init__(self, language: str, players: Sequence[Player] = ()) -> None:
        """`players` gives the seats' names. Without it, seats are named by number alone."""
        self.language = language
        self._players = players
        self.memo: dict[object, Any] = {}
        """What `remembered` functions have worded with it."""

    def without_stand_ins(self) -> "Translator":
        """One that names and pings the people who are away, and not their stand-ins."""
        return Translator(self.language, [replace(p, away=False) for p in self._players])

    def has(self, key: str) -> bool:
        return key in catalogue(self.language)

    def lines(self, *phrases: Phrase) -> tuple[Line, ...]:
        return tuple([line for phrase in phrases for line in self._lines(phrase)])

    def text(self, phrase: Phrase) -> str:
        if not phrase.arguments:
            return _fixed(self.language, phrase.key)
        for _, value in phrase.arguments:
            if isinstance(value, Span):
                return "\n".join(map(plain, self._lines(phrase)))
        # A message has a dozen buttons and is worded at every click, so these skip making spans.
        pieces = _plain(self._sentence(phrase))
        return "".join([piece if isinstance(piece, str) else self.name(piece) for piece in pieces])

    def run_on(self, phrases: Iterable[Phrase]) -> Line:
        """Join phrases into one paragraph."""
        gap = catalogue(self.language).text("sentence-gap")
        spans = [span for line in self.lines(*phrases) for span in (Span(gap), *line) if span.text]
        return tuple(spans[1:] if gap else spans)

    def name(self, seat: int) -> str:
        player = self._players[seat - 1]
        name = without_piles(player.name) or catalogue(self.language).text("seat-nameless")
        return BOT_MARK + name if player.is_bot else name

    def _lines(self, phrase: Phrase) -> Iterable[Line]:
        given: list[Span] = []
        arguments = []
        for name, value in phrase.arguments:
            if isinstance(value, Span):
                given.append(value)
                value = chr(_GIVEN + len(given) - 1)
            arguments.append((name, value))
        if given:
            phrase = Phrase(phrase.key, tuple(arguments))
        for line in _template(self._sentence(phrase)):
            yield tuple([p if isinstance(p, Span) else self._fill(*p, given) for p in line])

    def _sentence(self, phrase: Phrase) -> str:
        text = str(_format(self.language, phrase, bool(self._players)))
        return _KOREAN_NAME.sub(self._honour, text) if self.language == "ko" else text

    def _honour(self, found: re.Match[str]) -> str:
        """Keep 님 for a person in a sentence, and put it between a person and a particle.

        A person's name may be in any script, and with 님 the particle is right however it is said.
        """
        stand_in, honorific, bold, ending = found.groups()
        player = self._players[ord(stand_in) % 0x100 - 1]
        if player.bot:
            return stand_in + bold + without_honorific(player.name, ending)
        if ending:
            honorific = "님"
        elif _END_OF_CELL.match(found.string, found.end()):
            honorific = ""
        return stand_in + honorific + bold + ending

    def _fill(self, stand_in: int, bold: bool, given: list[Span]) -> Span:
        if stand_in >= _GIVEN:
            return replace(given[stand_in - _GIVEN], bold=bold)
        seat = stand_in % 0x100
        player = self._players[seat - 1]
        if stand_in >= _PING and player.person and player.person.dm and not player.is_bot:
            return Span(self.name(seat), "ping", bold, player.person.account)
        return Span(self.name(seat), "typed", bold)


def remembered(word: Callable[[Translator, *Given], T]) -> Callable[[Translator, *Given], T]:
    """Keep a function's results with its translator, for what a table shows again at each change.

    The function must read nothing but its arguments, and nobody may change what it returns.
    """

    @wraps(word)
    def remembering(translator: Translator, /, *given: *Given) -> T:
        memo, key = translator.memo, (word, given)
        known: T | None = memo.get(key)
        if known is None:
            if len(memo) >= MOST_REMEMBERED:
                memo.clear()
            known = memo[key] = word(translator, *given)
        return known

    return remembering


@lru_cache(maxsize=8192)
def _fixed(language: str, key: str) -> str:
    """An entry that takes no argument, and so reads the same at every table."""
    return "".join(map(str, _plain(str(_format(language, Phrase(key), False)))))


@lru_cache(maxsize=8192)
def _plain(sentence: str) -> tuple[str | Seat, ...]:
    """A sentence's plain text in pieces, with a seat's number wherever a name goes."""
    lines = _template(sentence)
    pieces = [piece for line in lines for piece in (Span("\n"), *line)][1:]
    return tuple(piece.text if isinstance(piece, Span) else piece[0] % 0x100 for piece in pieces)


@lru_cache(maxsize=8192)
def _template(sentence: str) -> _Template:
    text = _SPACE_BY_WIDE_MARK.sub("", sentence)
    lines = []
    for line in text.split("\n"):
        pieces: list[Span | tuple[int, bool]] = []
        bold = code = False
        for piece in filter(None, _PIECES.split(line)):
            if piece == "**":
                bold = not bold
            elif piece == "`":
                code = not code
            elif _PIECES.fullmatch(piece):
                pieces.append((ord(piece), bold))
            else:
                pieces.append(Span(piece, "code" if code else "words", bold))
        lines.append(tuple(pieces))
    return tuple(lines)


@lru_cache(maxsize=16384, typed=True)
def _format(language: str, value: Argument, named: bool) -> object:
    words = catalogue(language)
    match value:
        case Phrase(key, arguments):
            return words.text(key, {k: _format(language, v, named) for k, v in arguments})
        case Listed(items, apart):
            several = len(items) > 1
            texts = [
                _seat(language, item, named, "seat.listed")
                if several and isinstance(item, Who)
                else str(_format(language, item, named))
                for item in items
            ]
            return words.text("list-divider").join(texts) if apart else words.join(texts)
        case Who():
            return _seat(language, value, named, "seat")
    return value


@cache
def _seat(language: str, who: Who, named: bool, usual: str) -> str:
    key = f"seat.{who.form}" if who.form in ("label", "listed") else usual
    name = chr((_PING if who.form == "ping" else _NAME) + who.seat)
    return catalogue(language).text(
        key if named else "seat.bare", {"number": who.seat, "name": name}
    )
