"""The night as a whole: its stages, its order, and the story told of it."""

import random
from collections import Counter

import pytest

from tests.rules.one_night.telling import asked, deal, ending, is_morning, shown, story, told
from wolfmoot import Game
from wolfmoot.languages import LANGUAGES
from wolfmoot.rules.one_night import ONE_NIGHT
from wolfmoot.wording.events import tell
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator

BOX = [id for id, role in ONE_NIGHT.roles.items() for _ in range(role.most)]


def test_a_whole_night_answered_backwards_is_told_in_order():
    game = deal(
        "insomniac drunk troublemaker robber seer mason minion werewolf doppelganger sentinel",
        "tanner hunter werewolf",
    )
    assert asked(game) == {(10, "shield")}
    game.answer(10, "shield", "6")
    assert asked(game) == {(9, "copy")}
    game.answer(9, "copy", "5")
    game.answer(9, "see", "c1", "c2")
    assert asked(game) == {(2, "drink"), (3, "swap"), (4, "rob"), (5, "see"), (8, "peek")}
    game.answer(2, "drink", "c1")
    game.answer(3, "swap", "1", "4")
    game.answer(4, "rob", "8")
    game.answer(5, "see", "8")
    game.answer(8, "peek", "c1")
    assert shown(game) == {
        1: [("1", "werewolf")],
        4: [("4", "werewolf")],
        5: [("8", "werewolf")],
        7: [("8", "werewolf")],
        8: [("c1", "tanner")],
        9: [("5", "seer"), ("c1", "tanner"), ("c2", "hunter")],
    }
    assert story(game) == [
        "shield-placed 10 6",
        "role-copied 9 5 seer",
        "centre-looked 9 c1 seer tanner",
        "centre-looked 9 c2 seer hunter",
        "wolf-alone 8",
        "centre-looked 8 c1 werewolf tanner",
        "minion-met 7 8",
        "mason-alone 6",
        "card-looked 5 8 seer werewolf",
        "card-robbed 4 8 robber werewolf",
        "cards-swapped 3 1 4 insomniac werewolf",
        "centre-taken 2 c1 drunk tanner",
        "own-card-looked 1 werewolf",
    ]
    assert ending(game).dealt[10:] == ("tanner", "hunter", "werewolf")
    assert ending(game).faces[10:] == ("drunk", "hunter", "werewolf")
    assert ending(game).roles[:4] == ("werewolf", "tanner", "troublemaker", "insomniac")


def test_the_order_of_waking_is_told_from_the_deck_and_not_the_deal():
    game = deal("robber villager hunter", "seer mystic_wolf sentinel")
    order = ("sentinel", "werewolf", "mystic_wolf", "seer", "robber")
    assert told(game, 2, "wake_order")[0].roles == order


def random_cards(seed):
    draw = random.Random(seed)
    cards = draw.sample(BOX, draw.randint(6, 13))
    if "werewolf" not in cards:
        cards[draw.randrange(len(cards))] = "werewolf"
    return cards


def play_night(seed, order, seen=None):
    """What each prompt is answered with, if at all, depends on `seed`; who is first, on `order`."""
    game = Game("one-night", deal=random_cards(seed), seed=seed, options={"boxed": seed % 3 == 0})
    pick = random.Random(order).choice
    while not is_morning(game):
        willing = []
        for prompt in game.prompts:
            draw = random.Random(f"{seed} {prompt.seat} {prompt.topic}")
            if draw.random() < 0.85:
                willing.append((prompt.seat, prompt.kind, *draw.choice(prompt.answers)))
        if seen is not None:
            seen.update(game.prompts)
        if willing:
            game.answer(*pick(willing))
        else:
            game.expire()
    return game


def everything_told(game):
    seats = range(1, len(ending(game).roles) + 1)
    return [Counter(map(repr, game.view(seat).events)) for seat in seats]


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_the_order_of_answering_changes_neither_the_outcome_nor_what_anyone_is_told(first):
    for seed in range(first, first + 50):
        one, *others = (everything_told(play_night(seed, order)) for order in range(3))
        assert others == [one, one], seed


def test_a_look_shown_at_once_is_what_the_order_of_the_night_would_show():
    looks = 0
    for seed in range(200):
        game = play_night(seed, seed)
        for deed in ending(game).log:
            if deed.act in ("card-looked", "centre-looked", "role-copied", "card-robbed"):
                place = deed.places[0 if deed.act == "card-robbed" else 1]
                assert (place, deed.roles[-1]) in game.view(int(deed.places[0])).shown, seed
                looks += 1
        assert sorted(ending(game).faces) == sorted(ending(game).dealt)
    assert looks > 300


def test_a_sleeper_hears_nothing_of_the_night_but_shields_and_revealed_cards():
    public = {"started", "dealt", "nightfall", "wake_order", "discussion_opened"}
    heard = set()
    for seed in range(100):
        game = play_night(seed, seed)
        for view in map(game.view, game.alive):
            if view.role in ("villager", "hunter", "tanner", "bodyguard", "dream_wolf"):
                heard |= {event.kind for event in view.events}
    assert heard == {*public, "shielded", "card_revealed"}


def test_every_night_can_be_put_into_every_language():
    prompts, phrases = set(), set()
    for seed in range(100):
        game = play_night(seed, seed, prompts)
        ending(game)
        events = {repr(e): e for seat in game.result.roles for e in game.view(seat).events}
        phrases.update(phrase for e in events.values() for phrase in tell(e, "one-night"))
    for prompt in prompts:
        phrases |= {Phrase(f"ask-{prompt.topic}"), Phrase(f"ask-{prompt.topic}.title")}
    for language in LANGUAGES:
        assert all("**" not in Translator(language).text(phrase) for phrase in phrases)
