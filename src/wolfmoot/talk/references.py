"""Finds the seats, centre cards, roles and verdicts in a message, and puts marks in their place."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module

from wolfmoot.languages import LANGUAGES, RECORDS, catalogue
from wolfmoot.rules.facts import BASIC
from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Grammar, Patterns
from wolfmoot.talk.spelling import normalise

_Span = tuple[int, int, str]
"""Start, end, and the marks that replace it."""

GRAMMARS: tuple[Grammar, ...] = tuple(
    import_module(f"wolfmoot.talk.{name}").GRAMMAR
    for name in dict.fromkeys(record.grammar for record in RECORDS.values() if record.grammar)
)
_NUMERALS = {
    word: value
    for words in (
        (*"一二三四五六七八九十", "十一", "十二"),
        (*"일이삼사오육칠팔구십", "십일", "십이"),
    )
    for value, word in enumerate(words, 1)
}
_MENTION = re.compile(r"@?# ?(\d{1,3})(?!\d)")
_NUMBER = re.compile(r"\d+|十[一二]?|.")
_BEFORE_NAME = re.compile(r" ?(?:@ ?){0,2}")
_AS_SUBJECT = re.compile(r" is\b|'s\b| ?是|님")
_CARD_NUMBER = re.compile(r"c[123](?![a-z\d])")

# In "centre cards 1 and 3" the last number is no seat.
_MORE_CARDS = re.compile(
    f"(?<=[{marks.card(1)}{marks.card(2)}]) ?(?:and|[、,&和跟與랑과와]|이랑|하고) ?"
    f"[{marks.number(2)}{marks.number(3)}]"
)


def spoken_in(text: str) -> list[Patterns]:
    return [grammar.patterns for grammar in GRAMMARS if grammar.letters.search(text)]


def mark_references(text: str, table: tuple[str, ...], words: set[tuple[int, str]]) -> str:
    """Mark a normalised text. `words` are the places where a name is not used as one."""
    languages = spoken_in(text)
    # Of two that start together the longer wins, but a mention can be outdone by no name.
    found: dict[tuple[int, bool, int], str] = {}
    for start, end, mark in _numbered(text, _MENTION, table, words):
        found[start, False, -end] = mark
    for start, end, mark in (*_words(text, languages), *_seats(text, languages, table, words)):
        known = found.setdefault((start, True, -end), mark)
        if known != mark and marks.seats_in(mark):
            agree = marks.seats_in(known) == marks.seats_in(mark) or _is_rare_role(known)
            found[start, True, -end] = mark if agree else marks.NOBODY
    parts, done = [], 0
    for (start, _, back), mark in sorted(found.items()):
        if start >= done:
            parts += [text[done:start], mark]
            done = -back
    return _MORE_CARDS.sub(_as_card, "".join(parts) + text[done:])


def _is_rare_role(mark: str) -> bool:
    """Whether it yields to a player's name. People are called Crow, and few decks hold one."""
    return mark in marks.roles() and marks.roles()[mark] not in BASIC


def _as_card(match: re.Match[str]) -> str:
    return "、" + marks.card(marks.seats_in(match[0])[0])


def _seats(
    text: str, languages: list[Patterns], table: tuple[str, ...], words: set[tuple[int, str]]
) -> Iterator[_Span]:
    for language in languages:
        yield from _numbered(text, language.seat, table, words)
        for match in language.number.finditer(text):
            # A name can bring in a second language, to which the 6 of 第6晚 looks like a seat.
            digits = match[0].isdecimal()
            if digits and not all(other.number.match(text, match.start()) for other in languages):
                continue
            values = map(_value, _NUMBER.findall(match[0]))
            seats = (marks.number(n) if n <= len(table) else marks.NOBODY for n in values)
            yield *match.span(), "".join(seats)
    for name in dict.fromkeys(table):
        if name and name in text:
            mark = marks.named(table.index(name) + 1) if table.count(name) == 1 else marks.NOBODY
            for start in mentions(text, name):
                if (start, name) not in words:
                    yield start - (text[start - 1 : start] == "@"), start + len(name), mark


def _numbered(
    text: str, pattern: re.Pattern[str], table: tuple[str, ...], words: set[tuple[int, str]]
) -> Iterator[_Span]:
    """Find seats given by number. A seat's own name after its number is part of the reference."""
    for match in pattern.finditer(text):
        seat, end = _value(match[match.lastindex or 0]), match.end()
        if not 1 <= seat <= len(table):
            yield match.start(), end, marks.NOBODY
            continue
        name, gap = table[seat - 1], _BEFORE_NAME.match(text, end)
        for start in range(end, gap.end() + 1 if gap else end):
            fits = name and text.startswith(name, start) and _whole(text, start, name)
            fits = fits and (start, name) not in words
            if fits and (start > match.end() or not _is_game_word(name)):
                end = start + len(name)
        yield match.start(), end, marks.named(seat)


def _value(number: str) -> int:
    return int(number) if number.isdecimal() else _NUMERALS[number]


def mentions(text: str, name: str) -> Iterator[int]:
    """Where a name is used as one. A name that is also a word needs an `@` to count."""
    needs_sign = _is_game_word(name)
    small = any(language.small.fullmatch(name) for language in spoken_in(name))
    start = text.find(name)
    while start >= 0:
        signed = text[max(start - 2, 0) : start].rstrip().endswith("@")
        plain = not needs_sign and (not small or _AS_SUBJECT.match(text, start + len(name)))
        if (signed or plain) and _whole(text, start, name):
            yield start
        start = text.find(name, start + len(name))


def _whole(text: str, start: int, name: str) -> bool:
    """Whether the name stands here, and not as part of a longer word."""
    end = start + len(name)
    before, after = text[start - 1 : start], text[end : end + 1]
    if "가" <= name[0] <= "힣" and "가" <= before <= "힣":
        return before in "번랑와과는난전고"
    joined = _is_letter(before) and _is_letter(name[0])
    return not (
        joined or (_is_letter(after) and _is_letter(name[-1])) or text[end : end + 2] == "'t"
    )


def _is_letter(char: str) -> bool:
    """Whether a character's script puts spaces between words and nothing after a name."""
    return char.isalnum() and char < "\u1100"


@lru_cache(maxsize=4096)
def _is_game_word(name: str) -> bool:
    """Whether taking this word for a player could change what a sentence means."""
    if not name.strip(" .,?!:;'\"-=、"):
        return True
    if mark := _role_words()[1].get(name):
        return not _is_rare_role(mark)
    return any(
        pattern.fullmatch(name.replace("'", ""))
        for said in spoken_in(name)
        if not name.isdecimal()
        for pattern in (said.me, said.denial, said.hedge, *said.verdicts.values(), *said.unsaid)
    )


@lru_cache(maxsize=1024)
def table_of(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(map(normalise, names))


def _words(text: str, languages: list[Patterns]) -> Iterator[_Span]:
    pattern, roles = _role_words()
    ordinary = {
        at
        for language in languages
        for match in language.ordinary.finditer(text)
        for at in range(*match.span())
    }
    for match in pattern.finditer(text):
        if not ordinary.issuperset(range(*match.span())):
            yield *match.span(), roles[match[0]]
    for language in languages:
        for mark, words in language.verdicts.items():
            for match in words.finditer(text):
                yield *match.span(), mark
    centres = [match for language in languages for match in language.centre.finditer(text)]
    for match in centres:
        yield *match.span(), marks.card(int(match[0][1]) if _CARD_NUMBER.match(match[0]) else 0)
    for language in languages if centres else ():
        for position, words in enumerate(language.positions, 1):
            for match in words.finditer(text):
                yield *match.span(), marks.card(position)


@cache
def _role_words() -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern for every word for a role, and each word's mark."""
    words = {
        normalise(word): mark
        for language in LANGUAGES
        for mark, role in marks.roles().items()
        for word in catalogue(language).words(f"role-{role}")
    }
    words |= {f"{word}s": mark for word, mark in words.items() if word.isascii()}
    choices = (
        # Looking behind only after the first letter lets `re` skip ahead to likely places.
        f"{word[0]}(?<![a-z].){re.escape(word[1:])}(?![a-z])" if word.isascii() else re.escape(word)
        for word in sorted(words, key=len, reverse=True)
    )
    return re.compile("|".join(choices)), words
