"""The wild child picks a model on the first night, and becomes a werewolf when the model dies."""

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import WOLVES
from wolfmoot.rules.classic.roles.half_blood import Follower, Model
from wolfmoot.rules.classic.roles.werewolf import Werewolf
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace


class Turned(Event, frozen=True, tag="turned"):
    new_role = Werewolf.id
    new_team = WOLVES
    model: Seat


class WildChild(Follower):
    id = "wild_child"
    turns = True

    def witnesses(self, play: ClassicPlay, seat: Seat, dead: Seat, cause: Cause) -> None:
        if dead in play.holders(Model, seat):
            play.notes = replace(play.notes, turned={**play.notes.turned, seat: Werewolf.id})
            play.confide(seat, Turned(dead))
            with play.chosen_by(stand_in=False):
                play.log("turn", seat, dead)
