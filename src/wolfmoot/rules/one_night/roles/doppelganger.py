"""The doppelganger looks at another player's card and becomes that role."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import Place, RoleId, Seat
from wolfmoot.rules.one_night.events import Shielded
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class RoleCopied(Event, frozen=True, tag="role_copied"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return ((str(self.seat), self.role),)


class Doppelganger(NightRole):
    id = "doppelganger"
    counts_as = "villager"
    clocks = 2  # One to copy, and one for what she copied.

    def wake(self, turn: Turn) -> None:
        # The table hears of shields only after her turn, since she may add one.
        if shielded := turn.play.notes.shielded:
            turn.tell(Shielded(shielded))
        turn.demand("copy", turn.targets)

    def chose(self, turn: Turn, answer: Answer) -> None:
        role = turn.cards[answer[0]]
        turn.tell(RoleCopied(int(answer[0]), role))
        turn.play.note(copied={turn.seat: role})
        if not turn.roles[role].waits:
            turn.taken_as(role).begin()

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        role = turn.cards[answer[0]]
        turn.become(role)
        turn.log("role-copied", *answer, roles=[role])
        if not turn.roles[role].waits:
            turn.taken_as(role).finish()
