from itertools import combinations

import pytest

from tests.rules.one_night.telling import deal, ending, vote
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.rules.one_night.result import judge

KINDS = {"W": "werewolf", "M": "minion", "T": "tanner", "V": "villager"}

# The dead: who wins, and who wins with `tanner_spoils`. Every table has a minion, a tanner and a
# villager; the first has a werewolf too.
WITH_A_WOLF = {
    "": ("WM", "WM"),
    "V": ("WM", "WM"),
    "M": ("WM", "WM"),
    "MV": ("WM", "WM"),
    "T": ("WMT", "T"),
    "TV": ("WMT", "T"),
    "MT": ("WMT", "T"),
    "MTV": ("WMT", "T"),
    "W": ("V", "V"),
    "WV": ("V", "V"),
    "WM": ("V", "V"),
    "WMV": ("V", "V"),
    "WT": ("TV", "TV"),
    "WTV": ("TV", "TV"),
    "WMT": ("TV", "TV"),
    "WMTV": ("TV", "TV"),
}
WITH_NO_WOLF = {
    "": ("V", "V"),
    "V": ("M", "M"),
    "M": ("", ""),
    "MV": ("", ""),
    "T": ("TV", "T"),
    "TV": ("T", "T"),
    "MT": ("T", "T"),
    "MTV": ("T", "T"),
}
CASES = [("WMTV", *case) for case in WITH_A_WOLF.items()]
CASES += [("MTV", *case) for case in WITH_NO_WOLF.items()]


def play(table, dead, spoils):
    """Villagers of other roles fill the table, so that each of the dead can get two votes."""
    extras = "mason mason seer robber troublemaker"
    seats = f"{' '.join(KINDS[kind] for kind in table)} {extras}"
    game = deal(seats, tanner_spoils=spoils)
    voters = list(range(len(seats.split()), 0, -1))
    targets = [table.index(kind) + 1 for kind in reversed(dead) for _ in range(2)]
    vote(game, dict(zip(voters, targets, strict=False)))
    assert set(ending(game).dead) == set(targets)
    return game


def test_the_cases_are_every_set_of_deaths():
    for table, cases in (("WMTV", WITH_A_WOLF), ("MTV", WITH_NO_WOLF)):
        assert set(cases) == {"".join(c) for n in range(5) for c in combinations(table, n)}


@pytest.mark.parametrize("spoils", [False, True])
@pytest.mark.parametrize(("table", "dead", "winners"), CASES)
def test_who_wins(table, dead, winners, spoils):
    game = play(table, dead, spoils)
    won = "".join(kind for seat, kind in enumerate(table, 1) if seat in game.result.winners)
    assert won == winners[spoils]
    assert {verdict.team: verdict.won for verdict in ending(game).verdicts} == {
        "village": "V" in won,
        "wolves": "M" in won,
        "tanner": "T" in won,
    }


@pytest.mark.parametrize(
    ("table", "dead", "spoils", "reasons"),
    [
        ("WV", [1], False, "village-caught-wolf pack-caught"),
        ("WWV", [1], False, "village-caught-wolf pack-caught"),
        ("WV", [], False, "village-missed-wolves pack-escaped"),
        ("WTV", [2], True, "village-missed-wolves pack-spoiled tanner-died"),
        ("VV", [], False, "village-spared-all"),
        ("VV", [1], False, "village-killed-needlessly"),
        ("MV", [], False, "village-spared-all minion-no-victim"),
        ("MV", [2], False, "village-killed-needlessly minion-found-victim"),
        ("MMV", [1, 3], False, "village-killed-needlessly minion-died"),
        ("MTV", [2], False, "village-lost-only-tanner minion-spoiled tanner-died"),
        ("TV", [1], True, "village-spoiled tanner-died"),
        ("WMT", [], False, "pack-escaped tanner-lived"),
        ("TTV", [1], False, "village-lost-only-tanner tanner-some-died"),
    ],
)
def test_each_team_that_has_a_player_is_told_why(table, dead, spoils, reasons):
    verdicts = judge([KINDS[kind] for kind in table], dead, tanner_spoils=spoils).verdicts
    assert " ".join(verdict.reason for verdict in verdicts) == reasons
    for language in LANGUAGES:
        assert all(f"verdict-{reason}" in catalogue(language) for reason in reasons.split())


def test_of_two_tanners_only_the_one_who_dies_wins():
    game = deal("doppelganger tanner dream_wolf villager", tanner_spoils=True)
    game.answer(1, "copy", "2")
    assert vote(game, {3: 1, 4: 1}).winners == {1}


def test_a_wolf_card_that_ends_in_the_centre_is_not_in_play():
    game = deal("witch dream_wolf hunter")
    game.answer(1, "look", "c1")
    game.answer(1, "exchange", "2")
    assert vote(game).winners == {1, 2, 3}


def test_a_wolf_card_that_leaves_the_centre_is_in_play():
    game = deal("drunk villager hunter")
    game.answer(1, "drink", "c3")
    assert vote(game).winners == {1}
