"""Help on a game, or on one table of it. It comes from the rules, so it cannot drift."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from wolfmoot.languages import catalogue
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.rules.classic.role import ClassicRole, Wave
from wolfmoot.rules.classic.settings import DAY_TALK, TOURNAMENT, WOLF_WIN
from wolfmoot.rules.core.game import Role, Rules
from wolfmoot.rules.core.settings import Options
from wolfmoot.rules.core.types import RoleId
from wolfmoot.rules.one_night import ONE_NIGHT
from wolfmoot.rules.one_night.settings import TANNER_SPOILS
from wolfmoot.wording import lobby
from wolfmoot.wording.phrase import Listed, Phrase, deck, introduction, phrase, role, side


class Here(NamedTuple):
    """The table that help describes: its deck, and the value of each of its settings."""

    deck: tuple[RoleId, ...]
    options: Options


def about(rules: Rules, id: RoleId, options: Options | None = None) -> list[Phrase]:
    team = side(rules.roles[id])
    return [phrase("help-role", role=role(id), team=team), *introduction(rules.name, id, options)]


def one_role(rules: Rules, id: RoleId, here: Here | None) -> Iterator[Phrase]:
    yield from about(rules, id, here.options if here else None)
    if here and id in here.deck:
        yield from lobby.house_rules(rules, here.options, in_full=True)
    elif here:
        yield Phrase("help-role-absent")


def howto(rules: Rules, here: Here | None) -> Iterator[Phrase]:
    yield phrase(f"help-{rules.name}-howto", day_talk=DAY_TALK.of(here.options if here else {}))
    if here:
        yield _deck(here)
        yield from _lone_wolves(rules, here)
        for setting in lobby.changed_rules(rules, here.options, in_full=True):
            if setting in (DAY_TALK, TOURNAMENT):
                continue
            chosen = setting.of(here.options)
            key = (
                lobby.value(setting, chosen).key if setting is BOARD else f"setting-{setting.name}"
            )
            named = lobby.setting(setting, chosen)
            yield phrase("help-rule", rule=named, about=Phrase(f"{key}.about"))


def roles(rules: Rules, here: Here | None) -> Iterator[Phrase]:
    if here:
        yield Phrase("help-roles-here")
        yield from _by_team([rules.roles[id] for id in here.deck])
    else:
        yield from _by_team([facts for facts in rules.roles.values() if not facts.extra])
        if extra := [facts for facts in rules.roles.values() if facts.extra]:
            yield Phrase("help-extra-roles")
            yield from _by_team(extra)
    yield Phrase("help-roles-more")


def order(rules: Rules, here: Here | None) -> Iterator[Phrase]:
    cards = _cards(rules, here)
    groups = (tuple(_waking(cards, *numbered)) for numbered in enumerate(rules.night_order, 1))
    waking = [group for group in groups if group]
    for number, together in enumerate(waking, 1):
        yield phrase("help-wakes", number=number, roles=Listed(together))
    yield phrase("help-order-here", count=len(waking)) if here else Phrase("help-order-note")
    yield from _lone_wolves(rules, here)


def win(rules: Rules, here: Here | None) -> Iterator[Phrase]:
    yield from _WINS[rules.name](here) if here else [Phrase(f"help-{rules.name}-win")]
    yield from role_notes(rules, (facts.id for facts in _cards(rules, here)), "win")


def role_notes(rules: Rules, ids: Iterable[RoleId], topic: str) -> Iterator[Phrase]:
    """What these roles add on a topic. A role adds it as an attribute of its `about-` entry."""
    keys = (f"about-{rules.name}-{id}.{topic}" for id in ids)
    return (Phrase(key) for key in keys if key in catalogue("en"))


def _cards(rules: Rules, here: Here | None) -> list[Role]:
    """The roles at the table, or else all of the game's."""
    return [facts for id, facts in rules.roles.items() if not here or id in here.deck]


def _waking(cards: list[Role], number: int, group: tuple[RoleId, ...]) -> Iterator[Phrase]:
    """Those who act in one part of the night, with the nights for any who do not always."""
    for facts in cards:
        first = later = facts.id in group
        if isinstance(facts, ClassicRole):
            kills = facts.meets_pack and number == Wave.WITH_PACK
            first, later = (facts.wave(night) == number or kills for night in (1, 2))
        if first and later:
            yield role(facts.id)
        elif first or later:
            yield phrase("help-wakes-first" if first else "help-wakes-later", role=role(facts.id))


def _lone_wolves(rules: Rules, here: Here | None) -> Iterator[Phrase]:
    cards = (facts for facts in _cards(rules, here) if isinstance(facts, ClassicRole))
    if lone := [facts.id for facts in cards if facts.side == "wolf" and not facts.meets_pack]:
        yield phrase("help-lone-wolves", roles=deck(lone))


def _deck(here: Here) -> Phrase:
    return phrase("help-deck-here", deck=deck(here.deck))


def _by_team(cards: list[Role]) -> Iterator[Phrase]:
    for team in dict.fromkeys(map(side, cards)):
        names = deck(facts.id for facts in cards if side(facts) == team)
        yield phrase("help-team", team=team, roles=names)


def _classic_win(here: Here) -> Iterator[Phrase]:
    def cards(side: str) -> Listed:
        return deck(id for id in here.deck if CLASSIC.roles[id].side == side)

    yield phrase("win-good", wolves=cards("wolf"))
    yield phrase(
        f"win-wolves-{WOLF_WIN.of(here.options)}", gods=cards("god"), villagers=cards("villager")
    )
    yield Phrase("win-classic-note")


def _one_night_win(here: Here) -> Iterator[Phrase]:
    yield from map(Phrase, ("win-final-card", "win-village", "win-pack"))
    if "minion" in here.deck:
        yield Phrase("win-minion")
    if "tanner" in here.deck:
        yield Phrase("win-tanner-spoils" if TANNER_SPOILS.of(here.options) else "win-tanner")


_WINS: dict[str, Callable[[Here], Iterator[Phrase]]] = {
    CLASSIC.name: _classic_win,
    ONE_NIGHT.name: _one_night_win,
}
