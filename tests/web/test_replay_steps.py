"""The steps of games played at random, with any deck and settings."""

import random
from functools import cache

import pytest
from msgspec import json

from tests.rules.random_play import draw_table
from wolfmoot.model.person import WEB, Channel
from wolfmoot.model.replay import ALL_SEEING, Replay, Suspicions
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.core import engine
from wolfmoot.rules.games import GAMES
from wolfmoot.views.replay.record import Record
from wolfmoot.views.replay.steps import replay
from wolfmoot.wording import events
from wolfmoot.wording.translator import Translator

SEEDS = {"classic": 12, "one-night": 70}


@cache
def games(game):
    """Each one's record and replay."""
    records = [played(game, random.Random(seed)) for seed in range(SEEDS[game])]
    return [(record, replayed(record)) for record in records]


def replayed(record):
    return json.decode(b"".join(replay(record, Suspicions(), "en")[1]), type=Replay)


def played(game, rng):
    outcome = engine.start(GAMES[game], **draw_table(GAMES[game], rng), now=0)
    journal, now = list(outcome.told), 0
    while not (state := outcome.state).ending:
        waiting = [q.prompt(seat) for q in state.questions if q.deadline for seat in q.waiting]
        if waiting and rng.random() < 0.9:
            prompt = rng.choice(waiting)
            holds_fire = prompt.kind == "shoot" and rng.random() < 0.5
            answer = ("pass",) if holds_fire else rng.choice(prompt.answers)
            move = engine.Choose(prompt.seat, prompt.id, answer)
        else:
            move, now = engine.Tick(), state.due
        outcome = engine.step(state, move, now)
        journal += outcome.told
    players = tuple(Player(f"P{seat}", bot=True) for seat in state.seats)
    return Record.of(Table("code", Channel(WEB, "", ""), game, "en", None, players, now), journal)


def secret(replay):
    return [step for step in replay.steps if step.viewers == (ALL_SEEING,)]


@pytest.mark.parametrize("game", GAMES)
def test_every_secret_action_is_shown_once_and_in_order(game):
    for record, shown in games(game):
        log = Translator("en", record.table.players).lines(*map(events.deed, record.ending.log))
        assert tuple(line for step in secret(shown) for line in step.item.lines) == log
        assert shown.tables[shown.steps[-1].table].stage == "over"


def test_a_shot_is_held_by_day_and_once_the_shooter_is_dead():
    records = (played("classic", random.Random(seed)) for seed in range(300))
    record, deed = next((r, d) for r in records for d in r.ending.log if d.act == "hold-fire")
    shown = replayed(record)

    lines = Translator("en", record.table.players).lines(events.deed(deed))
    (step,) = (step for step in secret(shown) if step.item.lines == lines)
    assert step.chapter == f"Day {deed.day}"
    assert shown.tables[step.table].seats[int(deed.places[0]) - 1].dead


def test_the_cards_are_followed_to_where_they_really_ended():
    acts = set()
    for record, shown in games("one-night"):
        assert tuple(card.face for card in shown.steps[0].cards) == record.ending.dealt
        assert tuple(card.face for card in shown.steps[-1].cards) == record.ending.faces
        acts |= {deed.act for deed in record.ending.log}
    assert {"card-robbed", "cards-swapped", "centre-given", "centre-taken", "card-shifted"} <= acts
