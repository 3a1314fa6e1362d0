"""A sharp One Night player's odds: right, unbreakable, and drawn from its own seat alone."""

import random

import numpy as np
import pytest

from tests.players.night_tables import CARDS, after_night, any_deal, ballot, speak, talk, turn_of
from wolfmoot import Game
from wolfmoot.players.sharp import suspicions
from wolfmoot.players.sharp.one_night.ballot import deaths, wins
from wolfmoot.players.sharp.one_night.belief import _worlds
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.public_facts import CODE, PublicFacts
from wolfmoot.players.sharp.one_night.story import lived
from wolfmoot.rules.one_night.result import judge, settle
from wolfmoot.rules.one_night.roles import ROLES

FIVE = ["werewolf", "werewolf", "seer", "robber", "troublemaker", *["villager"] * 3]


def random_night(deal, draw, **options):
    game = Game("one-night", deal=deal, seed=draw.random().hex(), options=options)
    while game.view(1).scene.dark:
        prompt = game.prompts[0]
        game.answer(prompt.seat, prompt.kind, *draw.choice(prompt.answers))
    return game


def test_a_small_game_is_counted_exactly():
    game = after_night("seer werewolf villager werewolf villager villager", (1, "c1", "c2"))

    assert Mind(game.view(1)).belief.worlds.exact
    assert suspicions(game.view(1)) == pytest.approx({1: 0, 2: 1 / 3, 3: 1 / 3}, abs=1e-6)


def test_a_large_game_is_sampled_close_to_the_true_odds():
    deal = f"villager {' '.join(FIVE[:7])} tanner hunter minion mason insomniac"
    view = after_night(deal).view(1)

    assert not Mind(view).belief.worlds.exact
    assert sum(suspicions(view).values()) == pytest.approx(2 * 9 / 12, abs=0.1)


def test_with_every_night_told_truly_it_knows_where_each_card_lies():
    """Its own model of the night, for every role that moves or turns a card, against the rules."""
    draw, played = random.Random(1), set()
    for number in range(70):
        deal = any_deal(draw, draw.randint(3, 10))
        game = random_night(deal, draw, boxed=number % 2 == 0)
        table = PublicFacts.of(game.view(1))
        stories = tuple((seat, lived(game.view(seat), table)) for seat in game.alive)
        worlds = _worlds(table, stories)
        while game.result is None:
            game.expire()

        truth = [CODE[role] for role in game.result.roles.values()]
        roles = np.take_along_axis(worlds.counts, worlds.origins[:, table.seats], 1)
        # Only the order of the centre cards is unknown, and at most all three are drawn from.
        assert worlds.weights[(roles == truth).all(axis=1)].sum() > 0.16 * worlds.weights.sum(), (
            deal
        )
        played.update(deal[:-3])
    assert played == set(ROLES)


def test_its_count_of_a_vote_is_the_rules_own():
    draw = random.Random(2)
    for _ in range(1500):
        seats = range(1, draw.randint(3, 7) + 1)
        roles = draw.choices([*CARDS[-9:], "werewolf", "minion", "hunter"], k=len(seats))
        ballots = {seat: draw.choice([s for s in seats if s != seat]) for seat in seats}
        spoils = draw.random() < 0.5
        codes = np.array([[0, *map(CODE.get, roles)]])

        dead = deaths(codes, np.array([[0, *ballots.values()]]))

        assert tuple(np.flatnonzero(dead)) == settle(roles, ballots).dead
        winners = judge(roles, np.flatnonzero(dead).tolist(), tanner_spoils=spoils).winners
        assert wins(codes, dead, 1, spoils)[0] == (1 in winners)


def test_what_its_seat_cannot_know_changes_nothing():
    """Two deals and two nights that look the same from seat 1."""
    one = "seer werewolf robber villager troublemaker villager werewolf drunk"
    other = "seer werewolf troublemaker werewolf drunk robber villager villager"
    games = (
        after_night(one, (1, 2), (3, 2), (5, 1, 4)),
        after_night(other, (1, 2), (3, 4, 5), seed=2),
    )
    script = [(2, "I'm a villager"), (3, "I robbed #4"), (4, "vote #1"), (5, "I swapped #2 and #3")]

    def choices(game):
        for seat, text in script:
            yield turn_of(game, 1).speech, suspicions(game.view(1))
            speak(game, 1)
            game.say(seat, text)
        yield ballot(game, 1)

    assert list(choices(games[0])) == list(choices(games[1]))


def test_no_word_of_others_shakes_what_it_saw_last():
    game = after_night("insomniac robber seer werewolf villager troublemaker drunk", (2, 1))
    talk(game, (3, "I'm the troublemaker. I swapped #1 and #4."), (4, "I'm a werewolf"))

    assert suspicions(game.view(1))[1] < 1e-6


def babble(draw, players):
    role, seats = draw.choice(CARDS).replace("_", " "), draw.sample(range(1, players + 1), 2)
    return draw.choice(
        [
            "I'm the {role}.",
            "I'm the knight.",
            "I'm the {role}. I looked at #{0} and saw the {role}.",
            "I saw the {role} in centre card {card}.",
            "I robbed #{0} and got the {role}.",
            "I swapped #{0} and #{1}.",
            "I took centre card {card}.",
            "I shielded #{0}.",
            "My partner is #{0}.",
            "#{0} is a wolf. #{1} is good.",
            "Vote #{0}.",
        ]
    ).format(*seats, role=role, card=draw.randint(1, 3))


@pytest.mark.parametrize("seed", range(12))
def test_talk_that_contradicts_itself_never_breaks_it(seed):
    draw = random.Random(seed)
    players = draw.randint(3, 7)
    game = random_night(any_deal(draw, players), draw)
    for _ in range(5):
        talk(game, *[(draw.randint(2, players), babble(draw, players)) for _ in range(8)])
        game.autoplay(1, "sharp")

        assert all(0 <= odds <= 1 for odds in suspicions(game.view(1)).values())
    assert 2 <= ballot(game, 1) <= players


@pytest.mark.parametrize(
    "habit",
    [(), ("I'm the robber.",), ("I'm the seer.", "I'm a villager.", "I'm the troublemaker.")],
    ids=["silent", "claims a role they lack", "contradicts themselves"],
)
def test_an_unhelpful_villager_does_not_outweigh_the_evidence(habit):
    deal = "villager seer robber werewolf villager werewolf troublemaker villager"
    game = after_night(deal, (2, 4), (3, 1))
    talk(game, (4, "I'm a villager"), *[(5, text) for text in habit])
    for seat in (1, 2, 3, 1, 2, 3):
        speak(game, seat)

    assert [ballot(game, seat) for seat in (1, 2, 3)] == [4, 4, 4]


def test_it_finds_wolves_beside_a_silent_villager_who_votes_at_random():
    """Blind votes would find one about 3 times in 10."""
    draw, hits = random.Random(3), []
    while len(hits) < 40:
        deal = draw.sample(FIVE, 8)
        if deal[4] != "villager" or "werewolf" not in deal[:4]:
            continue
        game = random_night(deal, draw)
        levels = {s: "simple" if deal[s - 1] == "werewolf" else "sharp" for s in range(1, 5)}
        for seat in [*levels, *levels]:
            game.autoplay(seat, levels[seat])
        game.expire()
        game.answer(5, "vote", draw.randint(1, 4))
        votes = {seat: ballot(game, seat) for seat in levels if levels[seat] == "sharp"}
        game.expire()
        roles = game.result.roles
        hits += [roles[to] == "werewolf" for by, to in votes.items() if roles[by] != "werewolf"]

    assert np.mean(hits) > 0.45
