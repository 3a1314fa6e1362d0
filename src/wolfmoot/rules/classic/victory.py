"""Who has won, and why."""

from collections import Counter
from collections.abc import Collection

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import GOOD, WOLVES, role_of
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.core.events import Verdict
from wolfmoot.rules.core.types import Seat


def verdicts(play: ClassicPlay, dead: Collection[Seat]) -> tuple[Verdict, ...]:
    """The winning and the losing team's verdicts with these seats dead. Empty if undecided."""
    living = Counter(role_of(play, seat).side for seat in play.state.seats if seat not in dead)
    good = living["god"] + living["villager"]
    rule = play[WOLF_WIN]
    if not living["wolf"]:
        return Verdict(GOOD, True, "pack-hunted-down"), Verdict(WOLVES, False, "pack-lost")
    if not good:
        return _wolves_win("village-devoured", "village-lost")
    if rule != "all" and not living["villager"]:
        return _wolves_win("villagers-devoured", "villagers-lost")
    if rule != "all" and not living["god"]:
        return _wolves_win("gods-devoured", "gods-lost")
    if rule == "side_or_parity" and living["wolf"] >= good:
        return _wolves_win("parity-reached", "majority-lost")
    return ()


def _wolves_win(why: str, why_not: str) -> tuple[Verdict, ...]:
    return Verdict(WOLVES, True, why), Verdict(GOOD, False, why_not)


def judge(play: ClassicPlay) -> None:
    """End the game if it is decided."""
    state = play.state
    if decided := verdicts(play, state.dead):
        teams = {seat: role_of(play, seat).team for seat in state.seats}
        play.finish(
            winners=(seat for seat, team in teams.items() if team == decided[0].team),
            verdicts=decided,
            faces=state.deal,
            roles=state.deal,
            teams=teams.values(),
        )
