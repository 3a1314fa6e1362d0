"""The pack: who is in it, and whom it attacks."""

from collections import Counter

from wolfmoot.rules.classic.causes import ATTACK
from wolfmoot.rules.classic.intents import PACK, Harm
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.resolver import is_blocked, submit
from wolfmoot.rules.classic.role import roles_at
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import NIGHT, NIGHT_TIME
from wolfmoot.rules.core.state import DEN, Room
from wolfmoot.rules.core.types import PASS, Place, RoleId, Seat, seat_at
from wolfmoot.structs import replace

KILL = "kill"
SECOND_THOUGHTS = 5
"""Seconds in which a person can change their pick, since computer wolves would leave them none."""


class PackMet(Event, frozen=True, tag="pack_met"):
    seats: tuple[Seat, ...]


class Packmate(Event, frozen=True, tag="packmate"):
    seat: Seat
    role: RoleId

    def shows(self, seat: Seat) -> tuple[tuple[Place, str], ...]:
        return () if seat == self.seat else ((str(self.seat), self.role),)


class Picked(Event, frozen=True, tag="picked"):
    """A wolf's pick for the kill. No target is a pick for no kill."""

    quiet = True
    seat: Seat
    target: Seat | None


class AttackBarred(Event, frozen=True, tag="attack_barred"):
    """One of the pack is blocked, so it attacks nobody tonight."""

    night: int


class KillDecided(Event, frozen=True, tag="kill_decided"):
    night: int
    target: Seat | None


def gather_pack(play: ClassicPlay) -> None:
    """Have the pack meet, if it has a member who is not yet in the den."""
    den = play.state.den
    wolves = {seat: role for seat, role in roles_at(play, play.state.alive) if role.side == "wolf"}
    pack = tuple(s for s, role in wolves.items() if role.meets_pack or s in den) or tuple(wolves)
    if not set(pack) <= set(den):
        play.open_room(Room(DEN, pack))
        play.tell_den(PackMet(pack))
        for seat in pack:
            play.tell_den(Packmate(seat, wolves[seat].id))


def ask_pack(play: ClassicPlay) -> bool:
    """Ask for the kill, saying truly until when a person can change their pick.

    Returns whether there was anything to ask.
    """
    pack = [wolf for wolf in play.state.living_den if not is_blocked(play, wolf)]
    barred = len(pack) < len(play.state.living_den)
    if barred:
        play.tell_den(AttackBarred(play.state.day))
        play.log("attack-barred")
        # On any other night they are asked all the same, or the witch would wake tellingly soon.
        if play[NIGHT] == "quick":
            return False
    prey = [seat for seat, role in roles_at(play, play.state.alive) if role.attackable]
    people = [wolf for wolf in pack if wolf in play.state.people]
    grace = _allows_second_thoughts(play)
    final = len(people) == 1 and not grace
    topic = "kill-final" if final else "kill-with-grace" if grace else KILL
    play.ask(
        KILL,
        pack,
        [PASS] if barred else [*prey, PASS],
        where="den",
        time=NIGHT_TIME,
        topic="kill-barred" if barred else topic,
        changeable=not final,
        grace=SECOND_THOUGHTS if grace else 0,
        confirm=people if final and not barred else (),
        remind=30,
    )
    return True


def _allows_second_thoughts(play: ClassicPlay) -> bool:
    """Whether the kill stays open after the last pick, as it does where computer players sit.

    It does so whoever the wolves are, or the night's length would tell. So it does only on a night
    that has a least length anyway.
    """
    state = play.state
    people = [seat for seat in state.alive if seat in state.people]
    if play[NIGHT] == "quick" or len(people) in (0, len(state.alive)):
        return False
    return len(people) > 1 or state.shortest_night > 0


def decide_kill(play: ClassicPlay, question: Question) -> None:
    if question.choices == (PASS,):
        return
    picks = {wolf: choice for wolf, (choice,) in sorted(question.answers.items())}
    tally = Counter(picks.values())
    most = max(tally.values(), default=0)
    tied = sorted(choice for choice in tally if tally[choice] == most) or [PASS]
    victim = seat_at(play.chance(KILL).pick(tied))
    if len(tally) > 1 or question.stand_ins:
        for wolf, choice in picks.items():
            with play.chosen_by(stand_in=wolf in question.stand_ins):
                _log_pick(play, wolf, seat_at(choice))
    if victim:
        play.log("attack", victim)
        submit(play, [Harm(ATTACK, "attack", source=PACK, target=victim)])
    else:
        play.log("no-attack")
    play.notes = replace(play.notes, attacked=victim)
    play.tell_den(KillDecided(play.state.day, victim))


def _log_pick(play: ClassicPlay, wolf: Seat, target: Seat | None) -> None:
    if target:
        play.log("pick", wolf, target)
    else:
        play.log("pick-nobody", wolf)
