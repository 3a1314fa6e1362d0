"""The night's kill: a wolf says what it would do, hears the pack out, and lets a person decide."""

from wolfmoot.model.journal import Talk
from wolfmoot.players.draws import first_of, offered
from wolfmoot.players.facts import is_seer, side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import pack
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.conversation import worded
from wolfmoot.players.turn import Turn
from wolfmoot.rules.classic.pack import Picked
from wolfmoot.rules.core.cues import Attack, Spare
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import PASS, Seat

LAST_SECONDS = 5
WORTH_ARGUING = 0.8
"""By how much its own victim must be the better kill before it argues with a person."""


def take_turn(mind: Mind, prompt: Prompt) -> Turn:
    if prompt.choices == (PASS,):
        return Turn(answers=() if prompt.answer else ((prompt, (PASS,)),))
    situation, talk = mind.situation, mind.situation.memory.den
    living = [wolf for wolf in mind.knows.den if wolf in mind.story.alive]
    people = [wolf for wolf in living if wolf not in situation.bots and wolf != mind.seat]
    # One speaks for all the computer players, and none talks to itself.
    leader = min(set(living).difference(people))
    speaks = len(living) > 1 and mind.seat == leader

    def say(*remarks: Remark) -> tuple[Remark, ...]:
        return worded(situation, remarks) if speaks else ()

    def pick(target: Seat | None, said: Remark) -> Turn:
        answer = (str(target or PASS),)
        if answer == prompt.answer:
            return Turn()
        return Turn(den=say(said), answers=((prompt, answer),))

    # Wolves who know different things would split the vote, so all go with one of them.
    followed = people or {leader} - {mind.seat}
    picks = [event for event in mind.today if isinstance(event, Picked) and event.seat in followed]
    if picks and picks[-1].target not in mind.knows.dear:
        return pick(picks[-1].target, _agreement(mind, picks[-1].target))
    victim, said = _choice(mind, offered(prompt), [line for line in talk if line.seat in people])
    if picks or not people or situation.now is None or prompt.deadline is None:
        return pick(victim, said)
    margin = (
        min(LAST_SECONDS, NIGHT_TIME.of(situation.view.scene.options) / 4) * situation.time_scale
    )
    if situation.now >= (at := prompt.deadline - margin):
        return pick(victim, remark("den-no-time", victim) if victim else said)
    lines = [line for line in talk if line.remarks or line.cues]
    if not lines:
        return Turn(den=say(said, remark("den-your-call")), again_at=at)
    return Turn(den=() if lines[-1].remarks else say(said), again_at=at)


def _choice(mind: Mind, seats: list[Seat], talk: list[Talk]) -> tuple[Seat | None, Remark]:
    """Its victim after what people have said, and its words for that.

    It argues against a clearly worse kill, but gives way to one who asks for it twice.
    """
    wishes: list[Seat | None] = []
    spared: set[Seat | None] = set()
    for cue in (cue for line in talk for cue in line.cues):
        if isinstance(cue, Attack) and cue.seat in (*seats, None):
            wishes.append(cue.seat)
            spared.discard(cue.seat)
        elif isinstance(cue, Spare):
            spared.add(cue.seat)
    prey = first_of(pack.prey(mind, seats), (seat for seat in seats if seat != mind.seat))
    if not prey:
        return None, _agreement(mind, None)
    own = pack.victim(mind, first_of((seat for seat in prey if seat not in spared), prey))
    if not wishes or (wish := wishes[-1]) in spared:
        return own, _proposal(mind, own)
    worth = pack.worth_killing(mind)
    loss = worth[own] - worth[wish] if wish and wish in prey else WORTH_ARGUING
    if loss < WORTH_ARGUING or wishes.count(wish) > 1:
        return wish, _agreement(mind, wish)
    role = mind.story.role_told(own) or ""
    if side_of(role) == "god":
        return own, remark("den-argue-god", own, roles=[role])
    return own, remark("den-argue", own)


def _agreement(mind: Mind, target: Seat | None) -> Remark:
    if target is None:
        return remark("den-follow-nobody")
    return remark("den-follow-me" if target == mind.seat else "den-follow", target)


def _proposal(mind: Mind, victim: Seat) -> Remark:
    role = mind.story.role_told(victim) or ""
    if mind.day == 1:
        return remark("den-blind", victim)
    if pack.hunts_villagers(mind):
        return remark("den-villager", victim)
    if side_of(role) == "god":
        return remark("den-seer" if is_seer(role) else "den-god", victim, roles=[role])
    if mind.public.wolf[victim] < 0.2:
        return remark("den-trusted", victim)
    return remark("den-hidden-god" if mind.belief.god[victim] > 0.25 else "den-anyone", victim)
