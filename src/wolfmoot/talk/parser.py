"""Cuts a message into clauses, and matches those that assert something against the grammars."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wolfmoot.rules.core.cues import Conversation, Cue
from wolfmoot.rules.core.statements import Statement
from wolfmoot.talk import marks
from wolfmoot.talk.cues import CueFinder
from wolfmoot.talk.grammar import Meaning, Patterns
from wolfmoot.talk.listener import Clause, Listener
from wolfmoot.talk.references import mark_references, spoken_in
from wolfmoot.talk.spelling import normalise

_LISTENED_TO = 4000
_CLAUSE = re.compile(r"[^,.?]{1,200}")
_ANY_MARK = re.compile(marks.CLASSES["mark"])


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"<([a-z]+)>", lambda match: marks.CLASSES[match[1]], source))


# What is left of the punctuation: "," "." "?" between clauses, "、" in lists and "=" for "is".
_PUNCTUATION = [
    (_pattern(source), new)
    for source, new in (
        (r"~~[^~]{1,200}~~", ","),  # Struck out.
        (r'"(<mark>)"', r"\1"),
        (r'"[^"]{1,200}"', marks.MUTED),  # Quoted.
        (r"['@*_\"]", ""),
        (r"(<seat>) ?\( ?\1 ?\)", r"\1"),
        (r"(<role>) \1", r"\1"),  # "vanilla townie"
        (r"[!=]=|≠", lambda match: "=" if match[0] == "==" else " not "),
        (r"[-=]>", "="),
        (r"(?<=<side>) ?: ?(?=<seat>)", "="),
        (r"(?<=<mark>) ?[/&+] ?(?=<mark>)", "、"),
        (r"(?<=<mark>)\.{2,}(?!\.)", ","),
        (r"[!.]*+\?[!.?]*+|[!.]++", lambda match: "?" if "?" in match[0] else "."),
        (r"(?<!<mark>)、|、(?! ?<mark>)|(?<=<seat>)、(?=<label>)", ","),
        (r"[^\w\s,.?、=\ue000-\ue600]+|[\u1101\u1103-\u11ff]+", ","),  # Emoji, and ㅋㅋ.
        (r"\s\s+", " "),
    )
]
_SPACES = re.compile(r"\s\s+")
_TIDY = re.compile(r"[ ,]*+([.?])[ ,]*+|[ ]*+(,)[ ,]*+")
# A comma between two of a kind may join a list or end a clause: the rules decide.
_LISTED = _pattern(r"(?<=<seat>),(?=<seat>)|(?<=<role>),(?=<role>)|(?<=<card>),(?=<card>)")


class Heard(NamedTuple):
    statements: tuple[Statement, ...] = ()
    cues: tuple[Cue, ...] = ()


def hear(text: str, *, speaker: int, names: Sequence[str]) -> tuple[Statement, ...]:
    """The statements in a message, in the order said and without repeats.

    `names` are the players' names in seat order, and `speaker` is a seat, from 1. Only the first
    4,000 characters are listened to.
    """
    return listen(text, speaker, names, Conversation()).statements


def listen(text: str, speaker: int, names: Sequence[str], conversation: Conversation) -> Heard:
    """The statements and the cues in a message at the table, given the talk before it."""
    marked, languages = _marked(text, names)
    clauses = _CLAUSE.findall(_asserted(marked, languages)) if _ANY_MARK.search(marked) else []
    listener = Listener(speaker, len(names))
    for index, clause in enumerate(clauses):
        listener.next_clause()
        for phrase in _phrases(clause, languages, clauses[max(index - 1, 0) : index + 2]):
            listener.take(phrase)
    cues = CueFinder(speaker, len(names), languages).at_table(marked, conversation)
    return Heard(listener.statements(), tuple(dict.fromkeys((*listener.checks, *cues))))


def listen_in_den(text: str, speaker: int, names: Sequence[str]) -> tuple[Cue, ...]:
    """Whom a wolf's message in the den would attack, and whom it would spare."""
    marked, languages = _marked(text, names)
    return tuple(dict.fromkeys(CueFinder(speaker, len(names), languages).in_den(marked)))


def _marked(text: str, names: Sequence[str]) -> tuple[str, list[Patterns]]:
    # Normalising can lengthen a text many times over, so it is cut again.
    text = normalise(text[:_LISTENED_TO])[: 2 * _LISTENED_TO]
    marked = mark_references(text, names)
    # Names and roles say little about the language, unless they are all there is.
    return marked, spoken_in(marked) or spoken_in(text)


def _asserted(text: str, languages: list[Patterns]) -> str:
    """The text in clauses, less whatever is asked, supposed, reported or denied."""
    for pattern, new in _PUNCTUATION:
        text = pattern.sub(new, text)
    text = _TIDY.sub(_first_stop, text)
    for language in languages:
        for pattern, new in language.rewrites:
            text = pattern.sub(new, text)
    text = _TIDY.sub(_first_stop, _SPACES.sub(" ", text))
    for language in languages:
        for pattern in language.unsaid:
            text = pattern.sub(_mute, text)
    return _LISTED.sub(";", text)


def _first_stop(match: re.Match[str]) -> str:
    return match[1] or match[2]


def _mute(match: re.Match[str]) -> str:
    """Mute a match but keep the seats that it names, since a later "he" may mean them."""
    return marks.MUTED.join(["", *map(marks.named, marks.seats_in(match[0])), ""])


def _phrases(clause: str, languages: list[Patterns], around: list[str]) -> Iterator[Clause]:
    rest = clause.strip()
    hedged = None
    while rest:
        found = [(match, said) for said in languages if (match := said.rules.search(rest))]
        if not found:
            yield Clause(None, rest)
            return
        match, language = min(found, key=lambda pair: (pair[0].start(), -pair[0].end()))
        if hedged is None:
            hedged = _is_hedged(clause, languages, around)
        if match.start():
            yield Clause(None, rest[: match.start()])
        meaning: Meaning = language.meanings[(match.lastindex or 0) - 1]
        denied = bool(language.denial.search(match[0]))
        yield Clause(meaning, match[0], denied, hedged, bool(language.both.search(match[0])))
        rest = rest[match.end() :].lstrip(" ;、")


def _is_hedged(clause: str, languages: list[Patterns], around: list[str]) -> bool:
    """Whether a hedge is in the clause, or stands alone beside it: "Sam's a wolf, I think"."""
    return any(
        language.hedge.search(clause) or any(map(language.hedge.fullmatch, around))
        for language in languages
    )
