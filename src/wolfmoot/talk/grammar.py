r"""The grammar that each language supplies to the parser, and the notation of its patterns.

`terms` names its groups of words, `rewrites` and `sentences` list what can be said with them,
`cues` what can be asked, and `__init__` has its words for seats, cards and verdicts.

Patterns are regular expressions over a message in which every reference has become a mark and
apostrophes are gone, with three conveniences:

- `<name>` is one of the language's own `terms`, a class of marks from `marks.CLASSES`, or one
  role, as `<seer>`. `<checker>` is any of `facts.SEERS`. A rewrite's replacement may use a
  single mark in the same way.
- A space matches one space or none. Write `\s` to require one.
- `^` is the start of a clause, or the end of the rule that matched just before.

A repeat is either bounded, or runs to the end of its clause and cannot fail or starts only at a
clause's head. That keeps time linear.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from wolfmoot.rules.facts import SEERS
from wolfmoot.talk import marks


class Meaning(Enum):
    """What a rule's match says. Who and what it says it of are the marks inside the match."""

    CLAIM = auto()  # I am the seer
    OPENING = auto()  # 跳預言家: a claim with no "I", so only where it opens a message
    DESCRIBE = auto()  # Sam is a wolf
    PRONOUN = auto()  # he is a wolf
    RESULT = auto()  # (checked Sam:) wolf
    UNNAMED = auto()  # got the wolf: a result if one is awaited, and otherwise a claim
    LIKEWISE = auto()  # so is Ada
    SUSPECT = auto()  # vote Sam
    TRUST = auto()  # I believe Sam
    CHECK = auto()  # I checked Sam
    INSPECT = auto()  # 我通了3號: a check that shows the exact role
    LOOK = auto()  # I looked at Sam's card
    WAKE = auto()  # I looked at my own card
    NOW = auto()  # now I am the seer
    UNMOVED = auto()  # my card is the same
    ROB = auto()
    SWAP = auto()
    DRINK = auto()
    SHIELD = auto()
    PROTECT = auto()  # I protected Sam: a shield, unless Classic's guard or witch says it
    PARTNER = auto()  # Sam is the other mason
    OTHER = auto()  # Sam is the other one: a partner, if a mason says it
    BOTH = auto()  # Sam and I are masons
    COPY = auto()  # I copied Sam
    GIVE = auto()  # I gave it to Sam
    KEEP = auto()  # I kept that card
    UP = auto()  # I moved the cards up
    DOWN = auto()
    PLAN = auto()  # badge plan: Sam, then Ada
    ORDER = auto()  # first Sam, then Ada: a badge plan, if a seer says it
    JOKE = auto()  # just kidding
    UNSAY = auto()  # not really: a joke, if the clause before made a statement
    WITHDRAW = auto()  # I'm not really the seer


_SHARED = marks.CLASSES | {
    # While muting, "," ends a clause, "." a sentence and "?" a question.
    "head": r"(?<![^,.?])",
    "clause": r"[^,.?]*+",
    "inside": r"[^,.?]",
    "close": r"(?![^,.?])",
}

UNNAMED_YET = r"^((?:(?:(?!<seat>|<third>).){0,60}[,.])?)"
"""For a rewrite: the start of a message as far as a clause's head, if it speaks of nobody else."""
OF_ANOTHER = (
    r"<head>(?=<inside>*?<somebody>|(?!<inside>*?(?:<seat>|<own_role>))<inside>*?<friend>)"
    r"(?!<inside>*?<guilt>)<clause>[,.?](?:(?!<inside>*?<guilt>)<plain>{1,24}+[,.?]){0,2}"
)
"""For a rewrite: a clause about someone unnamed and unaccused, whom "it's Sam" would then name."""


@dataclass(frozen=True)
class Grammar:
    script: str
    """Matches a letter of the language. Without one in the message, the grammar is not tried."""

    # These five are matched against the words as typed, and need no marks.
    seat: str
    """A seat by its number, which is the one group that matches."""
    number: str
    """Numbers that may stand for seats."""
    centre: str
    positions: Sequence[str]
    """Each centre card, in a message that speaks of the centre."""
    ordinary: Sequence[str]
    """Phrases in which a word for a role names none: "what a nightmare", or 攝夢 as a verb."""

    verdicts: Mapping[str, str]
    """The words for each of `marks.VERDICTS`."""
    terms: Mapping[str, str]
    """Named groups of words, which a pattern uses as `<name>`.

    Every language has `me`, `denial`, `hedge`, `both` (two cards alike), `own_check` (a result
    or plan that is the speaker's own) and `small` (words too common to be taken for a player of
    that name).
    """
    rewrites: Sequence[tuple[str, str]]
    """Replacements that drop idle words and put a comma wherever a clause ends."""
    unsaid: Sequence[str]
    """What the speaker does not assert: questions, suppositions, reports and denials."""
    rules: Sequence[tuple[Meaning, str]]
    """Patterns and their meanings. The leftmost match wins, and in a tie the one listed first."""
    cues: Mapping[str, str]
    """What `dialogue`, `questions` and `cues` look for, by name, in the text before any rewrite.

    english/cues.py says what each is for.
    """
    answers: tuple[str, str, str]
    """What replaces a match of the cues `own_seat`, `bare_role` and `bare_seat`."""

    def sources(self) -> Iterator[str]:
        yield from (self.seat, self.centre, *self.positions, *self.verdicts.values())
        yield from (*self.terms.values(), *self.unsaid, *self.cues.values())
        yield from (pattern for pattern, _ in self.rewrites)
        yield from (pattern for _, pattern in self.rules)

    def compile(self, pattern: str) -> re.Pattern[str]:
        return re.compile(self.expand(pattern).replace(" ", " ?+"))

    def expand(self, pattern: str) -> str:
        def term(match: re.Match[str]) -> str:
            name = match[1]
            if name in self.terms:
                return f"(?:{self.expand(self.terms[name])})"
            if name == "checker":
                return f"[{''.join(map(marks.of_role, sorted(SEERS)))}]"
            return _SHARED.get(name) or marks.of_role(name)

        return re.sub(r"<([a-z_]+)>", term, pattern)

    @cached_property
    def letters(self) -> re.Pattern[str]:
        return re.compile(self.script)

    @cached_property
    def patterns(self) -> "Patterns":
        return Patterns(self)


class Patterns:
    """A grammar's compiled patterns.

    Compiling is slow, so it waits for the language's first use.
    """

    def __init__(self, grammar: Grammar) -> None:
        build = grammar.compile
        self.seat = build(grammar.seat)
        self.number = build(grammar.number)
        self.centre = build(grammar.centre)
        self.positions = [build(position) for position in grammar.positions]
        self.ordinary = build("|".join(grammar.ordinary))
        self.verdicts = {mark: build(words) for mark, words in grammar.verdicts.items()}
        self.letters = grammar.letters
        self.me, self.denial, self.hedge, self.both, self.own_check, self.small = (
            build(f"<{name}>") for name in ("me", "denial", "hedge", "both", "own_check", "small")
        )
        self.rewrites = [(build(old), grammar.expand(new)) for old, new in grammar.rewrites]
        self.i_say, self.i_am, self.i_suspect = map(grammar.expand, grammar.answers)
        self.cues = {name: build(pattern) for name, pattern in grammar.cues.items()}
        self.unsaid = [build(pattern) for pattern in grammar.unsaid]
        # An empty group closes each rule, so that `lastindex` tells which one matched.
        rules = "|".join(f"(?:{pattern})()" for _, pattern in grammar.rules)
        self.rules = build(f"(?<![a-z])(?:{rules})")
        self.meanings = [meaning for meaning, _ in grammar.rules]
