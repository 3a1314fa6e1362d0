"""One seat's turn as one role: all that a role can see and do in the night."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.prompts import Answer, Question
from wolfmoot.rules.core.settings import NIGHT_TIME
from wolfmoot.rules.core.types import CENTRE, PASS, Place, RoleId, Seat
from wolfmoot.rules.one_night.cards import Cards, Trip
from wolfmoot.rules.one_night.events import CardSeen, CentreSeen, HeldByShield, NightPassed
from wolfmoot.rules.one_night.notes import Move, NightNotes
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.settings import SHIELD_BLOCKS_OWNER
from wolfmoot.structs import replace


def asker(question: Question) -> RoleId:
    """The role for which a night question was asked: its topic is `<role>-<kind>`."""
    return question.topic.partition("-")[0]


@dataclass(frozen=True)
class Waking:
    play: Play[NightNotes]
    roles: Mapping[RoleId, NightRole]
    seat: Seat
    role: NightRole
    closed: Question | None = None
    """The question that the seat has just answered. A further one shares its clock."""

    # Taking the turn

    def begin(self) -> None:
        if self._held_by_shield:
            self.tell(HeldByShield(self.role.id))
        else:
            self.role.wake(self)

    def hear(self, question: Question) -> None:
        answer = question.answer_of(self.seat)
        move = Move(self.seat, self.role.id, answer, self.seat in question.stand_ins)
        self.play.notes = replace(self.play.notes, moves=(*self.play.notes.moves, move))
        if answer != (PASS,):
            self.role.chose(Waking(self.play, self.roles, self.seat, self.role, question), answer)
        elif len(self.answers) == 1:
            self.tell(NightPassed(self.role.id))

    def finish(self) -> None:
        if self._held_by_shield:
            self.log("held-by-shield", roles=[self.role.id])
            return
        self.role.resolve(self)
        for index, move in enumerate(self._moves):
            with self.play.chosen_by(stand_in=move.stand_in):
                if move.answer != (PASS,):
                    self.role.carry_out(self, move.answer)
                else:
                    self.log("night-stopped" if index else "night-passed", roles=[self.role.id])

    def taken_as(self, role: RoleId) -> "Waking":
        """A fresh turn for the same seat."""
        return Waking(self.play, self.roles, self.seat, self.roles[role])

    @property
    def _held_by_shield(self) -> bool:
        shielded = self.seat in self.play.notes.shielded
        return shielded and self.role.uses_own_card and self.play[SHIELD_BLOCKS_OWNER]

    # What there is to see

    @property
    def cards(self) -> Cards:
        return self.play.notes.cards

    @property
    def answers(self) -> tuple[Answer, ...]:
        """What the seat has answered in this turn, in order."""
        return tuple(move.answer for move in self._moves)

    @property
    def _moves(self) -> list[Move]:
        return [m for m in self.play.notes.moves if (m.seat, m.role) == (self.seat, self.role.id)]

    @property
    def unshielded(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.play.state.seats if seat not in self.play.notes.shielded)

    @property
    def targets(self) -> tuple[Seat, ...]:
        """The other players who can be chosen."""
        return tuple(seat for seat in self.unshielded if seat != self.seat)

    @property
    def others(self) -> dict[Seat, NightRole]:
        """What each other player acts as tonight, wherever their card has gone."""
        play = self.play
        return {
            seat: self.roles[play.notes.copied.get(seat, play.dealt(seat))]
            for seat in play.others(self.seat)
        }

    # What can be done

    def offer(
        self,
        kind: str,
        choices: Iterable[Seat | str],
        *,
        paired: Iterable[Seat | str] = (),
        topic: str | None = None,
    ) -> None:
        """Ask for a choice that the player may pass, and does by running out of time."""
        self._ask(kind, topic or kind, [*choices, PASS], PASS, paired)

    def demand(self, kind: str, choices: Sequence[Seat | str]) -> None:
        """Ask for a choice that is made at random if time runs out."""
        self._ask(kind, kind, choices, self.play.chance(kind, self.seat).pick(choices), ())

    def _ask(
        self,
        kind: str,
        topic: str,
        choices: Iterable[Seat | str],
        default: Seat | str,
        paired: Iterable[Seat | str],
    ) -> None:
        self.play.ask(
            kind,
            [self.seat],
            choices,
            where="private",
            time=NIGHT_TIME,
            topic=f"{self.role.id}-{topic}",
            default=(str(default),),
            paired=paired,
            follows=self.closed,
        )

    def tell(self, event: Event) -> None:
        self.play.confide(self.seat, event)

    def show(self, *places: Place) -> None:
        for place in places:
            face = self.cards[place]
            self.tell(CentreSeen(place, face) if place in CENTRE else CardSeen(int(place), face))

    def log(self, act: str, *places: Place | Seat, roles: Iterable[RoleId] = ()) -> None:
        self.play.log(act, self.seat, *places, roles=roles)

    def log_look(self, *places: Place) -> None:
        for place in places:
            act = "centre-looked" if place in CENTRE else "card-looked"
            self.log(act, place, roles=[self.role.id, self.cards[place]])

    def swap(self, act: str, one: Place | Seat, other: Place | Seat) -> None:
        """Exchange two cards. The log names their places, after the actor's, and their faces."""
        named = (other,) if one == self.seat else (one, other)
        faces = self.cards[one], self.cards[other]
        self.move(act, [(one, other), (other, one)], *named, roles=faces)

    def move(
        self, act: str, trips: Sequence[Trip], *places: Place | Seat, roles: Iterable[RoleId] = ()
    ) -> None:
        """Move cards all at once, and log it."""
        self.play.notes = replace(self.play.notes, cards=self.cards.move(trips))
        self.play.log(act, self.seat, *places, roles=roles, trips=trips)

    def become(self, role: RoleId) -> None:
        """The card that this seat was dealt counts as the role from now on, wherever it lies."""
        cards = self.cards.turn(self.play.dealt(self.seat), role)
        self.play.notes = replace(self.play.notes, cards=cards)
