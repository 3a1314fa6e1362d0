"""The chat surfaces know no game, so a new role or step never touches them."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from wolfmoot import surfaces
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.rules.games import GAMES

# The product's name and its slash command, and the message model's names for a card's colour.
ALLOWED = re.compile(r"/werewolf|games of Werewolf|Play Werewolf|^night$")


@cache
def game_words():
    ids = {id for rules in GAMES.values() for id in (rules.name, *rules.roles)}
    english = catalogue("en")
    steps = {key.partition("-")[2] for kind in ("phase-", "ask-") for key in english.names(kind)}
    names = {
        catalogue(code).text(key)
        for code in LANGUAGES
        for key in english.names("role-")
        if key != "role-count"
    }
    return {_spaced(word) for word in ids | names}, {_spaced(step) for step in steps}


def _spaced(text):
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]", " ", text).lower().split())


def named_in(source):
    """Roles anywhere in the code, and steps as whole strings, since "check" is also a verb."""
    roles, steps = game_words()
    found = set()
    for node in ast.walk(ast.parse(source)):
        for name, value in ast.iter_fields(node):
            if isinstance(value, str):
                words = _spaced(ALLOWED.sub("", value))
                found |= {role for role in roles if f" {role} " in f" {words} "}
                found |= {words} & steps if name == "value" else set()
    return found


@pytest.mark.parametrize("surface", ["slack", "discord"])
def test_a_chat_surface_names_no_role_and_no_phase(surface):
    files = list((Path(surfaces.__file__).parent / surface).glob("*.py"))
    assert files
    assert {f.name: found for f in files if (found := named_in(f.read_text("utf-8")))} == {}


@pytest.mark.parametrize(
    ("source", "word"),
    [
        ("if role == 'wolf_king': pass", "wolf king"),
        ("def ask_seer(): pass", "seer"),
        ("class WitchPrompt: pass", "witch"),
        ("label = '예언자'", "예언자"),
        ("if phase == 'last-words': pass", "last words"),
    ],
)
def test_a_planted_name_is_found(source, word):
    assert word in named_in(source)
