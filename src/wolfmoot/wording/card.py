"""A role card: what a seat now is, and how its side wins at its table."""

from collections.abc import Iterable, Iterator

from wolfmoot.model.journal import Entry
from wolfmoot.rules.classic.role import ROLES
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.core.events import Event, Told
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.core.view import History
from wolfmoot.rules.games import GAMES
from wolfmoot.wording.phrase import Listed, Phrase, Who, introduction, phrase, role, side
from wolfmoot.wording.reference import role_notes
from wolfmoot.wording.villagers import counted


def whole(entries: Iterable[Entry], seat: Seat) -> Iterator[Phrase]:
    """A seat's card as a chat shows it, after these entries of the journal."""
    history = History(entry for entry in entries if isinstance(entry, Told))
    scene, dealt = history.scene, history.role(seat)
    now, team = present(scene.game, dealt, history.secrets(seat))
    facts = GAMES[scene.game].roles[now]
    named = side(facts) if team == facts.team else Phrase(f"team-{team}")
    yield phrase("event-dealt", seat=Who(seat), role=role(now), team=named)
    yield from introduction(scene.game, now, scene.options)
    yield from goal(scene, now, team)
    if now != dealt:
        yield phrase("card-first-dealt", role=role(dealt))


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
    villagers = counted(scene.deck)
    need = "screen-wolves-need.counted" if villagers else "screen-wolves-need"
    yield phrase(key, rule=phrase(need, rule=WOLF_WIN.of(scene.options)))
    if team not in ("", usual):
        return
    cards = dict.fromkeys(scene.deck)
    yield from role_notes(rules, (card for card in cards if card != own), "goal")
    gods = (role(card) for card in cards if ROLES[card].side == "god")
    yield phrase("screen-gods", roles=Listed(tuple(gods)))
    if villagers:
        yield phrase("screen-villagers", roles=villagers)
