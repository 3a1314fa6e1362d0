"""The sentinel may shield another player, whom no night action can then choose."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class ShieldPlaced(Event, frozen=True, tag="shield_placed"):
    seat: Seat


class Sentinel(NightRole):
    id = "sentinel"

    def wake(self, turn: Turn) -> None:
        turn.offer("shield", turn.targets)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.tell(ShieldPlaced(int(answer[0])))

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.play.note(shielded=tuple(sorted((*turn.play.notes.shielded, int(answer[0])))))
        turn.log("shield-placed", *answer)
