"""From the final cards and the ballots to the dead and the winners. Pure: it needs no game.

`roles` is always what each seat counts as at the end, in seat order.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from wolfmoot.rules.core.events import Event, Verdict
from wolfmoot.rules.core.tally import leaders, tally
from wolfmoot.rules.core.types import RoleId, Seat
from wolfmoot.rules.one_night.cards import Cards
from wolfmoot.rules.one_night.events import Executed
from wolfmoot.rules.one_night.role import TANNER, VILLAGE, WOLVES, NightRole
from wolfmoot.rules.one_night.roles import ROLES


class Fate(NamedTuple):
    dead: tuple[Seat, ...]
    events: tuple[Event, ...]
    """The public events that tell how they died."""


class Result(NamedTuple):
    winners: frozenset[Seat]
    verdicts: tuple[Verdict, ...]
    """One for each team that has a player."""


def final_roles(cards: Cards) -> tuple[RoleId, ...]:
    return tuple(cards.turned.get(face) or ROLES[face].counts_as or face for face in cards.held)


def settle(roles: Sequence[RoleId], ballots: Mapping[Seat, Seat]) -> Fate:
    """Who dies. `ballots` maps each player who voted to their target."""
    events: list[Event] = []
    protected = set()
    for seat, target in ballots.items():
        if event := ROLES[roles[seat - 1]].protect(seat, target):
            events.append(event)
            protected.add(target)
    count = tally((target, 1) for target in ballots.values() if target not in protected)
    dead = list(leaders({seat: votes for seat, votes in count.items() if votes > 1}))
    events.append(Executed(tuple(dead)))
    # The list grows as it is read: one who is struck down may strike in turn.
    for seat in dead:
        if seat not in ballots or (target := ballots[seat]) in dead:
            continue
        if event := ROLES[roles[seat - 1]].avenge(seat, target, protected=target in protected):
            events.append(event)
            if target not in protected:
                dead.append(target)
    return Fate(tuple(sorted(dead)), tuple(events))


def judge(
    roles: Sequence[RoleId], dead: Collection[Seat], *, tanner_spoils: bool = False
) -> Result:
    """Who wins, and why."""
    players = [ROLES[role] for role in roles]
    fallen = [players[seat - 1] for seat in dead]
    if any(role.wolf for role in players):
        reasons = _with_wolves(fallen, tanner_spoils)
    else:
        reasons = {VILLAGE: _village_alone(fallen, tanner_spoils), WOLVES: _minions_alone(fallen)}
    reasons[TANNER] = _tanners(players, fallen)
    teams = {role.team for role in players}
    verdicts = {team: Verdict(team, *reasons[team]) for team in reasons if team in teams}
    winners = (
        seat
        for seat, role in enumerate(players, 1)
        if (seat in dead if role.team == TANNER else verdicts[role.team].won)
    )
    return Result(frozenset(winners), tuple(verdicts.values()))


_Reason = tuple[bool, str]


def _with_wolves(fallen: Sequence[NightRole], tanner_spoils: bool) -> dict[str, _Reason]:
    if any(role.wolf for role in fallen):
        return {VILLAGE: (True, "village-caught-wolf"), WOLVES: (False, "pack-caught")}
    spoiled = tanner_spoils and _count(fallen, TANNER)
    wolves = (False, "pack-spoiled") if spoiled else (True, "pack-escaped")
    return {VILLAGE: (False, "village-missed-wolves"), WOLVES: wolves}


def _village_alone(fallen: Sequence[NightRole], tanner_spoils: bool) -> _Reason:
    if not fallen:
        return True, "village-spared-all"
    if _count(fallen, TANNER) < len(fallen):
        return False, "village-killed-needlessly"
    return (False, "village-spoiled") if tanner_spoils else (True, "village-lost-only-tanner")


def _minions_alone(fallen: Sequence[NightRole]) -> _Reason:
    if not fallen:
        return False, "minion-no-victim"
    if _count(fallen, WOLVES):
        return False, "minion-died"
    return (False, "minion-spoiled") if _count(fallen, TANNER) else (True, "minion-found-victim")


def _tanners(players: Sequence[NightRole], fallen: Sequence[NightRole]) -> _Reason:
    if not (died := _count(fallen, TANNER)):
        return False, "tanner-lived"
    return True, "tanner-died" if died == _count(players, TANNER) else "tanner-some-died"


def _count(roles: Sequence[NightRole], team: str) -> int:
    return sum(role.team == team for role in roles)
