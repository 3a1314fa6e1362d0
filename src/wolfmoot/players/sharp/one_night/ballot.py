"""What each ballot is worth to a seat, whichever team its card has put it on."""

import numpy as np

from wolfmoot.players.sharp.one_night.belief import Belief
from wolfmoot.players.sharp.one_night.hearing import Hearing
from wolfmoot.players.sharp.one_night.public_facts import (
    CODE,
    IS_WOLF,
    ON_TEAM,
    Codes,
    Flags,
    Floats,
    Ints,
)
from wolfmoot.players.sharp.one_night.worlds import sample
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import TANNER, VILLAGE, WOLVES

_TRIALS = 400
_KEEPS_WORD = 0.85
_FOLLOWS_TALK = 0.6
"""How often a villager who has named nobody goes with the talk rather than their own hunch."""
_BITS = np.packbits([IS_WOLF, *ON_TEAM.values()], axis=0, bitorder="little")[0]
"""For each role, a bit for being a wolf and one for each team: one pass then tells who died."""


class Prospects:
    """The seat's chance of winning, by spot. Spot 0 stands for nobody."""

    def __init__(
        self, belief: Belief, hearing: Hearing, me: Seat, looks: dict[Seat, float]
    ) -> None:
        """Play the vote out in sampled worlds. `looks` is how suspect talk has made each seat."""
        table = belief.table
        random = np.random.default_rng(0)
        rows = sample(belief.weights, _TRIALS, random)
        roles = belief.roles[rows]
        spots = np.arange(table.players + 1)
        alone = np.diag(spots > 0)[None]
        self.if_dead: Floats = wins(roles[:, None], alone, me, table.tanner_spoils).mean(axis=0)
        """The chance of winning if that player alone dies."""
        ballots = np.repeat(_guessed(belief, rows, hearing, looks, random)[:, None], len(spots), 1)
        ballots[:, :, me] = spots
        dead = deaths(np.repeat(roles, len(spots), 0), ballots.reshape(-1, len(spots)))
        won = wins(roles[:, None], dead.reshape(ballots.shape), me, table.tanner_spoils)
        self.if_voted: Floats = won.mean(axis=0)
        """The chance if the seat votes for that player, and the others as they seem about to."""


def _guessed(
    belief: Belief,
    rows: Ints,
    hearing: Hearing,
    looks: dict[Seat, float],
    random: np.random.Generator,
) -> Ints:
    """Everyone's ballot in each of these worlds."""
    table, worlds = belief.table, belief.worlds
    spots = np.arange(table.players + 1)
    talk = np.array(
        [0, *(looks[s] ** 2 + len(hearing.accusers(s)) / 2 + 1e-6 for s in table.seats)]
    )
    not_pack = np.where(IS_WOLF[worlds.acts[rows, : len(spots)]], 0.05, 1)
    ballots = np.zeros((len(rows), len(spots)), np.intp)
    for seat in table.seats:
        lawful = (spots != seat) & (spots > 0)
        led = _shares(talk * lawful)
        if len(hearing.circle) * 2 > len(hearing.votes):
            led = 1.0 * (spots == table.after(seat))
        knows = worlds.knows[rows, seat, None]
        villager = _FOLLOWS_TALK * led + (1 - _FOLLOWS_TALK) * _shares(1.0 * lawful)
        odds = np.where(ON_TEAM[WOLVES][knows], _shares(not_pack * lawful), villager)
        if word := hearing.ballot_of(seat):
            odds = _KEEPS_WORD * (spots == word) + (1 - _KEEPS_WORD) * odds
        odds = np.where(knows == CODE["bodyguard"], _shares(lawful / (talk + 0.01)), odds)
        ballots[:, seat] = (odds.cumsum(axis=1) > random.random((len(rows), 1))).argmax(axis=1)
    return ballots


def _shares(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares


# The rules' `settle` and `judge` for thousands of votes at once. A test holds them to the rules.


def deaths(roles: Codes, ballots: Ints) -> Flags:
    """Who dies. Each row is one vote, with a column for each spot."""
    cells = ballots + np.arange(0, ballots.size, ballots.shape[1])[:, None]

    def votes(voters: Flags) -> Ints:
        return np.bincount(cells[voters], minlength=cells.size).reshape(cells.shape)

    mortal = votes(roles == CODE["bodyguard"]) == 0
    mortal[:, 0] = False
    tally = votes(ballots > 0) * mortal
    dead: Flags = (tally > 1) & (tally == tally.max(axis=1, keepdims=True))
    hunters = roles == CODE["hunter"]
    for _ in range(hunters.sum(axis=1).max()):
        dead |= (votes(hunters & dead) > 0) & mortal
    return dead


def wins(roles: Codes, dead: Flags, me: Seat, tanner_spoils: bool) -> Flags:
    """Whether the seat wins. The last axis is the spots."""
    in_play = IS_WOLF[roles].any(axis=-1)
    lost = np.bitwise_or.reduce(_BITS[roles] * dead, axis=-1)
    caught = lost & 1 > 0
    fallen = {team: lost & (2 << bit) > 0 for bit, team in enumerate(ON_TEAM)}
    spoiled = fallen[TANNER] & tanner_spoils
    village = np.where(in_play, caught, ~(fallen[VILLAGE] | fallen[WOLVES] | spoiled))
    minions = fallen[VILLAGE] & ~fallen[WOLVES] & ~fallen[TANNER]
    wolves = np.where(in_play, ~caught & ~spoiled, minions)
    mine = roles[..., me]
    return np.where(
        ON_TEAM[TANNER][mine], dead[..., me], np.where(ON_TEAM[WOLVES][mine], wolves, village)
    )
