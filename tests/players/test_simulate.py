"""`wolfmoot simulate`."""

import json

import pytest
from click.testing import CliRunner

from benchmarks.strength import cell
from wolfmoot.api.simulate import Winners, wilson
from wolfmoot.cli.simulate import simulate


def run(arguments):
    return CliRunner().invoke(simulate, arguments.split(), catch_exceptions=False)


def report(arguments):
    return json.loads(run(f"{arguments} --json").stdout)


def test_the_json_counts_each_side_with_an_interval():
    result = report("classic --players 6 --games 10 --seed 1")
    assert (result["games"], result["seed"]) == (10, 1)
    assert result["village_wins"] + result["wolf_wins"] == 10
    assert result["seconds"] > 0
    low, high = result["village_interval"]
    assert low <= result["village_wins"] / 10 <= high


@pytest.mark.parametrize("table", ["classic --players 6", "one-night --players 4"])
def test_a_run_without_a_seed_names_the_one_that_repeats_it(table):
    first = report(f"{table} --games 8")
    again = report(f"{table} --games 8 --seed {first['seed']}")
    assert first | {"seconds": 0} == again | {"seconds": 0}


def test_each_side_gets_its_level_and_the_benchmark_plays_the_same_games():
    table = "classic --players 6 --games 12 --seed 1"
    strong = report(f"{table} --village sharp --wolves simple")["village_wins"]
    weak = report(f"{table} --village simple --wolves sharp")["village_wins"]
    assert strong > weak + 5
    assert cell("sharp:simple", 6, 12, 1, None)["village_wins"] == strong
    assert cell("simple:sharp", 6, 12, 1, None)["village_wins"] == weak


def test_a_deck_needs_no_count_of_players():
    output = run("classic --deck Werewolf,hunter,guard,villager,villager,villager --games 2").stdout
    assert output.startswith("2 games")
    assert "Village (simple)" in output
    assert "95% interval" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("classic", "--players or --deck"),
        ("chess --players 6", "chess"),
        ("classic --players 5", "6"),
        ("classic --players 6 --games 0", "--games"),
        ("classic --players 6 --village clever", "clever"),
        ("classic --deck werewolf,dragon,seer,villager,villager,villager", "dragon"),
        ("classic --players 7 --deck werewolf,seer,villager,villager,villager,villager", "1 more"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr.splitlines()[-1]


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_board_needs_no_count_of_players_and_is_for_classic():
    result = report("classic --board guard6 --games 2")
    assert result["village_wins"] + result["wolf_wins"] == 2
    assert "board" in run("one-night --board guard6").stderr.splitlines()[-1]


def test_a_third_teams_wins_are_counted(monkeypatch):
    games = [Winners(True, False), Winners(False, False), Winners(False, False)]
    monkeypatch.setattr("wolfmoot.api.simulate.simulate", lambda *_, **__: games)
    assert report("classic --board cupid12 --games 3")["third_team_wins"] == 2
    assert "A third team           2 won" in run("classic --board cupid12 --games 3").stdout
    assert "third_team_wins" not in report("one-night --players 4 --games 3")
