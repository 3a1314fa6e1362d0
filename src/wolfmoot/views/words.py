"""The browser's fixed wording: its own sentences, the games on offer, and every role's rule."""

from functools import cache
from typing import NamedTuple

import msgspec

from wolfmoot.languages import LANGUAGES, catalogue, language_of
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import RoleSheet
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import boards
from wolfmoot.wording.phrase import Phrase, introduction, phrase, role
from wolfmoot.wording.translator import Translator


class GameInfo(NamedTuple):
    id: str
    name: str
    pitch: str
    players: str
    roles: tuple[str, ...]


def first_language(*tags: str) -> str:
    """The first of these that we speak, else English."""
    return next(filter(None, map(language_of, tags)), LANGUAGES[0])


def language_names() -> dict[str, str]:
    return {language: catalogue(language).text("language") for language in LANGUAGES}


@cache
def page_words(language: str) -> dict[str, str]:
    """The `web-` entries. None takes an argument, so the client formats nothing."""
    words = catalogue(language)
    return {name.removeprefix("web-"): words.text(name) for name in words.names("web-")}


def guest_name(language: str, person: Person) -> str:
    """A name for someone who gives none. It is the same on every visit."""
    names = catalogue(language).words("screen-guest")
    return names[int(person.account, 16) % len(names)]


@cache
def games_on_offer(language: str) -> tuple[GameInfo, ...]:
    translator = Translator(language)
    return tuple(
        GameInfo(
            game,
            translator.text(Phrase(f"game-{game}")),
            translator.text(Phrase(f"screen-pitch-{game}")),
            translator.text(phrase("screen-players", least=rules.fewest, most=rules.most)),
            tuple(dict.fromkeys(rules.deck(rules.most, {})))[:5],
        )
        for game, rules in GAMES.items()
    )


def role_sheets(game: str, language: str, options: Options | None = None) -> msgspec.Raw:
    """Every role's sheet, with its rule as it is at a table with these `options`."""
    about = tuple(introduction(game, id, options) for id in GAMES[game].roles)
    return _role_sheets(game, language, about)


@cache
def _role_sheets(game: str, language: str, about: tuple[tuple[Phrase, ...], ...]) -> msgspec.Raw:
    translator = Translator(language)
    sheets = {
        id: RoleSheet(
            translator.text(role(id)),
            translator.text(Phrase(f"team-{facts.team}")),
            translator.lines(*lines),
            translator.text(side) if (side := boards.side(facts)) else "",
        )
        for (id, facts), lines in zip(GAMES[game].roles.items(), about, strict=True)
    }
    return msgspec.Raw(msgspec.json.encode(sheets))
