"""Takes a message through each step, from the text as typed to statements and cues."""

from collections.abc import Sequence
from typing import NamedTuple

from wolfmoot.rules.core.cues import Conversation, Cue
from wolfmoot.rules.core.statements import Statement
from wolfmoot.talk import clauses, cues, english
from wolfmoot.talk.dialogue import Dialogue
from wolfmoot.talk.grammar import Patterns
from wolfmoot.talk.listener import Listener
from wolfmoot.talk.markup import own_words
from wolfmoot.talk.questions import questions
from wolfmoot.talk.references import mark_references, spoken_in, table_of
from wolfmoot.talk.spelling import normalise
from wolfmoot.talk.wordlike import used_as_words

_LISTENED_TO = 4000


class Heard(NamedTuple):
    statements: tuple[Statement, ...] = ()
    cues: tuple[Cue, ...] = ()


def hear(text: str, *, speaker: int, names: Sequence[str]) -> tuple[Statement, ...]:
    """The statements in a message, in the order said and without repeats.

    `names` are the players' names in seat order, and `speaker` is a seat, from 1. Only the first
    4,000 characters are listened to.
    """
    text, languages = _prepared(text, speaker, names)
    return _told(text, Dialogue(speaker, len(names), languages, Conversation())).statements()


def listen(text: str, speaker: int, names: Sequence[str], conversation: Conversation) -> Heard:
    """The statements and the cues in a message at the table, given the talk before it."""
    text, languages = _prepared(text, speaker, names)
    return _heard(text, Dialogue(speaker, len(names), languages, conversation))


def listen_in_den(text: str, speaker: int, names: Sequence[str]) -> tuple[Cue, ...]:
    """Whom a wolf's message in the den would attack, and whom it would spare."""
    text, languages = _prepared(text, speaker, names)
    dialogue = Dialogue(speaker, len(names), languages, Conversation())
    return tuple(dict.fromkeys(cues.in_den(text, dialogue)))


def _prepared(text: str, speaker: int, names: Sequence[str]) -> tuple[str, list[Patterns]]:
    # Normalising can lengthen a text many times over, so it is cut again.
    text = normalise(own_words(text[:_LISTENED_TO], names))[: 2 * _LISTENED_TO]
    table = table_of(tuple(names))

    def meaning(words: str, among: tuple[str, ...]) -> set[Statement | Cue]:
        marked, languages = _marked(words, among, set())
        heard = _heard(marked, Dialogue(speaker, len(among), languages, Conversation()))
        return {*heard.statements, *heard.cues}

    return _marked(text, table, used_as_words(text, table, meaning))


def _marked(
    text: str, table: tuple[str, ...], words: set[tuple[int, str]]
) -> tuple[str, list[Patterns]]:
    marked = mark_references(text, table, words)
    # Names and roles say little about the language, unless they are all there is.
    languages = spoken_in(marked) or spoken_in(text) or [english.GRAMMAR.patterns]
    return clauses.punctuated(marked), languages


def _told(text: str, dialogue: Dialogue) -> Listener:
    listener = Listener(dialogue.speaker, dialogue.size)
    clauses.tell(listener, dialogue.spelt_out(text), dialogue.languages)
    return listener


def _heard(text: str, dialogue: Dialogue) -> Heard:
    listener = _told(text, dialogue)
    found = (*listener.cues(), *cues.circle(text, dialogue), *questions(text, dialogue))
    return Heard(listener.statements(), tuple(dict.fromkeys(found)))
