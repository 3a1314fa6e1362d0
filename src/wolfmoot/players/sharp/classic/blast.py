"""When a wolf self-destructs."""

from wolfmoot.players.draws import offered
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.pack import prey, victim
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.election import YES
from wolfmoot.rules.classic.floor import FloorGiven
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import Seat

SUSPECTED, LOST = 0.45, 0.75
"""The table's odds on a wolf at which it may well be exiled, and at which it will be."""
FOR_THE_BADGE = 0.6
"""The odds at which it will give its life to keep the badge from a seer."""
WILLING = 0.75
"""How often it then does, so that the table cannot count on it."""


def explode(mind: Mind, prompt: Prompt) -> Seat | str | None:
    """Self-destruct if it is lost anyway and gains something in return. None declines."""
    odds = mind.public.wolf[mind.seat]
    if odds < SUSPECTED or mind.knows.lover in mind.others:
        return None
    electing = "candidate" in mind.view.scene.badges
    if not (_badge_at_stake(mind) if electing else mind.in_danger):
        return None
    last_chance = odds > LOST or not mind.yet_to_speak
    if YES not in prompt.choices:
        seats = prey(mind, offered(prompt))
        return victim(mind, seats) if seats and last_chance else None
    role = CLASSIC.roles[mind.role]
    if role.shoots or set(mind.others).isdisjoint(mind.pack):
        return None
    if electing or (role.seals and last_chance):
        return YES
    silences_seer = any(seer in mind.yet_to_speak for seer in prey(mind, mind.story.seers))
    return YES if odds > LOST and silences_seer else None


def _badge_at_stake(mind: Mind) -> bool:
    """Whether a seer is about to be elected, and this wolf is the one to be exiled for it.

    It first hears out any team-mate who is standing, and might yet win the badge.
    """
    running, odds = mind.view.scene.badges["candidate"], mind.public.wolf
    spoken = {event.seat for event in mind.told(FloorGiven)[:-1]} | {*mind.story.seers}
    mates = [seat for seat in mind.pack if seat in mind.story.alive]
    if any(seat in running and seat not in spoken and seat != mind.seat for seat in mates):
        return False
    seers = [seat for seat in mind.story.seers if seat in running]
    if not seers or mind.best(seers, mind.public.seer) in mind.pack:
        return False
    lost = odds[mind.seat] > FOR_THE_BADGE and mind.seat == mind.best(mates, odds, as_pack=True)
    return bool(lost) and mind.draw("blast") < WILLING
