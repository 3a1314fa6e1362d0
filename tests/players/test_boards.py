"""Whole games on every board and on random lawful decks, each turn checked against the truth."""

import random
from functools import cache

import pytest

from benchmarks.boards import interval
from benchmarks.matches import Level, play
from tests.players.tables import heard, spoken
from tests.rules.random_play import draw_table
from wolfmoot import Game
from wolfmoot.languages import LANGUAGES
from wolfmoot.players import NAMES, take_turn
from wolfmoot.players.facts import side_of
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.packs import packs_of
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARDS
from wolfmoot.rules.core.statements import Claim, Saw, Suspect, Wolf

RULED_OUT = 1e-25
"""Far above the weight of an impossible pack, and far below that of an unlikely one."""
HARMLESS = ("protect", "badge", "election", "election-runoff")


class Audited(Level):
    """Plays every seat, and notes each fault in a turn."""

    def __init__(self, game, levels):
        super().__init__(game, "sharp")
        self._levels, self.faults, self.speeches, self.kinds = levels, [], [], set()

    def act(self, seat):
        self._level = level = self._levels[seat - 1]
        situation = self._game._situation(seat, level)
        turn = take_turn(level, situation)
        faults = [*unanswered(situation.view, turn)]
        if level == "sharp" and (turn.speech or turn.answers):
            faults += [*ruled_out(self._game, situation), *betrayals(situation.view, turn)]
            faults += slips(situation.view, turn)
            self.kinds |= {prompt.kind for prompt, _ in turn.answers}
        self.faults += [f"{level} {situation.view.role} in seat {seat}: {f}" for f in faults]
        self.speeches += [(seat, turn.speech)] if turn.speech else []
        return super().act(seat)


def unanswered(view, turn):
    answered = {prompt.id for prompt, _ in turn.answers}
    for prompt in view.prompts:
        due = prompt.deadline is not None and prompt.answer is None and prompt.id not in answered
        if due and not (prompt.kind == "discuss" and (turn.speech or turn.answers)):
            yield f"sits out {prompt.kind}"


def ruled_out(game, situation):
    mind = Mind(situation)
    packs, views = packs_of(mind.story), [game.view(s) for s in range(1, mind.story.players + 1)]
    wolves = [
        view.seat
        for view in views
        if side_of(view.role) == "wolf" or any(event.kind == "turned" for event in view.events)
    ]
    true_pack = (packs.marks(wolves) @ packs.wolf == len(wolves)) & (packs.sizes == len(wolves))
    if not mind.belief.weight[true_pack].sum() > RULED_OUT:
        yield f"rules out the wolves {wolves}"
    for view in views:
        if side_of(view.role) == "god" and not mind.belief.holds(view.role)[view.seat] > 1e-11:
            yield f"rules out the {view.role}"


def dear_to(view):
    told = {event.kind: event for event in view.events}
    dear = {*told["bound"].seats} if "bound" in told else set()
    dear |= {told["in_love"].lover} if "in_love" in told else set()
    dear |= {told["model_chosen"].target} if "model_chosen" in told else set()
    return dear - {view.seat}


def betrayals(view, turn):
    for seat in dear_to(view):
        for prompt, answer in turn.answers:
            if str(seat) in answer and prompt.topic not in HARMLESS and len(prompt.choices) > 1:
                yield f"aims {prompt.kind} at {seat}"
        for said in (statement for remark in turn.speech for statement in remark.means):
            shown_up = isinstance(said, Saw) and said.place == str(seat)
            if said in (Suspect(seat), Wolf(seat)) or (shown_up and side_of(said.role) == "wolf"):
                yield f"accuses {seat}"


def slips(view, turn):
    """Nobody claims a wolf's role or a secret one, and a good player claims only its own."""
    turned = any(event.kind == "turned" for event in view.events)
    for said in (statement for remark in turn.speech for statement in remark.means):
        if isinstance(said, Claim):
            lies = side_of(view.role) == "wolf" or turned
            told_freely = side_of(said.subject) == "god" or said.subject == "villager"
            if not told_freely or not (lies or said.subject == view.role):
                yield f"claims {said.subject}"


def audit(game, levels):
    audited = Audited(game, levels)
    play(game, dict.fromkeys(game.alive, audited))
    return audited


@cache
def on_board(board, seed=1):
    players = len(BOARDS[board].deck)
    game = Game("classic", players=players, seed=f"{board} {seed}", options={"board": board})
    return audit(game, ["sharp"] * players)


@cache
def on_any_deck(seed):
    draw = random.Random(seed)
    table = draw_table(CLASSIC, draw)
    game = Game("classic", deal=table["deal"], seed=seed, options=table["options"])
    return audit(game, draw.choices(["sharp", "simple"], [4, 1], k=len(table["deal"])))


SEEDS = range(20)


def games():
    return [*map(on_board, BOARDS), *map(on_any_deck, SEEDS)]


@pytest.mark.parametrize("board", BOARDS)
def test_on_a_board_the_true_deal_stays_possible_and_nobody_turns_on_their_own(board):
    assert on_board(board).faults == []


@pytest.mark.parametrize("seed", SEEDS)
def test_on_any_deck_the_true_deal_stays_possible_and_nobody_turns_on_their_own(seed):
    assert on_any_deck(seed).faults == []


def test_those_games_use_the_powers():
    dealt = {CLASSIC.roles[card] for board in BOARDS.values() for card in board.deck}
    # An offer such as the duel may rightly go untaken.
    asked = {role.asks[0] for role in dealt if role.asks and role.wakes}
    assert asked <= {kind for game in games() for kind in game.kinds}


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_new_gods_tell_is_heard_as_it_was_meant(language):
    new = {"inspected", "grave-wolf", "grave-good", "hunted", "dreamed", "exchanged", "cursed"}
    speeches = [s for game in games() for s in game.speeches if new & {r.topic for r in s[1]}]
    assert len(speeches) > 5
    for seat, speech in speeches:
        text = spoken(speech, language, NAMES[:12])
        meant = tuple(dict.fromkeys(statement for said in speech for statement in said.means))
        assert heard(text, seat, NAMES[:12]) == meant, text


def test_the_benchmark_gives_wilsons_interval():
    assert interval(50, 100) == (0.404, 0.596)
    assert interval(0, 10) == (0, 0.278)
