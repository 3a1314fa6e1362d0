"""A person's own record, in words for their profile page."""

from collections.abc import Iterable
from typing import NamedTuple

from wolfmoot.host.messages.buttons import NO_TABLE
from wolfmoot.host.messages.editable import table_link
from wolfmoot.languages import catalogue
from wolfmoot.model.message import Span
from wolfmoot.model.record import Profile
from wolfmoot.model.table import Table
from wolfmoot.wording import lobby, records
from wolfmoot.wording.phrase import Phrase, role
from wolfmoot.wording.translator import Translator

FORGET = f"{NO_TABLE} forget yes"
"""The action of the button that confirms `forget`."""


class Score(NamedTuple):
    name: str
    games: int
    wins: int
    rate: int
    text: str
    role: str = ""


class RecentGame(NamedTuple):
    code: str
    game: str
    role: str
    role_name: str
    won: bool
    date: str
    ended: float
    kept: bool


class ProfileView(NamedTuple):
    overall: Score
    groups: dict[str, list[Score]]
    """By game, team and role, each under its heading."""
    recent: list[RecentGame]


def table_links(tables: Iterable[Table], language: str) -> list[Span]:
    """A link to each of a person's open tables."""
    return [span for table in tables for span in table_link(table, Translator(language))]


def sheet(profile: Profile, language: str) -> ProfileView | None:
    """Word a profile. None for someone who has finished no game."""
    if not profile.tallies:
        return None
    translator = Translator(language)
    roles = {role(tally.role): tally.role for tally in profile.tallies}

    def score(name: Phrase, games: int, wins: int) -> Score:
        text = translator.text(records.score(games, wins))
        return Score(
            translator.text(name), games, wins, round(100 * wins / games), text, roles.get(name, "")
        )

    groups = {
        translator.text(Phrase(f"stats-by-{by}")): [
            score(*row) for row in records.totals(profile.tallies, by, language)
        ]
        for by in records.GROUPINGS
    }
    recent = [
        RecentGame(
            played.table,
            translator.text(lobby.game(played.game)),
            played.role,
            translator.text(role(played.role)),
            played.won,
            catalogue(language).date(played.ended),
            played.ended,
            played.kept,
        )
        for played in profile.recent
    ]
    return ProfileView(
        score(Phrase("stats-title"), *records.overall(profile.tallies)), groups, recent
    )
