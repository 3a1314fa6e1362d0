"""The investigator may look at two players' cards. A wolf or tanner there turns him into one."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.words import Place, RoleId
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.turn import Turn


class CardTurned(Event, frozen=True, tag="card_turned"):
    role: RoleId


class Investigator(NightRole):
    id = "investigator"
    extra = True

    def wake(self, turn: Turn) -> None:
        turn.offer("look", turn.targets)

    def chose(self, turn: Turn, answer: Answer) -> None:
        turn.show(*answer)
        if role := _caught(turn, answer[0]):
            turn.tell(CardTurned(role))
        elif len(turn.answers) == 1:
            unseen = [seat for seat in turn.targets if seat != int(answer[0])]
            turn.offer("look", unseen, topic="look-again")

    def carry_out(self, turn: Turn, answer: Answer) -> None:
        turn.log_look(*answer)
        if role := _caught(turn, answer[0]):
            turn.become(role)
            turn.log("card-turned", roles=[turn.play.dealt(turn.seat), role])


def _caught(turn: Turn, place: Place) -> RoleId | None:
    """What the card at this place turns him into, if anything."""
    seen = turn.roles[turn.cards[place]]
    if not seen.hostile:
        return None
    return "werewolf" if seen.wolf else seen.id
