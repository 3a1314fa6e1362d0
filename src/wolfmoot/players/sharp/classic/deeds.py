"""What a claimed god, other than a seer, tells of its nights: truly, or as a wolf makes it up."""

from collections.abc import Callable, Iterator

from wolfmoot.players.draws import chance
from wolfmoot.players.facts import CURSE, DREAM, GRAVE, HUNT, JUGGLE, POTION, power_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.pack import attacks
from wolfmoot.rules.classic.dawn import Dawned
from wolfmoot.rules.classic.roles.dreamweaver import Dreamed
from wolfmoot.rules.classic.roles.magician import Juggled
from wolfmoot.rules.classic.roles.witch import Poisoned, Saved
from wolfmoot.rules.core.events import VoteClosed
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import RoleId


def deeds(mind: Mind, role: RoleId) -> list[Remark]:
    tell = (_FALSE if mind.is_wolf else _TRUE).get(power_of(role))
    return list(tell(mind)) if tell else []


def untold_findings(mind: Mind) -> Iterator[Remark]:
    """What it has found out about the dead, and has yet to tell."""
    told = {finding.target for finding in mind.story.findings_by(mind.seat)}
    for result in mind.knows.results:
        if result.power == GRAVE and result.target not in told:
            yield _grave(result.target, result.wolf)
        elif result.power == HUNT and result.target in {*mind.story.dead} - told:
            yield remark("hunted", result.target, number=result.night)


def _grave(seat: int, wolf: bool) -> Remark:
    return remark("grave-wolf" if wolf else "grave-good", seat)


def _false_graves(mind: Mind) -> Iterator[Remark]:
    """Clear the pack's dead and blacken the rest, wherever the table could believe it."""
    told = {finding.target for finding in mind.story.findings_by(mind.seat)}
    for day, seat in mind.story.exiled:
        if day < mind.day and seat not in told:
            odds = mind.face.wolf[seat]
            yield _grave(seat, bool(odds > (0.8 if seat in mind.pack else 0.3)))


def _potions(mind: Mind) -> Iterator[Remark]:
    for saved in mind.told(Saved):
        if saved.target in mind.others:
            yield remark("saved", saved.target, number=saved.night)
        elif saved.target == mind.seat:
            yield remark("saved-self", number=saved.night)
    for poisoned in mind.told(Poisoned):
        if poisoned.target in mind.story.dead:
            yield remark("poisoned", poisoned.target, number=poisoned.night)


def _false_potions(mind: Mind) -> Iterator[Remark]:
    """Claim a witch's save, which a wolf can do since the pack knows whom it failed to kill."""
    peaceful = {dawn.day for dawn in mind.told(Dawned) if not dawn.dead}
    for night, victim in [attack for attack in attacks(mind) if attack[0] in peaceful][:1]:
        if victim in mind.others:
            yield remark("saved", victim, number=night)


def _dream(mind: Mind) -> Iterator[Remark]:
    for event in mind.told(Dreamed)[-1:]:
        yield remark("dreamed", event.target, number=event.night)


def _false_dream(mind: Mind) -> Iterator[Remark]:
    for night in mind.story.open_nights[-1:]:
        yield remark("dreamed", chance(mind.situation, DREAM).pick(mind.others), number=night)


def _exchanges(mind: Mind) -> Iterator[Remark]:
    for event in mind.told(Juggled):
        if mind.seat not in event.seats:
            yield remark("exchanged", *sorted(event.seats), number=event.night)


def _curse(mind: Mind) -> Iterator[Remark]:
    """The last curse that the table has seen, which a wolf can claim as well as the crow."""
    for vote in [vote for count in mind.told(VoteClosed) for vote in count.added][-1:]:
        if vote.target != mind.seat:
            yield remark("cursed", vote.target)


_Teller = Callable[[Mind], Iterator[Remark]]
_TRUE: dict[str, _Teller] = {
    POTION: _potions,
    GRAVE: untold_findings,
    HUNT: untold_findings,
    DREAM: _dream,
    JUGGLE: _exchanges,
    CURSE: _curse,
}
_FALSE: dict[str, _Teller] = {
    POTION: _false_potions,
    GRAVE: _false_graves,
    DREAM: _false_dream,
    CURSE: _curse,
}
