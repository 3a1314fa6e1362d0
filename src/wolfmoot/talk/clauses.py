"""Cuts a marked message into clauses, and matches those that assert something against the rules."""

import re
from collections.abc import Iterator

from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Patterns
from wolfmoot.talk.listener import Listener
from wolfmoot.talk.marks import pattern
from wolfmoot.talk.phrase import Phrase

_CLAUSE = re.compile(r"[^,.?]{1,200}")
_MOST_PHRASES = 12
"""In one clause. More is noise, and each costs a search of all the rest."""

# What is left of the punctuation: "," "." "?" between clauses, "、" in lists and "=" for "is".
_PUNCTUATION = [
    (pattern(source), new)
    for source, new in (
        (r"([\"'])(<mark>)\1", r"\2"),
        (r"\"[^\"]++\"|(?<![a-z\d'])(?<!<mark>)'(?! )(?:[^']|'(?=[a-z])){1,200}+'", marks.MUTED),
        (r"['@*_\"]|\|\|", ""),
        (r"(<seat>) ?\( ?\1 ?\)", r"\1"),
        (r"(<role>)(?: \1)+", r"\1"),  # "vanilla townie"
        (r"((?:<seat>[ 、]?){12})(?:<seat>[ 、]?)+", r"\1"),  # No table has more.
        (r"[!=]=|≠", lambda match: "=" if match[0] == "==" else " not "),
        (r"[-=]>", "="),
        (r"(?<=<side>) ?: ?(?=<seat>)", "="),
        (r"(?<=<mark>) ?[/&+] ?(?=<mark>)", "、"),
        (r"(?<=<mark>)\.{2,}(?!\.)", ","),
        (r"(?<![^ ])/[sj]\b", ",jk"),
        (r"[!.]*+\?[!.?]*+|[!.]++", lambda match: "?" if "?" in match[0] else "."),
        (r"(?<!<mark>)、|、(?! ?<mark>)|(?<=<seat>)、(?=<label>)", ","),
        (r"[^\w\s,.?、=\ue000-\ue600]+|[\u1101\u1103-\u11ff]+", ","),  # Emoji, and ㅋㅋ.
        (r"\s\s+", " "),
    )
]
_SPACES = re.compile(r"\s\s+")
_TIDY = re.compile(r"[ ,]*+([.?])[ ,]*+|[ ]*+(,)[ ,]*+")
# A comma between two of a kind may join a list or end a clause: the rules decide.
_LISTED = pattern(r"(?<=<seat>),(?=<seat>)|(?<=<role>),(?=<role>)|(?<=<card>),(?=<card>)")


def punctuated(marked: str) -> str:
    """The text with plain stops, and with whatever stands in quotation marks muted."""
    for punctuation, new in _PUNCTUATION:
        marked = punctuation.sub(new, marked)
    return _TIDY.sub(_first_stop, marked).strip(" ,")


def tell(listener: Listener, text: str, languages: list[Patterns]) -> None:
    """Give the listener each phrase of a punctuated text."""
    text = _asserted(text, languages)
    found = list(_CLAUSE.finditer(text))
    clauses = [match[0] for match in found]
    # Speech repeats itself, and matching is the slow step.
    phrases = {clause: list(_phrases(clause, languages)) for clause in set(clauses)}
    for index, match in enumerate(found):
        listener.next_clause(opens_sentence=text[match.start() - 1 : match.start()] != ",")
        said = phrases[match[0]]
        around = clauses[max(index - 1, 0) : index + 2]
        hedged = any(phrase.meaning for phrase in said) and _is_hedged(match[0], languages, around)
        for phrase in said:
            listener.take(phrase._replace(hedged=hedged))


def _asserted(text: str, languages: list[Patterns]) -> str:
    """The text in clauses, less whatever is asked, supposed, reported or denied."""
    for language in languages:
        for words, new in language.rewrites:
            text = words.sub(new, text)
    text = _TIDY.sub(_first_stop, _SPACES.sub(" ", text))
    for language in languages:
        for words in language.unsaid:
            text = words.sub(_mute, text)
    return _LISTED.sub(";", text)


def _first_stop(match: re.Match[str]) -> str:
    return match[1] or match[2]


def _mute(match: re.Match[str]) -> str:
    """Mute a match but keep the seats that it names, since a later "he" may mean them."""
    return marks.MUTED.join(["", *map(marks.named, marks.seats_in(match[0])), ""])


def _phrases(clause: str, languages: list[Patterns]) -> Iterator[Phrase]:
    spoken = [language for language in languages if language.letters.search(clause)]
    if not spoken and marks.any_in(clause):
        spoken = languages
    rest = clause.strip()
    for _ in range(_MOST_PHRASES):
        if not rest:
            return
        found = [(match, said) for said in spoken if (match := said.rules.search(rest))]
        if not found:
            yield Phrase(None, rest)
            return
        match, language = min(found, key=lambda pair: (pair[0].start(), -pair[0].end()))
        if match.start():
            yield Phrase(None, rest[: match.start()])
        yield Phrase(
            language.meanings[(match.lastindex or 0) - 1],
            match[0],
            denied=bool(language.denial.search(match[0])),
            both=bool(language.both.search(match[0])),
            own_check=bool(language.own_check.search(match[0])),
            personal=bool(language.me.search(match[0])),
        )
        rest = rest[match.end() :].lstrip(" ;、")


def _is_hedged(clause: str, languages: list[Patterns], around: list[str]) -> bool:
    """Whether a hedge is in the clause, or stands alone beside it: "Sam's a wolf, I think"."""
    return any(
        language.hedge.search(clause) or any(map(language.hedge.fullmatch, around))
        for language in languages
    )
