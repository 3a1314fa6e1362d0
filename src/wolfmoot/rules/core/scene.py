"""The game as anyone at the table sees it."""

from msgspec import Struct

from wolfmoot.rules.core.types import RoleId, Seat


class Scene(Struct):
    """The public state of a game. It is built from public events alone, so it holds no secret."""

    game: str = ""
    players: int = 0
    deck: tuple[RoleId, ...] = ()
    options: dict[str, bool | int | str] = {}
    day: int = 0
    """The day's number. A night has the number of the day that follows it."""
    dark: bool = False
    phase: str = "night"
    """Worded by the catalogue entry `phase-<phase>`."""
    dead: tuple[Seat, ...] = ()
    revealed: dict[Seat, RoleId] = {}
    badges: dict[str, tuple[Seat, ...]] = {}
    """Public tokens and who holds them, each worded by the catalogue entry `badge-<name>`."""

    @property
    def alive(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(1, self.players + 1) if seat not in self.dead)
