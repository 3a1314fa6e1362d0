"""The half-blood picks a model on the first night, and wins or loses with them."""

from collections.abc import Iterable

from wolfmoot.rules.classic.intents import Intent
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import Choice, ClassicRole, Wave
from wolfmoot.rules.classic.roles.asking import must_pick
from wolfmoot.rules.classic.victory import team_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat


class ModelChosen(Event, frozen=True, tag="model_chosen"):
    target: Seat


class Model(Mark, frozen=True, tag="model"):
    pass


class Follower(ClassicRole):
    """The choice of a model, which the half-blood and the wild child share."""

    side = "villager"
    wakes = Wave.BEFORE_PACK
    wakes_once = True
    asks = ("follow",)
    extra = True

    def wake(self, play: ClassicPlay, seat: Seat) -> None:
        must_pick(play, "follow", seat, topic=f"follow-{self.id}")

    def chose(self, play: ClassicPlay, choice: Choice) -> Iterable[Intent]:
        seat, (model,) = choice.seat, choice.targets
        play.mark(Model(model, seat))
        play.confide(seat, ModelChosen(model))
        play.log("follow", seat, model)
        return ()


class HalfBlood(Follower):
    id = "half_blood"
    team = "model"

    def plays_for(self, play: ClassicPlay, seat: Seat) -> str:
        return team_of(play, *play.holders(Model, seat))
