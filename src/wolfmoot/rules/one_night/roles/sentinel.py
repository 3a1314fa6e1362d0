"""The sentinel may shield another player, whom no night action can then choose."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking
from wolfmoot.structs import replace


class ShieldPlaced(Event, frozen=True, tag="shield_placed"):
    seat: Seat


class Sentinel(NightRole):
    id = "sentinel"

    def wake(self, waking: Waking) -> None:
        waking.offer("shield", waking.targets)

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.tell(ShieldPlaced(int(answer[0])))

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        shielded = tuple(sorted((*waking.play.notes.shielded, int(answer[0]))))
        waking.play.notes = replace(waking.play.notes, shielded=shielded)
        waking.log("shield-placed", *answer)
