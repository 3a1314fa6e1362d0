"""The second sparring partner plays lawfully, repeats itself, and is heard as it means."""

import re

import pytest

from benchmarks import matches
from wolfmoot import hear

MEANINGS = {
    r"I'm (?:the|a) (\w+)": "claim",
    r"I checked #(\d+): wolf": "wolf",
    r"I checked #(\d+): good": "good",
    r"I trust #(\d+)": "good",
    r"(?:I suspect|Vote) #(\d+)": "suspect",
}


class Watched:
    """A game that shows only the wolves' views, and keeps what the wolves say."""

    def __init__(self, game):
        self._game, self.speeches = game, []

    def __getattr__(self, name):
        assert name in ("prompts", "answer", "alive")
        return getattr(self._game, name)

    def view(self, seat):
        view = self._game.view(seat)
        assert view.role in matches.WOLVES
        return view

    def say(self, seat, text):
        self.speeches.append((seat, text))
        self._game.say(seat, text)


def speeches(players, options, number):
    game, seed = matches.deal(players, 1, number, options)
    watched = Watched(game)
    village, wolves = matches.player("simple", game, seed), matches.player("second", watched, seed)
    matches.play(game, matches.sides(game, village, wolves))
    return watched.speeches


def meant(sentence):
    [meaning] = [(k, m[1]) for p, k in MEANINGS.items() if (m := re.fullmatch(p, sentence.strip()))]
    return meaning


@pytest.mark.parametrize(("players", "options"), [(6, None), (12, {"board": "white_king12"})])
def test_a_game_is_lawful_repeatable_and_heard_as_meant(players, options):
    said = speeches(players, options, 1)
    assert said
    assert said == speeches(players, options, 1)
    names = [f"Player{seat}" for seat in range(1, players + 1)]
    for seat, text in said:
        heard = [(s.kind, str(s.subject)) for s in hear(text, speaker=seat, names=names)]
        assert heard == [meant(sentence) for sentence in text.split(".")[:-1]]
