"""The investigator may look at two players' cards. A wolf or tanner there turns him into one."""

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Answer
from wolfmoot.rules.core.types import Place, RoleId
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.waking import Waking


class CardTurned(Event, frozen=True, tag="card_turned"):
    role: RoleId


class Investigator(NightRole):
    id = "investigator"
    extra = True

    def wake(self, waking: Waking) -> None:
        waking.offer("look", waking.targets)

    def chose(self, waking: Waking, answer: Answer) -> None:
        waking.show(*answer)
        if role := _caught(waking, answer[0]):
            waking.tell(CardTurned(role))
        elif len(waking.answers) == 1:
            unseen = [seat for seat in waking.targets if seat != int(answer[0])]
            waking.offer("look", unseen, topic="look-again")

    def carry_out(self, waking: Waking, answer: Answer) -> None:
        waking.log_look(*answer)
        if role := _caught(waking, answer[0]):
            waking.become(role)
            waking.log("card-turned", roles=[waking.play.dealt(waking.seat), role])


def _caught(waking: Waking, place: Place) -> RoleId | None:
    """What the card at this place turns him into, if anything."""
    seen = waking.roles[waking.cards[place]]
    if not seen.hostile:
        return None
    return "werewolf" if seen.wolf else seen.id
