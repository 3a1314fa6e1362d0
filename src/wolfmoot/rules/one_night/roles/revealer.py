"""The revealer may look at a player's card. The table sees it too, unless a wolf or tanner."""

from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class Revealer(NightRole):
    id = "revealer"
    extra = True
    waits = True

    def wake(self, turn: Turn) -> None:
        turn.offer("look", turn.targets)

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        (place,) = answer
        face = turn.cards[place]
        turn.show(place)
        if turn.roles[face].hostile:
            turn.log("card-concealed", place, roles=[face])
        else:
            # A set: one card shown twice would tell the table that two players were revealers.
            turn.play.note(face_up=tuple(sorted({*turn.play.notes.face_up, int(place)})))
            turn.log("card-revealed", place, roles=[face])
