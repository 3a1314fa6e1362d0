"""Profiles and rankings in words."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from wolfmoot.languages import catalogue
from wolfmoot.model.record import Played, Profile, Standing, Tally
from wolfmoot.wording.lobby import game
from wolfmoot.wording.phrase import Argument, Phrase, phrase, role, typed

GROUPINGS: dict[str, Callable[[Tally], Phrase]] = {
    "game": lambda tally: game(tally.game),
    "team": lambda tally: Phrase(f"team-{tally.team}"),
    "role": lambda tally: role(tally.role),
}


def score(games: int, wins: int) -> Phrase:
    return phrase("stats-score", games=games, wins=wins, rate=round(100 * wins / games))


def totals(tallies: Iterable[Tally], by: str, language: str) -> list[tuple[Phrase, int, int]]:
    """The name, games and wins of each game, team or role, the most played first.

    Teams that go by one name in this language count as one.
    """
    names: dict[str, Phrase] = {}
    groups = defaultdict(list)
    for tally in tallies:
        name = GROUPINGS[by](tally)
        groups[names.setdefault(catalogue(language).text(name.key), name)].append(tally)
    summed = [(name, *overall(group)) for name, group in groups.items()]
    return sorted(summed, key=lambda row: (-row[1], row[0].key))


def overall(tallies: Sequence[Tally]) -> tuple[int, int]:
    return sum(tally.games for tally in tallies), sum(tally.wins for tally in tallies)


def played(last: Played, language: str) -> Phrase:
    return phrase(
        "stats-played",
        date=catalogue(language).date(last.ended),
        game=game(last.game),
        role=role(last.role),
        won="yes" if last.won else "no",
    )


def profile(record: Profile, language: str) -> Iterator[Phrase]:
    name = named(record.name)
    if not record.tallies:
        yield phrase("stats-none", name=name)
        return
    yield phrase("stats-overall", name=name, score=score(*overall(record.tallies)))
    yield phrase("stats-last", played=played(record.recent[0], language))
    for by in GROUPINGS:
        yield Phrase(f"stats-by-{by}")
        for group, games, wins in totals(record.tallies, by, language):
            yield phrase("stats-row", name=group, score=score(games, wins))


def ranking(standings: Sequence[Standing]) -> Iterator[Phrase]:
    scores = [(standing.games, standing.wins) for standing in standings]
    for standing, own in zip(standings, scores, strict=True):
        place = scores.index(own) + 1
        yield phrase("rank-row", place=place, name=named(standing.name), score=score(*own))
    yield Phrase("rank-note" if standings else "rank-none")


def named(name: str) -> Argument:
    return typed(name) if name else Phrase("seat-nameless")
