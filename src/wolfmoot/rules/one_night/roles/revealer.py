"""The revealer may look at a player's card. The table sees it too, unless a wolf or tanner."""

from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking
from wolfmoot.structs import replace


class Revealer(NightRole):
    id = "revealer"
    extra = True
    waits = True

    def wake(self, waking: Waking) -> None:
        waking.offer("look", waking.targets)

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        (place,) = answer
        face = waking.cards[place]
        waking.show(place)
        if waking.roles[face].hostile:
            waking.log("card-concealed", place, roles=[face])
        else:
            # A set: one card shown twice would tell the table that two players were revealers.
            face_up = tuple(sorted({*waking.play.notes.face_up, int(place)}))
            waking.play.notes = replace(waking.play.notes, face_up=face_up)
            waking.log("card-revealed", place, roles=[face])
