"""How the gods use their powers."""

from wolfmoot.players.draws import chance, offered
from wolfmoot.players.facts import POTION
from wolfmoot.players.sharp.classic.belief import Belief
from wolfmoot.players.sharp.classic.merits import villagers_are_fewer
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.packs import Array
from wolfmoot.rules.classic.roles.witch import SAVE, AttackSeen
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import PASS, Seat

# The odds of a wolf at which each power is worth its risk.
SURE_POISON, LAST_POISON = 0.6, 0.4
FREE_TRY = 0.1
"""How much lower those odds are when a miss would cost the village no day."""
DUEL_LEAST, DUEL_MOST = 0.45, 0.85
SURE_SHOT = 0.57
"""Shots on thinner odds than these miss about half of the time."""
HASTE = 0.09
"""How much lower the witch sets them when the gods are few, and so the days."""
BOLDNESS = 0.03
"""How much lower a bold player sets those odds, and a careful one higher."""
DUEL_GAIN = 0.3
"""How much likelier than the table's favourite a wolf must be, for the knight to step in."""
SETTLED = 0.7
"""How likely a wolf a lost duel must leave for the vote, to be worth fighting for that."""
CHECK_CLAIMED = 0.5
FOR_TWO = 0.2
"""How much higher the odds must be for a lover to stake its own life, which is two lives."""


def check(mind: Mind, prompt: Prompt) -> Seat:
    """Keep to its badge plan, or else check the most doubtful seat."""
    planned, seats = mind.story.planned(mind.seat, mind.day), offered(prompt)
    if planned and planned in seats and all(c.target != planned for c in mind.knows.looks):
        return planned
    return worth_checking(mind, mind.belief, seats)[0]


def worth_checking(mind: Mind, belief: Belief, seats: list[Seat]) -> list[Seat]:
    """The seats, the most doubtful first. A claim to a god's role will be tested by other means."""
    wolf, claimed = belief.wolf, {claim.seat for claim in mind.story.claims}
    worth = wolf * (1.2 - wolf) * (wolf < 0.97)
    worth[list(claimed)] *= CHECK_CLAIMED
    worth[[look.target for look in mind.knows.looks]] = 0
    return sorted(chance(mind.situation, "check").shuffled(seats), key=(-worth).round(6).item)


def potion(mind: Mind, prompt: Prompt) -> Seat | str:
    """Save if that is worth the antidote, or else poison a likely wolf."""
    victims = [seen.victim for seen in mind.told(AttackSeen) if seen.night == mind.day]
    if SAVE in prompt.choices and not _keeps_antidote(mind, victims[0] or 0):
        return SAVE
    targets = [seat for seat in offered(prompt) if seat not in victims]
    if not targets:
        return PASS
    belief = mind.belief
    target = mind.best(targets, belief.wolf)
    exposed = mind.is_known or mind.seat in victims
    lost_by_dawn = belief.lead_at_most(mind.story.alive, 1) > 0.5
    needed = LAST_POISON if exposed or lost_by_dawn else SURE_POISON
    needed -= FREE_TRY * _has_spare_life(len(mind.story.alive) - 1) + HASTE * _gods_are_few(mind)
    return target if is_sure(mind, target, needed) else PASS


def protect(mind: Mind, prompt: Prompt) -> Seat | str:
    """Guard the good player whom the pack is likeliest to attack.

    With a witch in the deck it passes on the first night, when the antidote is likely and the two
    would cancel. With none he begins with himself, the one player whom he knows to be good.
    """
    story = mind.story
    if mind.day == 1:
        return PASS if story.facts.has(POTION) else mind.seat
    return mind.best(offered(prompt), worth_guarding(mind))


def worth_guarding(mind: Mind) -> Array:
    """By seat: most for a good player whom the pack would want dead, and for its own lover."""
    belief = mind.belief
    hunted = 3 * belief.seer + mind.public.god + 0.3 * (1 - mind.public.wolf)
    if villagers_are_fewer(mind.story, 1 - belief.wolf, belief.god):
        hunted = 3 * (1 - belief.god / (1 - belief.wolf).clip(min=1e-9))
    worth: Array = hunted * (1 - belief.wolf)
    worth[list(mind.knows.dear)] += 1
    return worth


def duel(mind: Mind, prompt: Prompt) -> Seat | None:
    """Whom to duel, or None to wait.

    A duel shows the knight to the pack, so he waits until the vote cannot be relied on.
    """
    if mind.yet_to_speak:
        return None
    story, belief = mind.story, mind.belief
    target = mind.best(offered(prompt), belief.wolf)
    odds = belief.wolf[target]
    if odds < DUEL_LEAST + FOR_TWO and mind.knows.lover in mind.others and not mind.in_danger:
        return None
    favourite = mind.favourite or target
    if favourite == mind.seat and mind.in_danger:
        return target
    if favourite == target and odds > DUEL_MOST:
        return None
    # Between two rivals, a lost duel shows the vote where to go: either way a wolf dies today.
    settles = belief.if_good(target)[mind.others].max() > SETTLED and odds > DUEL_LEAST
    if (
        settles
        and belief.lead_at_most(story.alive, 1) < 0.5
        and belief.god[mind.others].sum() > 0.9
    ):
        return target
    # With a god to spare, a lost duel still leaves the vote: two tries instead of one.
    spare = belief.god[mind.others].sum() > 0.9 and belief.lead_at_most(story.alive, 1) < 0.5
    if spare and (mind.is_known or belief.lead_at_most(story.alive, 2) > 0.5):
        return target if odds >= DUEL_LEAST - FREE_TRY * _has_spare_life(len(story.alive)) else None
    knows_better = favourite != mind.seat and odds - belief.wolf[favourite] > DUEL_GAIN
    return target if knows_better else None


def shoot(mind: Mind, prompt: Prompt) -> Seat | str:
    target = mind.best(offered(prompt), mind.belief.wolf)
    return target if is_sure(mind, target, SURE_SHOT) else PASS


def _keeps_antidote(mind: Mind, victim: Seat) -> bool:
    """Whether to keep it on the first night, for a god who comes out later.

    Otherwise it goes at the first chance, since she may not live to have another.
    """
    return _gods_are_few(mind) and mind.day == 1 and victim not in (mind.seat, *mind.knows.dear)


def _gods_are_few(mind: Mind) -> bool:
    """Whether the pack can kill every god in fewer nights than the village needs days."""
    story = mind.story
    return story.wolf_win != "all" and len(story.facts.gods) < story.facts.wolves


def _has_spare_life(alive: int) -> bool:
    """Whether the village could lose one more and still have as many votes left.

    Each day and night takes two players, so with an even number alive it can.
    """
    return alive % 2 == 0


def is_sure(mind: Mind, target: Seat, odds: float) -> bool:
    margin = -BOLDNESS if mind.temperament.bold else BOLDNESS
    return bool(mind.belief.wolf[target] >= odds + margin)
