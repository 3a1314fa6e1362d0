"""A table's settings: their kinds, and those that every game has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

from wolfmoot.rules.core.types import Refused

Value = bool | int | str
Options = Mapping[str, Value]
V = TypeVar("V", bound=Value, covariant=True)

SHORTEST, LONGEST = 5, 86_400


@dataclass(frozen=True)
class Setting(Generic[V]):
    """A table setting: a switch if `default` is a bool, seconds if an int, or one of `choices`."""

    name: str
    default: V
    choices: tuple[str, ...] = ()
    in_lobby: bool = False
    """Whether the lobby has a control for it, beside the `set` command."""

    def of(self, options: Options) -> V:
        return cast(V, options.get(self.name, self.default))

    def check(self, value: object) -> None:
        """Raise `Refused` unless this setting can take the value."""
        if isinstance(self.default, bool):
            if not isinstance(value, bool):
                raise Refused("not-a-switch", name=self.name)
        elif isinstance(self.default, int):
            if type(value) is not int or not SHORTEST <= value <= LONGEST:
                raise Refused("not-seconds", name=self.name, least=SHORTEST, most=LONGEST)
        elif value not in self.choices:
            raise Refused("not-an-option", name=self.name, options=", ".join(self.choices))


NIGHT = Setting("night", "masked", ("masked", "fixed", "quick"))
NIGHT_TIME = Setting("night_time", 60)
DISCUSSION_TIME = Setting("discussion_time", 300)
VOTE_TIME = Setting("vote_time", 60)
VOTE_GRACE = Setting("vote_grace", 5)
BOT_LEVEL = Setting("bot_level", "simple", ("simple", "sharp"), in_lobby=True)
IN_PERSON = Setting("in_person", False)
STAND_INS = Setting("stand_ins", True)
VOICE_MUTE = Setting("voice_mute", "off", ("off", "night", "turns"))

COMMON: tuple[Setting[Value], ...] = (
    BOT_LEVEL,
    IN_PERSON,
    STAND_INS,
    VOICE_MUTE,
    NIGHT,
    NIGHT_TIME,
    VOTE_TIME,
    VOTE_GRACE,
)
