"""The ending says how each player died."""

import pytest

from tests.rules.classic.village import Village
from wolfmoot.languages import LANGUAGES
from wolfmoot.model.message import plain
from wolfmoot.wording import events
from wolfmoot.wording.translator import Translator


@pytest.fixture
def ending():
    """That of a game in which people die in every way."""
    game = Village("white_wolf_king werewolf werewolf witch knight hunter seer" + " villager" * 5)
    game.night(kill="8", potion="9")
    game.last_words()
    game.answer(1, "explode", "6")
    game.answer(6, "shoot", "2")
    game.night(kill="10")
    game.answer(5, "duel", "11")
    game.day(exile=3)
    return game.told("ended")[0]


def test_each_death_has_its_day_and_its_cause(ending):
    assert [(death.seat, death.day, death.cause) for death in ending.deaths] == [
        (8, 1, "attack"),
        (9, 1, "poison"),
        (1, 1, "self-destruct"),
        (6, 1, "taken"),
        (2, 1, "shot"),
        (10, 2, "attack"),
        (5, 2, "duel"),
        (3, 2, "exile"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_words_of_its_own(ending, language):
    lines = map(plain, Translator(language).lines(*events.who_was_who(ending)))
    causes = [line.replace("（", "(").partition("(")[2] for line in lines if "💀" in line]
    assert len(set(filter(None, causes))) == len(ending.dead) == 8
