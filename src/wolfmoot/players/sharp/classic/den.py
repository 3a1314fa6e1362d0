"""The night's kill: a wolf says what it would do, and lets a person in the pack decide."""

from wolfmoot.players.draws import offered
from wolfmoot.players.remarks import remark, worded
from wolfmoot.players.sharp.classic import pack
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.story import SEER, side_of
from wolfmoot.players.turn import Turn
from wolfmoot.rules.classic.night import Picked
from wolfmoot.rules.core.events import Nightfall
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import PASS, Seat

LAST_SECONDS = 5


def take_turn(mind: Mind, prompt: Prompt) -> Turn:
    situation = mind.situation
    living = [wolf for wolf in mind.pack if wolf in mind.story.alive]
    people = [wolf for wolf in living if wolf not in situation.bots and wolf != mind.seat]
    # One speaks for all the computer players, and none talks to itself.
    speaks = len(living) > 1 and mind.seat == min(set(living).difference(people))

    def say(*remarks: Remark) -> tuple[Remark, ...]:
        return worded(situation, remarks) if speaks else ()

    def pick(target: Seat | None, said: Remark) -> Turn:
        answer = (str(target or PASS),)
        if answer == prompt.answer:
            return Turn()
        return Turn(den=say(said), answers=((prompt, answer),))

    if lead := _latest_pick(mind, people):
        if lead.target is None:
            return pick(None, remark("den-follow-nobody"))
        topic = "den-follow-me" if lead.target == mind.seat else "den-follow"
        return pick(lead.target, remark(topic, lead.target))
    victim = pack.victim(mind, offered(prompt))
    if not people or situation.now is None or prompt.deadline is None:
        return pick(victim, _proposal(mind, victim))
    margin = (
        min(LAST_SECONDS, NIGHT_TIME.of(situation.view.scene.options) / 4) * situation.time_scale
    )
    if situation.now < (at := prompt.deadline - margin):
        return Turn(den=say(_proposal(mind, victim), remark("den-your-call")), again_at=at)
    return pick(victim, remark("den-no-time", victim))


def _latest_pick(mind: Mind, people: list[Seat]) -> Picked | None:
    for event in reversed(mind.view.events):
        if isinstance(event, Picked) and event.seat in people:
            return event
        if isinstance(event, Nightfall):
            break
    return None


def _proposal(mind: Mind, victim: Seat) -> Remark:
    role = mind.story.role_told(victim) or ""
    if mind.day == 1:
        return remark("den-blind", victim)
    if pack.villagers_are_fewer(mind):
        return remark("den-villager", victim)
    if side_of(role) == "god":
        return remark("den-seer" if role == SEER else "den-god", victim, roles=[role])
    if mind.public.wolf[victim] < 0.2:
        return remark("den-trusted", victim)
    return remark("den-hidden-god" if mind.belief.god[victim] > 0.25 else "den-anyone", victim)
