"""The doppelganger looks at another player's card and becomes that role."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import Place, RoleId, Seat
from wolfmoot.rules.one_night.events import Shielded
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking
from wolfmoot.structs import replace


class RoleCopied(Event, frozen=True, tag="role_copied"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.seat), self.role),)


class Doppelganger(NightRole):
    id = "doppelganger"
    counts_as = "villager"
    clocks = 2  # One to copy, and one for what she copied.

    def wake(self, waking: Waking) -> None:
        # The table hears of shields only after her turn, since she may add one.
        if shielded := waking.play.notes.shielded:
            waking.tell(Shielded(shielded))
        waking.demand("copy", waking.targets)

    def chose(self, waking: Waking, answer: Answer) -> None:
        role = waking.cards[answer[0]]
        waking.tell(RoleCopied(int(answer[0]), role))
        waking.play.notes = replace(waking.play.notes, copied={waking.seat: role})
        if not waking.roles[role].waits:
            waking.taken_as(role).begin()

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        role = waking.cards[answer[0]]
        waking.become(role)
        waking.log("role-copied", *answer, roles=[role])
        if not waking.roles[role].waits:
            waking.taken_as(role).finish()
