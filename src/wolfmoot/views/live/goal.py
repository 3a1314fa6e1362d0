"""How a seat's side wins at its table, in words for its role card."""

from collections.abc import Iterator

from wolfmoot.rules.classic.role import ROLES
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import RoleId
from wolfmoot.rules.games import GAMES
from wolfmoot.wording.phrase import Listed, Phrase, phrase, role


def goal(scene: Scene, dealt: RoleId) -> Iterator[Phrase]:
    rules = GAMES[scene.game]
    key = f"screen-goal-{rules.roles[dealt].team}"
    if WOLF_WIN not in rules.settings:
        yield phrase(f"{key}-{scene.game}", tanner="yes" if "tanner" in scene.deck else "no")
        yield Phrase("screen-goal-last-card")
        return
    yield phrase(key, rule=phrase("screen-wolves-need", rule=WOLF_WIN.of(scene.options)))
    gods = (role(card) for card in dict.fromkeys(scene.deck) if ROLES[card].side == "god")
    yield phrase("screen-gods", roles=Listed(tuple(gods)))
