"""The interface of a game: what it supplies to the engine, the host and the wording."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from wolfmoot.rules.core.settings import Options, Setting, Value
from wolfmoot.rules.core.state import Notes, Step
from wolfmoot.rules.core.types import Refused, RoleId


class Role:
    """A role's public facts. Each game extends it with the moments at which a role can act."""

    id: ClassVar[RoleId]
    team: ClassVar[str]
    """Worded by the catalogue entry `team-<team>`."""
    most: ClassVar[int] = 1
    """How many copies a deck may hold."""
    extra: ClassVar[bool] = False
    """Whether it is outside the game's basic roles."""


class Rules(ABC):
    name: str
    fewest: int
    most: int
    centre: int = 0
    """How many cards are dealt to nobody."""
    builds_deck: bool = False
    """Whether the lobby has a button for each basic role, as hosts usually pick the cards."""
    roles: Mapping[RoleId, Role]
    """In the order in which decks and help list them."""
    night_order: tuple[tuple[RoleId, ...], ...]
    """The roles that wake, grouped by those that wake together."""
    settings: tuple[Setting[Value], ...]

    @abstractmethod
    def deck(self, players: int, options: Options) -> tuple[RoleId, ...]:
        """The deck for a lawful number of players, where the host has built none."""

    @abstractmethod
    def check_roles(self, deck: Sequence[RoleId], options: Options) -> None:
        """Raise `Refused` unless these cards, lawful in number, make a game."""

    @abstractmethod
    def opening(self) -> tuple[Notes, Step[Any]]:
        """Blank notes, and the step that follows the deal."""

    def seats(self, options: Options) -> range:
        """How many may play with these settings."""
        return range(self.fewest, self.most + 1)

    def implied(self, options: Options) -> Options:
        """The settings that follow from the chosen ones, such as a named board's house rules."""
        return {}

    def setting(self, name: str) -> Setting[Value]:
        for setting in self.settings:
            if setting.name == name:
                return setting
        raise Refused("unknown-setting", name=name)

    def resolve(self, options: Options) -> dict[str, Value]:
        """Every setting's value. Raises `Refused` for an unknown name or an unlawful value."""
        for name, value in options.items():
            self.setting(name).check(value)
        return {s.name: s.default for s in self.settings} | {**self.implied(options), **options}

    def ordered(self, deck: Sequence[RoleId]) -> tuple[RoleId, ...]:
        return tuple(sorted(deck, key=list(self.roles).index))

    def check_players(self, players: int, options: Options) -> None:
        seats = self.seats(options)
        if players < seats[0]:
            raise Refused("too-few-players", count=seats[0] - players, least=seats[0])
        if players > seats[-1]:
            raise Refused("too-many-players", count=players - seats[-1], most=seats[-1])

    def check_deck(self, deck: Sequence[RoleId], players: int, options: Options) -> None:
        """Raise `Refused`, saying what is amiss, unless this deck suits this many players."""
        self.check_players(players, options)
        for role, copies in Counter(deck).items():
            if role not in self.roles:
                raise Refused("unknown-role", name=role)
            if copies > self.roles[role].most:
                raise Refused("too-many-copies", role=role, most=self.roles[role].most)
        if spare := len(deck) - players - self.centre:
            raise Refused("too-many-cards" if spare > 0 else "too-few-cards", count=abs(spare))
        self.check_roles(deck, options)
