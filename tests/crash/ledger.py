"""What people did and saw, and how each kind of deed shows in a table's history."""

import math
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from msgspec.structs import replace

from tests.crash.history import BLUR
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.events import Said, Told
from wolfmoot.rules.core.types import Refused


def seat_of(table, who):
    """`who` is an account in a chat, and a name in the browser."""
    named = (s for s, p in table.people.items() if who in (p.account, table.players[s - 1].name))
    return next(named, None)


def present(version, who):
    """Their seat, if the game is on and no computer player is keeping it for them."""
    seat = seat_of(version.table, who)
    return seat if version.table.status == "playing" and seat not in version.table.bots else None


class Deed(ABC):
    def allowed(self, who, version, at):
        """Whether this version of the table would have to take the deed at that moment."""
        return version.table.status == "lobby"

    @abstractmethod
    def shows(self, who, before, after):
        """Whether the deed, allowed before, is what led from one version to the next."""


@dataclass(frozen=True)
class Open(Deed):
    """It changes no table. The one that it makes is checked through `Ledger.tables`."""

    def allowed(self, who, version, at):
        return False

    def shows(self, who, before, after):
        return False


@dataclass(frozen=True)
class Join(Deed):
    def allowed(self, who, version, at):
        return super().allowed(who, version, at) and not seat_of(version.table, who)

    def shows(self, who, before, after):
        return bool(seat_of(after.table, who))


@dataclass(frozen=True)
class AddBot(Deed):
    def shows(self, who, before, after):
        return len(after.table.bots) > len(before.table.bots)


@dataclass(frozen=True)
class Set(Deed):
    name: str
    value: int

    def allowed(self, who, version, at):
        return super().allowed(who, version, at) and not self.shows(who, None, version)

    def shows(self, who, before, after):
        return after.table.options.get(self.name) == self.value


@dataclass(frozen=True)
class Start(Deed):
    players: int

    def allowed(self, who, version, at):
        return super().allowed(who, version, at) and len(version.table.players) >= self.players

    def shows(self, who, before, after):
        return after.table.status == "playing"


@dataclass(frozen=True)
class Talk(Deed):
    def allowed(self, who, version, at):
        seat = present(version, who)
        return bool(seat) and not version.state.silence(seat)

    def shows(self, who, before, after):
        events = (entry.event for entry in after.entries if isinstance(entry, Told))
        return any(isinstance(e, Said) and e.seat == present(before, who) for e in events)


@dataclass(frozen=True)
class Answer(Deed):
    """It is played again through the rules, and must give the very state that was stored."""

    prompt: str
    choices: tuple
    """Strings in the browser. A chat's button holds their positions instead."""
    sure: bool = True
    """False for a chat's first press, which for a grave choice only asks again."""

    def allowed(self, who, version, at):
        question = present(version, who) and version.state.question(self.prompt)
        # Past the deadline, an answer cannot be told from the default.
        if not question or (question.deadline or math.inf) < at + BLUR:
            return False
        try:
            return self._played(who, version, at) != _timeless(version.state)
        except Refused:
            return False

    def shows(self, who, before, after):
        # A secret wait may have ended between the server's look at the clock and the trigger's.
        return any(self._played(who, before, at) == _timeless(after.state) for at in (0, after.at))

    def _played(self, who, version, at):
        question = version.state.question(self.prompt)
        offered = question.choices
        choices = tuple(offered[one] if isinstance(one, int) else one for one in self.choices)
        if not self.sure and set(choices) & set(question.confirm):
            return _timeless(version.state)
        choose = engine.Choose(present(version, who), self.prompt, choices)
        return _timeless(engine.step(version.state, choose, at).state)


def _timeless(state):
    questions = tuple(replace(q, deadline=None, seconds=None, remind=None) for q in state.questions)
    return replace(state, questions=questions, hold_until=None)


@dataclass(eq=False)
class Action:
    """One try at a deed. Unless it was confirmed, it may or may not have taken effect."""

    surface: str
    table: str
    who: str
    deed: Deed
    sent: float = field(default_factory=time.time)
    confirmed: float | None = None

    def explains(self, before, after):
        who, deed = self.who, self.deed
        return deed.allowed(who, before, after.at) and deed.shows(who, before, after)


@dataclass
class Ledger:
    tables: dict = field(default_factory=dict)
    """The surface of each table whose opening was confirmed, by its code."""
    actions: list = field(default_factory=list)
    prompts: set = field(default_factory=set)
    """(who, prompt) for each that was put before its player."""
    redelivered: int = 0
