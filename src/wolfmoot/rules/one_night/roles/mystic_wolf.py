"""The mystic wolf is a werewolf who may also look at another player's card."""

from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.one_night.role import WOLVES, NightRole
from wolfmoot.rules.one_night.turn import Turn


class MysticWolf(NightRole):
    id = "mystic_wolf"
    team = WOLVES
    extra = True
    wolf = True
    wakes_as = "werewolf"

    def wake(self, turn: Turn) -> None:
        turn.offer("look", turn.targets)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.show(*answer)

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.log_look(*answer)
