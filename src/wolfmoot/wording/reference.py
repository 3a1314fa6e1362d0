"""Help on a game. Roles and the night order come from the rules, so they cannot drift."""

from collections.abc import Iterator

from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.types import RoleId
from wolfmoot.wording.phrase import Listed, Phrase, phrase, role, side


def about(rules: Rules, id: RoleId) -> list[Phrase]:
    team = side(rules.roles[id])
    return [phrase("help-role", role=role(id), team=team), Phrase(f"about-{rules.name}-{id}")]


def roles(rules: Rules) -> Iterator[Phrase]:
    for extra in (False, True):
        listed = [facts for facts in rules.roles.values() if facts.extra == extra]
        if extra and listed:
            yield Phrase("help-extra-roles")
        for team in dict.fromkeys(map(side, listed)):
            names = Listed(tuple(role(facts.id) for facts in listed if side(facts) == team))
            yield phrase("help-team", team=team, roles=names)
    yield Phrase("help-roles-more")


def order(rules: Rules) -> Iterator[Phrase]:
    for number, together in enumerate(rules.night_order, 1):
        yield phrase("help-wakes", number=number, roles=Listed(tuple(map(role, together))))
    yield Phrase("help-order-note")
