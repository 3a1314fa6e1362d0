"""Who has won, and why."""

from collections import Counter

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import GOOD, WOLVES, Reasons, Team, role_of, roles_at
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.core.events import Verdict
from wolfmoot.rules.core.types import Seat


def living(play: ClassicPlay) -> Counter[str]:
    """How many of each side are alive."""
    return Counter(role.side for _, role in roles_at(play, play.state.alive))


def fewest_good(rule: str, wolves: int) -> int:
    """How many good players must live for the game to go on, under this `wolf_win`.

    A rule of sides needs a god and a villager.
    """
    return wolves + 1 if rule == "side_or_parity" else 2 if rule == "side" else 1


def _good_wins(play: ClassicPlay) -> Reasons | None:
    return None if living(play)["wolf"] else Reasons("pack-hunted-down", "pack-lost")


def _wolves_win(play: ClassicPlay) -> Reasons | None:
    sides, rule = living(play), play[WOLF_WIN]
    good = sides["god"] + sides["villager"]
    if not good:
        return Reasons("village-devoured", "village-lost")
    if rule != "all" and not sides["villager"]:
        return Reasons("villagers-devoured", "villagers-lost")
    if rule != "all" and not sides["god"]:
        return Reasons("gods-devoured", "gods-lost")
    if good < fewest_good(rule, sides["wolf"]):
        return Reasons("parity-reached", "majority-lost")
    return None


def _teams(play: ClassicPlay) -> list[Team]:
    """The teams, in the order in which they are judged."""
    founded = (role.founds(play, seat) for seat, role in roles_at(play, play.state.seats))
    return [*filter(None, founded), Team(GOOD, _good_wins(play)), Team(WOLVES, _wolves_win(play))]


def team_of(play: ClassicPlay, seat: Seat) -> str:
    founded = next((team.name for team in _teams(play) if seat in team.seats), None)
    return founded or role_of(play, seat).plays_for(play, seat)


def verdicts(play: ClassicPlay) -> tuple[Verdict, ...]:
    """Each team's verdict, the winner's first. Empty if the game is undecided."""
    teams = _teams(play)
    for team in teams:
        if why := team.wins:
            lost = (Verdict(t.name, False, t.lost or why.loser) for t in teams if t is not team)
            return Verdict(team.name, True, why.winner), *lost
        if team.holds_out:
            break
    return ()


def judge(play: ClassicPlay) -> None:
    """End the game if it is decided."""
    state = play.state
    if decided := verdicts(play):
        teams = {seat: team_of(play, seat) for seat in state.seats}
        play.finish(
            winners=(seat for seat, team in teams.items() if team == decided[0].team),
            verdicts=decided,
            faces=state.deal,
            roles=(role.id for _, role in roles_at(play, state.seats)),
            teams=teams.values(),
        )
