"""Plays any game with random lawful decks and settings, and inputs both lawful and not."""

import random
from collections import Counter

from msgspec.json import encode

from tests.rules import classic_invariants
from wolfmoot.rules.codec import load_state, load_told
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.events import Warned
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.statements import Claim, Good, Suspect, Wolf
from wolfmoot.rules.core.types import Refused

MOST_INPUTS = 5_000
WORDS = ("pass", "done", "yes", "save", "up", "c1", "c2", "c4", "0", "1", "2", "3", "13", "", "²")


def draw_table(rules, rng):
    """The arguments of `engine.start` for a lawful game."""
    options = {s.name: _draw_value(s, rng) for s in rules.settings if rng.random() < 0.5}
    resolved = rules.resolve(options)
    players = rng.choice(rules.seats(resolved))
    usual = rng.random() < 0.3
    deal = list(rules.deck(players, resolved) if usual else _deck(rules, players, resolved, rng))
    rng.shuffle(deal)
    return {
        "deal": deal,
        "options": options,
        "seed": str(rng.getrandbits(64)),
        "people": rng.sample(range(1, players + 1), rng.randint(0, players)),
        "time_scale": rng.choice((1, 1, 0.01, 3)),
    }


def _draw_value(setting, rng):
    if isinstance(setting.default, bool):
        return rng.random() < 0.7
    if isinstance(setting.default, int):
        return rng.choice((5, 30, 31, 90, 86_400))
    # Leaning to the default keeps named boards, which fix the number of players, from taking over.
    return rng.choice((setting.default, *setting.choices))


def _deck(rules, players, options, rng):
    box = [role.id for role in rules.roles.values() for _ in range(min(role.most, 4))]
    while True:
        deck = rng.sample(box, players + rules.centre)
        try:
            rules.check_deck(deck, players, options)
        except Refused:
            continue
        return deck


def draw_input(state, questions, now, rng):
    """An input that touches only these questions, and the time at which it comes."""
    roll = rng.random()
    if state.paused_at is not None and roll < 0.6:
        return engine.Resume(), now + rng.uniform(0, 500)
    if roll < 0.72 and (answer := _draw_answer(state, questions, rng)):
        return answer, now
    if roll < 0.86:
        return engine.Tick(), max(now, state.due or now) + rng.choice((0, 0, 0.5, 100))
    if roll < 0.88:
        return engine.Tick(), now + rng.uniform(0, 20) * state.time_scale
    if roll < 0.91:
        return engine.CallVote(), now
    if roll < 0.925 and (ready := state.discussion) and ready.answers:
        return engine.TakeBack(rng.choice(sorted(ready.answers)), ready.id), now
    return _draw_oddity(state, questions, rng), now


def _draw_answer(state, questions, rng):
    # Offers are mostly ignored, or few games would ever reach a vote.
    wanted = [q for q in questions if q.deadline is not None or rng.random() < 0.05]
    if not wanted:
        return None
    question = rng.choice(wanted)
    seats = question.seats if rng.random() < 0.1 else question.waiting
    prompt = question.prompt(rng.choice(seats)) if seats else None
    if prompt is None:
        return None
    # Crowding on to the first few answers makes for clear votes as well as ties.
    answers = prompt.answers[:3] if rng.random() < 0.3 else prompt.answers
    return engine.Choose(prompt.seat, prompt.id, rng.choice(answers))


def _draw_oddity(state, questions, rng):
    seat, other = rng.choice(state.seats), rng.choice(state.seats)
    id = rng.choice([*(question.id for question in questions), "stale"])
    junk = tuple(rng.sample(WORDS, rng.choice((0, 1, 1, 1, 2, 3))))
    said = rng.choice(
        (Claim(rng.choice(sorted(state.deal))), Wolf(other), Good(other), Suspect(other))
    )
    return rng.choice(
        (
            engine.Choose(seat, id, junk),
            engine.Choose(seat, id, (str(other),)),
            engine.Choose(rng.choice((0, 99)), id, ("pass",)),
            engine.Say(seat, (said,)),
            engine.Say(seat, ()),
            engine.SkipSpeech(),
            engine.Extend(),
            engine.TakeBack(seat, id),
            engine.Pause(),
            engine.Resume(),
            engine.GiveBack(rng.uniform(0, 50)),
            engine.RestartClock(id),
        )
    )


class Audit:
    """Holds a game to the invariants, one outcome after another."""

    def __init__(self):
        self.state = None
        self.scene = Scene()
        self.told = []
        self.asked = []
        self.inputs = Counter()
        self.accepted = set()
        self._closed = set()
        self._to_warn, self._warned = set(), set()

    def check(self, outcome):
        """Returns the state as storage gives it back."""
        self.state = state = outcome.state
        loaded = load_state(encode(state))
        assert loaded == state, "the state changed in storage"
        for told in outcome.told:
            self._check_told(told, state)
        self._check_questions(state, outcome.closed)
        self._check_warnings(outcome)
        if state.game == "classic":
            classic_invariants.check(state, outcome.told)
        assert set(self.scene.dead) == set(state.dead), "the table is wrong about who is dead"
        assert len(set(state.dead)) == len(state.dead), "someone died twice"
        assert self.scene.dark == bool(state.step and state.step.dark), "night and day are confused"
        if state.ending:
            assert not state.questions and state.due is None, "a finished game still waits"
        elif state.paused_at is None:
            assert state.due is not None, "a running game is never due"
        return loaded

    def _check_told(self, told, state):
        assert load_told(encode(told)) == told, "an event changed in storage"
        self.told.append(told)
        if told.where == "table":
            told.event.mark(self.scene)
        elif told.where == "den":
            assert set(told.seats) <= set(state.den), "the den was overheard"
        else:
            assert len(told.seats) == 1, "a private event has several hearers"

    def _check_questions(self, state, closed):
        self.asked += closed
        self._closed.update(question.id for question in closed)
        ids = {question.id for question in state.questions}
        assert len(ids) == len(state.questions), "two questions share an id"
        assert self._closed.isdisjoint(ids), "an old button works again"
        assert all(q.seats and q.open_choices for q in state.questions), "a question has no answer"
        if discussion := state.discussion:
            assert discussion.seats == state.alive, "the discussion is not among the living"
            assert discussion.waiting, "a discussion goes on though everyone is ready"

    def _check_warnings(self, outcome):
        for question in outcome.state.questions:
            if question.remind is not None:
                assert question.id not in self._warned, "a step is to be warned of twice"
                self._to_warn.add(question.id)
            elif question.id in self._to_warn:
                self._warned.add(question.id)
        for told in outcome.told:
            if isinstance(told.event, Warned):
                assert set(told.event.seats) <= set(outcome.state.people), "a computer is warned"


def play_randomly(rules, seed):
    """Play one game to its end, going on from the stored state at every step."""
    rng = random.Random(f"{rules.name}/{seed}")
    audit, now = Audit(), 0.0
    state = audit.check(engine.start(rules, now=now, **draw_table(rules, rng)))
    for _ in range(MOST_INPUTS):
        input, now = draw_input(state, state.questions, now, rng)
        try:
            outcome = engine.step(state, input, now)
        except Refused as refused:
            outcome = None
            audit.inputs[refused.reason] += 1
        assert state == audit.state, "an input changed the state that it was given"
        if outcome is None:
            continue
        audit.inputs["accepted"] += 1
        audit.accepted.add(type(input))
        state = audit.check(outcome)
        if state.ending:
            return audit
        overdue = isinstance(input, engine.Tick) and state.due is not None and state.due < now
        assert not overdue, "time has passed and nothing came of it"
    raise AssertionError(f"the game had not ended after {MOST_INPUTS} inputs")
