"""What a seat now is and how its side wins at its table, for its role card."""

from collections.abc import Iterable, Iterator

from wolfmoot.rules.classic.role import ROLES
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import RoleId
from wolfmoot.rules.games import GAMES
from wolfmoot.wording.phrase import Listed, Phrase, phrase, role
from wolfmoot.wording.reference import role_notes


def present(game: str, dealt: RoleId, secrets: Iterable[Event]) -> tuple[RoleId, str]:
    """The role and the team that a seat has been told that it has now.

    A team that it joined whatever its role outlasts a change of role.
    """
    now, joined = dealt, None
    for event in secrets:
        if event.new_role:
            now = event.new_role
        elif event.new_team:
            joined = event.new_team
    return now, joined or GAMES[game].roles[now].team


def goal(scene: Scene, own: RoleId, team: str = "") -> Iterator[Phrase]:
    """The goal of `team`, which is the role's own unless given."""
    rules = GAMES[scene.game]
    usual = rules.roles[own].team
    key = f"screen-goal-{team or usual}"
    if WOLF_WIN not in rules.settings:
        yield phrase(f"{key}-{scene.game}", tanner="yes" if "tanner" in scene.deck else "no")
        yield Phrase("screen-goal-last-card")
        return
    yield phrase(key, rule=phrase("screen-wolves-need", rule=WOLF_WIN.of(scene.options)))
    if team not in ("", usual):
        return
    cards = dict.fromkeys(scene.deck)
    yield from role_notes(rules, (card for card in cards if card != own), "goal")
    gods = (role(card) for card in cards if ROLES[card].side == "god")
    yield phrase("screen-gods", roles=Listed(tuple(gods)))
