"""How sharp players treat people in Classic: their ballots, their fairness and their talk.

Run it from the repository's root: python -m benchmarks.strength_people --games 1000
Tables have nine players unless a measure says otherwise, and all but the scripted seat are sharp.
Scripts that are compared play the same deals. The last line is JSON.
"""

import json
import random
import re
import time
from collections import Counter
from functools import cache

import click

from benchmarks import scripts
from benchmarks.matches import WOLVES, Level, deal, play
from benchmarks.questions import QUESTIONS, answered
from wolfmoot.model.journal import Talk
from wolfmoot.model.message import plain
from wolfmoot.structs import replace
from wolfmoot.wording.events import remark
from wolfmoot.wording.translator import Translator

HUNTER_BOARDS = {"hunter9": 9, "standard12": 12, "king_guard12": 12}


def share(part, whole):
    return {"percent": round(100 * part / max(whole, 1), 1), "of": whole}


def seat_of(game, role, seed):
    return random.Random(seed).choice([s for s in game.result.roles if game.view(s).role == role])


class Measures:
    def __init__(self, games, seed):
        self.games, self.seed = games, seed
        self.among_sharp = cache(self._among_sharp)

    def _among_sharp(self, players):
        return [self._play(number, players)[0] for number in range(self.games)]

    def _play(self, number, players=9, role=None, script=None, options=None):
        """A finished game, and the seat of that role which the script has played."""
        game, seed = deal(players, self.seed, number, options)
        seats, seat = dict.fromkeys(game.alive, Level(game, "sharp")), None
        if role:
            seat = random.Random(seed).choice([s for s in seats if game.view(s).role == role])
            seats[seat] = script(game, seed)
        play(game, seats)
        return game, seat

    def _scripted(self, role, script, counts):
        played = (self._play(number, 9, role, script) for number in range(self.games))
        return share(sum(counts(game, seat) for game, seat in played), self.games)

    def ballots(self):
        """Good players' ballots in the first day's vote."""
        count = Counter()
        for game in self.among_sharp(9):
            events = game.view(1).events
            at = next((n for n, e in enumerate(events) if e.kind == "vote_closed"), 0)
            if sum(event.kind == "nightfall" for event in events[:at]) != 1:
                continue
            named = scripts.named(events[:at])
            for ballot in events[at].ballots:
                if game.view(ballot.voter).role not in WOLVES:
                    count["all"] += 1
                    count["unnamed"] += all(ballot.target != target for _, target in named)
                    count["as said"] += ballot.target == dict(named).get(ballot.voter)
        return {key: share(count[key], count["all"]) for key in ("unnamed", "as said")}

    def villager(self):
        """How often a villager who follows the table is exiled."""

        def exiled(game, seat):
            return any(e.kind == "exiled" and e.seat == seat for e in game.view(1).events)

        kinds = {"says so": scripts.Villager, "does not": scripts.Follower, "jokes": scripts.Joker}
        return {name: self._scripted("villager", kind, exiled) for name, kind in kinds.items()}

    def seer(self):
        """How often a true seer wins."""
        kinds = {"results only": scripts.Checker, "says so": scripts.Seer}
        return {name: self._scripted("seer", kind, _won) for name, kind in kinds.items()}

    def openings(self):
        """Of games' first seer claims with only good results, those that come from a wolf."""
        result = {}
        for players in (6, 9):
            firsts = [(game, _first_claim(game)) for game in self.among_sharp(players)]
            wolves = [
                game.view(said.seat).role in WOLVES
                for game, said in firsts
                if said and {s.kind for s in said.statements} & {"good", "wolf"} == {"good"}
            ]
            result[f"{players} players"] = share(sum(wolves), len(wolves))
        return result

    def wolf(self):
        """How often a wolf wins."""
        wins = sum(_won(game, seat_of(game, "werewolf", 0)) for game in self.among_sharp(9))
        scripted = scripts.WOLF_SCRIPTS.items()
        result = {name: self._scripted("werewolf", kind, _won) for name, kind in scripted}
        return {"sharp": share(wins, self.games), **result}

    def repeats(self):
        """Sentences that have been said before in the game, but for seats, roles and numbers."""
        result = {}
        for players in (9, 12):
            for language in QUESTIONS:
                games = [_sentences(game, language) for game in self.among_sharp(players)]
                again = sum(len(said) - len(set(said)) for said in games)
                result[f"{players} players, {language}"] = share(again, sum(map(len, games)))
        return result

    def questions(self):
        """Questions by name that get an answer or an open refusal, one in each game."""
        return {
            f"{name}, {language}": share(
                sum(answered(name, language, f"{self.seed}/{n}") for n in range(self.games)),
                self.games,
            )
            for name in ("classic", "one-night")
            for language in QUESTIONS
        }

    def hunter(self):
        """The hunter's shots that hit a good player, on each board with a hunter in turn."""
        misses = []
        for number in range(self.games):
            board, players = [*HUNTER_BOARDS.items()][number % len(HUNTER_BOARDS)]
            game, _ = self._play(number, players, options={"board": board})
            shots = (e for e in game.view(1).events if e.kind == "shot_fired")
            misses += [game.view(e.target).role not in WOLVES for e in shots if e.role == "hunter"]
        return {"hit a good player": share(sum(misses), len(misses))}


def _won(game, seat):
    return seat in game.result.winners


def _first_claim(game):
    said = (event for event in game.view(1).events if event.kind == "said")
    claims = (e for e in said for s in e.statements if s.kind == "claim" and s.subject == "seer")
    return next(claims, None)


def _sentences(game, language):
    talk = (entry for entry in game._journal if isinstance(entry, Talk) and entry.where == "table")
    spoken = (said for entry in talk for said in entry.remarks)
    return [sentence for said in spoken for sentence in _templates(_blank(said), language)]


def _blank(said):
    places, roles = ("1",) * min(len(said.places), 3), ("seer",) * len(said.roles)
    return replace(said, means=(), cues=(), places=places, roles=roles, number=1)


@cache
def _templates(said, language):
    text = plain(Translator(language).run_on([remark(said, language)]))
    return re.findall(r"[^.!?。！？ ][^.!?。！？]*", text)


MEASURES = ("ballots", "villager", "seer", "openings", "wolf", "repeats", "questions", "hunter")


@click.command(context_settings={"show_default": True})
@click.option("--games", default=200, type=click.IntRange(min=1), help="In each cell.")
@click.option("--seed", default=2027)
@click.option("--measure", default=MEASURES, multiple=True, type=click.Choice(MEASURES))
def main(games, seed, measure):
    measures, result = Measures(games, seed), {}
    for name in measure:
        result[name] = getattr(measures, name)()
        for label, cell in result[name].items():
            click.echo(f"{name:<10}{label:<36}{cell['percent']:>6}% of {cell['of']}")
    seconds = round(time.process_time(), 1)
    click.echo(json.dumps({"games": games, "seed": seed, **result, "cpu_seconds": seconds}))


if __name__ == "__main__":
    main()
