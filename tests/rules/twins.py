"""Plays two games side by side that differ only in what one seat, the watcher, may not know.

Other seats hold other cards and act otherwise in secret; all that is public is done to both. After
each move the watcher must find the games alike, until an event that the rules mean to tell it
something (one of `DISCLOSURES`) tells the two apart. Any other difference is a leak.
"""

import random
from itertools import zip_longest
from typing import NamedTuple

from tests.rules.random_play import MOST_INPUTS, draw_input, draw_table
from wolfmoot.players import Situation, take_turn
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.death import Hush
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.events import VoteClosed
from wolfmoot.rules.core.settings import BOT_LEVEL, NIGHT
from wolfmoot.rules.core.types import PASS, Refused
from wolfmoot.rules.core.view import History
from wolfmoot.wording.events import tell
from wolfmoot.wording.prompts import ask, progress
from wolfmoot.wording.translator import Translator

EVERYONE = None
_ROLES = CLASSIC.roles.values()
_PACK = [role.id for role in _ROLES if role.side == "wolf"]
_SHOOTERS = [role.id for role in _ROLES if role.could_shoot(CLASSIC.roles)]
_LOOKERS = ("seer", "apprentice_seer", "witch", "investigator", "revealer", "mystic_wolf")


def _tags(events):
    return [event.__struct_config__.tag for event in events]


# The events that may depend on a secret, and the roles that may be told them.
DISCLOSURES = {
    "classic": {
        **{
            tag: [other.id for other in _ROLES if tag in _tags(other.learns)]
            for role in _ROLES
            for tag in _tags(role.learns)
        },
        **{tag: EVERYONE for role in _ROLES for tag in _tags(role.tells)},
        **dict.fromkeys(("dawned", "followed", "unmasked", "shot_fired"), EVERYONE),
        **dict.fromkeys(("exploded", "ended"), EVERYONE),
        **dict.fromkeys(("pack_met", "packmate"), _PACK),
        "disarmed": _SHOOTERS,
    },
    "one-night": {
        **dict.fromkeys(("shielded", "card_revealed", "executed", "hunter_fired"), EVERYONE),
        **dict.fromkeys(("bodyguarded", "ended"), EVERYONE),
        "role_copied": ("doppelganger",),
        "wolves_seen": ("doppelganger", "werewolf", "mystic_wolf"),
        "masters_seen": ("doppelganger", "minion"),
        "masons_seen": ("doppelganger", "mason"),
        "card_seen": ("doppelganger", *_LOOKERS),
        "centre_seen": ("doppelganger", "werewolf", *_LOOKERS),
        "card_robbed": ("doppelganger", "robber"),
        "own_card_seen": ("doppelganger", "insomniac"),
    },
}


class Leak(AssertionError):
    pass


class Stretch(NamedTuple):
    """How far two games were found alike."""

    moves: int
    day: int
    parted_by: str
    kinds: set[str]
    """The kinds of event that were compared."""
    moved: set[str]
    """The roles that sat elsewhere in the second game."""


class _Parted(Exception):
    """The games have lawfully been told apart."""


class _World:
    def __init__(self, rules, table):
        self.state, told, _ = engine.start(rules, now=0, **table)
        self.history = History(told)

    def step(self, input, now):
        """Returns why the input was refused, if it was."""
        try:
            self.state, told, _ = engine.step(self.state, input, now)
        except Refused as refused:
            return refused.reason, refused.details
        self.history.extend(told)
        return None

    def hidden_question(self, watcher):
        """One that another seat must answer in secret. By kind, so that both games pair up."""
        secret = (q for q in self.state.questions if q.where != "table" and q.deadline is not None)
        open_to_others = (q for q in secret if set(q.waiting) - {watcher})
        return min(open_to_others, key=lambda q: (q.where != "den", q.kind), default=None)


class Twins:
    def __init__(self, rules, seed):
        self._rng = rng = random.Random(f"twins/{rules.name}/{seed}")
        # Each role in turn is dealt, and is the first to be moved.
        self._featured = list(rules.roles)[seed % len(rules.roles)]
        while self._featured not in (table := draw_table(rules, rng))["deal"]:
            pass
        self._disclosures = DISCLOSURES[rules.name]
        self._watcher = rng.randint(1, len(table["deal"]) - rules.centre)
        first = _World(rules, table)
        self._worlds = first, _World(rules, {**table, "deal": self._redeal(first.state)})
        self._translator = Translator(rng.choice(("en", "zh-TW", "ko")))
        self._role = table["deal"][self._watcher - 1]
        self._now = 0.0
        self._compared = 0
        self._kinds = set()

    def play(self):
        """Raises `Leak` if the watcher can tell the games apart when it should not."""
        for moves in range(MOST_INPUTS):
            self._act_in_secret()
            try:
                self._compare()
                self._act_in_public()
            except _Parted as parted:
                one, two = (world.state for world in self._worlds)
                moved = {a for a, b in zip(one.deal, two.deal, strict=True) if a != b}
                return Stretch(moves, one.day, str(parted), self._kinds, moved)
        raise AssertionError("the games did not end")

    def _redeal(self, state):
        known = state.den if self._watcher in state.den else [self._watcher]
        deal = list(state.deal)
        others = [at for at in range(len(deal)) if at + 1 not in known]
        featured = [at for at in others if deal[at] == self._featured]
        for swap in range(self._rng.choice((0, 1, 1, 1, 2))):
            one = self._rng.choice(featured if featured and not swap else others)
            two = self._rng.choice([at for at in others if deal[at] != deal[one]] or others)
            deal[one], deal[two] = deal[two], deal[one]
        return deal

    def _act_in_secret(self):
        """Others answer at once, since a slow player is allowed to show."""
        while any(asked := self._hidden_questions()):
            self._compare_hushes()
            for world, question, answer in zip(
                self._worlds, asked, self._answers(asked), strict=True
            ):
                for seat in question.waiting if question else ():
                    if seat != self._watcher:
                        choose = engine.Choose(seat, question.id, answer)
                        assert world.step(choose, self._now) is None

    def _hidden_questions(self):
        """One for each game, unless it is ahead in public and must let the other catch up."""
        behind = min(world.state.announced for world in self._worlds)
        return [
            world.hidden_question(self._watcher) if world.state.announced == behind else None
            for world in self._worlds
        ]

    def _compare_hushes(self):
        """In a masked hush the dead player can be as slow in one game as in the other."""
        one, two = (world.state for world in self._worlds)
        if (
            NIGHT.of(one.options) == "masked"
            and isinstance(one.step, Hush)
            and (one.step, one.announced) == (two.step, two.announced)
        ):
            deadlines = ([q.deadline for q in state.questions] for state in (one, two))
            _alike("waits for a shot", *deadlines)

    def _answers(self, asked):
        """Mostly those that keep the games alike in public for longer."""
        rng = self._rng
        lawful = [q.prompt(q.waiting[0]).answers if q else () for q in asked]
        free = [rng.choice(answers) if answers else None for answers in lawful]
        watched = any(q and self._watcher in q.seats for q in asked)
        if not watched and rng.random() < 0.08:
            return free
        shared = [answer for answer in lawful[0] if answer in lawful[1]]
        if shared and asked[0].topic == asked[1].topic:
            return [rng.choice(shared)] * 2
        return [
            (PASS,) if (PASS,) in answers else any_
            for answers, any_ in zip(lawful, free, strict=True)
        ]

    def _act_in_public(self):
        one, two = (world.state for world in self._worlds)
        shared = [q for q in one.questions if two.question(q.id)]
        input, self._now = draw_input(one, shared, self._now, self._rng)
        self._waver(input)
        refusals = [world.step(input, self._now) for world in self._worlds]
        _alike("refusals", *refusals)

    def _waver(self, input):
        """Before another seat casts a ballot in both games, it casts a different one in each."""
        if not isinstance(input, engine.Choose) or input.seat == self._watcher:
            return
        question = self._worlds[0].state.question(input.prompt)
        prompt = question and question.kind == "vote" and question.prompt(input.seat)
        if prompt and input.choices in prompt.answers:
            for world in self._worlds:
                ballot = self._rng.choice(prompt.answers)
                world.step(engine.Choose(input.seat, prompt.id, ballot), self._now)
            self._compare()

    def _compare(self):
        watcher, worlds = self._watcher, self._worlds
        views = [world.history.view(watcher, world.state.prompts(watcher)) for world in worlds]
        for pair in zip_longest(*(view.events[self._compared :] for view in views)):
            self._compare_events(pair)
        self._compared = len(views[0].events)
        _alike("views", *views)
        _alike("questions", *(self._questions_seen(world) for world in worlds))
        _alike("clocks", *(world.state.due for world in worlds))
        if worlds[0].state.ending:
            raise _Parted("ended")
        if views[0].prompts:
            bots = frozenset(worlds[0].state.seats)
            for level in BOT_LEVEL.choices:
                _alike(
                    "turns", *(take_turn(level, Situation(view, bots, "seed")) for view in views)
                )

    def _compare_events(self, pair):
        if pair[0] != pair[1]:
            for event in filter(None, pair):
                told_to = self._disclosures.get(event.kind, ())
                if told_to is EVERYONE or self._role in told_to:
                    raise _Parted(event.kind)
            if all(isinstance(event, VoteClosed) for event in pair):
                _alike("ballots", *(event.ballots for event in pair))
                raise _Parted("added votes")
        _alike("events", *pair)
        self._role = pair[0].new_role or self._role
        self._kinds.add(pair[0].kind)
        game = self._worlds[0].state.game
        _alike("messages", *(self._translator.lines(*tell(event, game)) for event in pair))

    def _questions_seen(self, world):
        """The messages with buttons that the watcher has before it."""
        translator = self._translator
        return [
            (
                q.id,
                q.choices,
                q.deadline,
                translator.lines(ask(q), *progress(translator, q, closed=False)),
            )
            for q in world.state.questions
            if q.where == "table" or self._watcher in q.seats
        ]


def _alike(what, one, two):
    if one != two:
        raise Leak(f"the {what} differ: {one} and {two}")
