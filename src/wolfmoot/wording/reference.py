"""Help on a game, or on one table of it. It comes from the rules, so it cannot drift."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.settings import DAY_TALK, WOLF_WIN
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


def about(rules: Rules, id: RoleId) -> list[Phrase]:
    team = side(rules.roles[id])
    return [phrase("help-role", role=role(id), team=team), *introduction(rules.name, id)]


def one_role(rules: Rules, id: RoleId, here: Here | None) -> Iterator[Phrase]:
    yield from about(rules, id)
    if here and id in here.deck:
        yield from lobby.house_rules(rules, here.options)
    elif here:
        yield Phrase("help-role-absent")


def howto(rules: Rules, here: Here | None) -> Iterator[Phrase]:
    yield phrase(f"help-{rules.name}-howto", day_talk=DAY_TALK.of(here.options if here else {}))
    if here:
        yield _deck(here)
        for setting in lobby.changed_rules(rules, here.options):
            if setting is DAY_TALK:
                continue
            named = lobby.setting(setting, setting.of(here.options))
            yield phrase("help-rule", rule=named, about=Phrase(f"setting-{setting.name}.about"))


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
    dealt = here.deck if here else rules.roles
    groups = (tuple(role(id) for id in group if id in dealt) for group in rules.night_order)
    waking = [group for group in groups if group]
    for number, together in enumerate(waking, 1):
        yield phrase("help-wakes", number=number, roles=Listed(together))
    yield phrase("help-order-here", count=len(waking)) if here else Phrase("help-order-note")


def win(rules: Rules, here: Here | None) -> Iterable[Phrase]:
    return _WINS[rules.name](here) if here else [Phrase(f"help-{rules.name}-win")]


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
