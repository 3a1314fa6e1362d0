"""Works out what comes of a night's intents, in one order for every role."""

from collections.abc import Iterable

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.death import with_followers
from wolfmoot.rules.classic.intents import Block, Harm, Intent, Look, Protect, Redirect, Touch
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import role_of
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace

ORDER = (Block, Redirect, Look, Touch, Protect, Harm)
"""Blocks and redirects are all made before the pack wakes, so a look can be answered at once."""
REDIRECTED = "redirected"
"""The act that tells where the deed before it landed instead."""


def submit(play: ClassicPlay, intents: Iterable[Intent]) -> None:
    for chosen in intents:
        aimed = not isinstance(chosen, Block | Redirect)
        intent = replace(chosen, moved_to=_moved_to(play, chosen.target)) if aimed else chosen
        play.notes = replace(play.notes, intents=(*play.notes.intents, intent))
        if isinstance(intent, Look):
            role_of(play, intent.source).sees(play, intent)
        if intent.moved_to:
            with play.chosen_by(stand_in=False):
                play.log(REDIRECTED, intent.target, intent.moved_to)


def is_blocked(play: ClassicPlay, seat: Seat) -> bool:
    return any(isinstance(i, Block) and i.target == seat for i in play.notes.intents)


def resolve(play: ClassicPlay) -> None:
    """Settle who dies at dawn."""
    pending = list(play.notes.intents)
    protections: list[Protect] = []
    deaths: dict[Seat, Cause] = {}
    while pending:
        intent = min(pending, key=lambda intent: (ORDER.index(type(intent)), intent.source))
        pending.remove(intent)
        seat = intent.lands_on
        pending += role_of(play, seat).aimed_at(play, intent)
        if isinstance(intent, Touch):
            pending += role_of(play, intent.source).touches(play, intent)
        elif isinstance(intent, Protect):
            protections.append(intent)
        elif isinstance(intent, Harm) and _kills(play, intent, protections):
            # Of two causes, one that leaves no shot stands.
            deaths[seat] = min(deaths.get(seat, intent.cause), intent.cause, key=lambda c: c.shot)
    for block in play.notes.intents:
        if isinstance(block, Block) and block.disarms and block.target in deaths:
            deaths[block.target] = replace(deaths[block.target], shot=False)
    overnight = with_followers(play, deaths)
    play.notes = replace(play.notes, attacked=None, intents=(), overnight=overnight)


def _moved_to(play: ClassicPlay, seat: Seat) -> Seat | None:
    for intent in play.notes.intents:
        if isinstance(intent, Redirect) and not is_blocked(play, intent.source):
            return {intent.target: intent.other, intent.other: intent.target}.get(seat)
    return None


def _kills(play: ClassicPlay, harm: Harm, protections: list[Protect]) -> bool:
    seat = harm.lands_on
    if role_of(play, seat).survives(play, seat, harm.kind):
        play.log("unharmed", seat)
        return False
    stopping = [p for p in protections if p.lands_on == seat and harm.kind in p.stops]
    if len(stopping) > 1 and all(protection.clashes for protection in stopping):
        play.log("rescues-cancel", seat)
        return True
    # A guard's or an antidote's own deed says that it stops an attack. The others' deeds do not.
    if sure := next((p for p in stopping if not p.clashes), None):
        play.log(f"stop-{harm.kind}", sure.source, seat, roles=[role_of(play, sure.source).id])
    return not stopping
