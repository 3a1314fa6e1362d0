"""Whole games of Classic among computer players: on any deck, and beside careless people."""

import random
from functools import cache

import pytest

from benchmarks.matches import Level, play
from benchmarks.people import PEOPLE
from tests.players.tables import Scripted, heard, spoken
from tests.rules.classic.village import NINE
from wolfmoot import Game
from wolfmoot.languages import LANGUAGES
from wolfmoot.players import NAMES, take_turn
from wolfmoot.players.sharp import suspicions
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.core.statements import Claim

GODS = [role.id for role in CLASSIC.roles.values() if role.side == "god"]
ASKED = {"kill", "check", "potion", "protect", "shoot", "stand", "direction", "badge"}


class Watched(Level):
    def __init__(self, game, level, turns):
        super().__init__(game, level)
        self._turns = turns

    def act(self, seat):
        situation = self._game._situation(seat, self._level)
        self._turns.append((self._level, situation.view, take_turn(self._level, situation)))
        return super().act(seat)


def any_table(draw):
    players = draw.randint(6, 12)
    pack = ["wolf_king", "white_wolf_king", *["werewolf"] * 4]
    deal = draw.sample(pack, draw.randint(1, (players - 1) // 2))
    deal += draw.sample(GODS, draw.randint(1, min(len(GODS), players - len(deal) - 1)))
    deal += ["villager"] * (players - len(deal))
    switches = ("sheriff", "self_destruct", "reveal_on_death")
    options = {name: draw.random() < 0.5 for name in switches}
    options["wolf_win"] = draw.choice(["side_or_parity", "side", "all"])
    return Game("classic", deal=draw.sample(deal, players), seed=draw.random(), options=options)


def asked(taken):
    return {prompt.kind for _, view, _ in taken for prompt in view.prompts}


@cache
def turns():
    """Each turn of some games on decks and rules drawn at random, with levels mixed.

    It plays until there is enough to judge, whichever roles there are to draw from.
    """
    draw, taken = random.Random(1), []
    while sum(bool(turn.speech) for _, _, turn in taken) < 500 or not asked(taken) >= ASKED:
        game = any_table(draw)
        levels = draw.choices(["sharp", "simple"], [3, 1], k=len(game.alive))
        play(game, {seat: Watched(game, levels[seat - 1], taken) for seat in game.alive})
    return taken


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_speech_is_heard_as_it_was_meant(language):
    speeches = [(view.seat, turn.speech) for _, view, turn in turns() if turn.speech]
    assert len(speeches) > 400
    for seat, speech in speeches:
        text = spoken(speech, language, NAMES[:12])
        meant = tuple(dict.fromkeys(statement for said in speech for statement in said.means))
        assert heard(text, seat, NAMES[:12]) == meant, text


def test_every_prompt_with_a_deadline_is_answered_at_once():
    kinds = set()
    for _, view, turn in turns():
        due = {p.kind for p in view.prompts if p.deadline is not None and p.answer is None}
        assert due <= {prompt.kind for prompt, _ in turn.answers}
        kinds |= due
    assert kinds >= ASKED


def test_nobody_abstains_or_votes_for_itself():
    ballots = [(v.seat, *a) for _, v, t in turns() for p, a in t.answers if p.kind == "vote"]
    assert len(ballots) > 300
    assert [ballot for seat, ballot in ballots if ballot in ("pass", str(seat))] == []


@pytest.mark.parametrize("level", ["simple", "sharp"])
def test_a_wolf_left_alone_with_a_pardoned_idiot_abstains(level):
    game = Scripted("werewolf idiot seer villager villager villager", wolf_win="all")
    for victim, exile in ((3, 2), (4, 5)):
        game.night(kill=victim)
        game.day(exile=exile)
    game.last_words()
    game.night(kill=6)
    while game.asked("speak"):
        game.autoplay(game.speaker, level)
    assert game.choice(level, 1, "vote") == "pass"


def test_a_sharp_player_keeps_one_story_and_a_good_one_never_lies():
    claims = 0
    for level, view, turn in turns():
        told = {s.subject for said in turn.speech for s in said.means if isinstance(s, Claim)}
        if level == "sharp" and told:
            claims += 1
            told |= {s.subject for who, s in view.heard if who == view.seat and s.kind == "claim"}
            assert len(told) == 1
            wolf = CLASSIC.roles[view.role].side == "wolf"
            assert told <= set(GODS) if wolf else told == {view.role}
    assert claims > 30


def test_the_talk_of_the_den_is_never_said_at_the_table():
    at_table = {said.topic for _, _, turn in turns() for said in turn.speech}
    in_den = {said.topic for _, _, turn in turns() for said in turn.den}
    assert len(at_table) > 30
    assert len(in_den) > 3
    assert at_table.isdisjoint(in_den)


@pytest.mark.parametrize("habit", PEOPLE)
def test_sharp_players_stay_sound_beside_careless_people(habit):
    wins = 0
    for seed in range(6):
        game, taken = Game("classic", deal=NINE.split(), seed=seed), []
        seats = {s: Watched(game, "simple" if s <= 3 else "sharp", taken) for s in range(1, 9)}
        wins += play(game, seats | {9: PEOPLE[habit](game, seed)})
        for _, view, _ in taken[::7]:
            assert sum(suspicions(view).values()) == pytest.approx(3, abs=1e-4)
    assert wins >= 2


@pytest.mark.parametrize("level", ["simple", "sharp"])
def test_what_a_seat_may_not_know_changes_none_of_its_choices(level):
    """Seat 9 is a villager at two tables where all else is dealt otherwise, but looks the same."""
    other = "seer witch knight villager villager werewolf werewolf werewolf villager"

    def choices(deal, check):
        game = Scripted(deal)
        game.night(check=check)
        game.talk({1: "I'm the seer. #6 is a wolf.", 4: "I'm the seer. #1 is a wolf."}, until=9)
        yield game.turn(level, 9)
        game.speeches()
        yield game.turn(level, 9)
        game.vote({5: [1, 2, 3], 1: [4, 6]})
        game.last_words()
        game.night()
        game.speeches_until(9)
        yield game.turn(level, 9)

    first = list(choices(NINE, check=1))
    assert all(turn.answers for turn in first)
    assert first == list(choices(other, check=6))
