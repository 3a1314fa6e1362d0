"""Standing for sheriff, voting for one, and using the badge."""

from wolfmoot.players.draws import chance, offered
from wolfmoot.players.facts import is_seer
from wolfmoot.players.sharp.classic.bluff import poses_as_seer
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.rules.classic.election import YES
from wolfmoot.rules.classic.sheriff import DOWN, UP
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.types import PASS, Seat

STANDS_ANYWAY = 0.2
"""The chance that any player stands, so that standing does not give the seer away."""


def stand(mind: Mind, prompt: Prompt) -> str:
    if mind.knows.den:
        bots = sorted(mind.situation.bots.intersection(mind.knows.den) | {mind.seat})
        keen = mind.shared("candidate").pick(bots) == mind.seat
    else:
        keen = is_seer(mind.role)
    return YES if keen or chance(mind.situation, "stand").between(0, 1) < STANDS_ANYWAY else PASS


def withdraw(mind: Mind, prompt: Prompt) -> str | None:
    """Withdraw in favour of a claimed seer, unless it is the seer or means to pose as one."""
    running = mind.view.scene.badges.get("candidate", ())
    seers = [seat for seat in mind.story.seers if seat in running]
    contender = (
        is_seer(mind.role)
        or mind.seat in seers
        or (mind.is_wolf and poses_as_seer(mind, "campaign"))
    )
    return YES if seers and not contender else None


def trustee(mind: Mind, prompt: Prompt) -> Seat | str:
    """Whom it elects, or leaves the badge to."""
    seats = [seat for seat in offered(prompt) if seat != mind.seat]
    trust = 0.5 * mind.outlook.seer - mind.outlook.wolf
    trust[list({*mind.pack, *mind.knows.dear})] += 0.3
    return mind.best(seats, trust) if seats else PASS


def heir(mind: Mind, prompt: Prompt) -> Seat | str:
    """Whom it leaves the badge to. After a badge plan, that tells the last night's result.

    A good result gets the badge. After a wolf it goes to someone cleared before, or to nobody.
    """
    story, seats = mind.story, offered(prompt)
    target = story.badge_check(mind.seat)
    results = {check.target: check.wolf for check in mind.knows.looks}
    if target is None or not (mind.is_wolf or target in results):
        return trustee(mind, prompt)
    wolf = results.get(target, target not in mind.pack) and target not in mind.knows.dear
    if target in seats and not wolf:
        return target
    cleared = (report.target for report in story.reports_by(mind.seat) if not report.wolf)
    return next((seat for seat in cleared if seat in seats), PASS)


def direction(mind: Mind, prompt: Prompt) -> str:
    """Choose the direction in which its suspect speaks early, with the least to go on."""
    alive = mind.story.alive
    suspect = mind.best(mind.targets(mind.others) or mind.others, mind.outlook.wolf)
    steps_up = (alive.index(suspect) - alive.index(mind.seat)) % len(alive)
    return UP if 2 * steps_up <= len(alive) else DOWN
