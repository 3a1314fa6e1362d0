from pathlib import Path

from tests.releases.surface import surface
from wolfmoot import Game

PINNED = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())


def test_nothing_that_was_released_is_taken_away():
    assert sorted(PINNED - surface()) == []


def test_nothing_becomes_public_by_accident():
    assert sorted(surface() - PINNED) == [], "add these to surface.txt, to be kept for good"


def test_prompts_and_views_keep_their_documented_members():
    game = Game("classic", players=6)

    assert {"seat", "kind", "choices"} <= set(dir(game.prompts[0]))
    assert {"role", "events", "heard", "shown"} <= set(dir(game.view(1)))
