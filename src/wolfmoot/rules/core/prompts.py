"""What players are asked. One model drives the buttons, the checks and the computer players."""

from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct

from wolfmoot.rules.core.types import Refused, Seat, Where

Answer = tuple[str, ...]


class Prompt(Struct, frozen=True):
    """One seat's copy of a question."""

    id: str
    seat: Seat
    kind: str
    topic: str
    choices: tuple[str, ...]
    paired: tuple[str, ...]
    """Those of the choices that must be given two at a time."""
    deadline: float | None
    """When it closes. None for an offer, which may be ignored and lapses when its step ends."""
    answer: Answer | None
    """The seat's answer so far, where it can still be changed."""

    @property
    def answers(self) -> tuple[Answer, ...]:
        """Every lawful answer."""
        singles = ((choice,) for choice in self.choices if choice not in self.paired)
        return (*combinations(self.paired, 2), *singles)

    def lawful(self, choices: Sequence[str]) -> Answer:
        """The answer in its usual order. Raises `Refused` if it is not a lawful one."""
        for answer in self.answers:
            if sorted(answer) == sorted(choices):
                return answer
        if choices and all(choice in self.paired for choice in choices):
            raise Refused("pick-two")
        if list(choices) == [str(self.seat)]:
            raise Refused("not-yourself")
        raise Refused("not-a-choice")


class Question(Struct, frozen=True, omit_defaults=True):
    """Something asked of one seat, or of several at once under one id and one set of buttons."""

    id: str
    kind: str
    topic: str
    """Worded by the catalogue entry `ask-<topic>`."""
    where: Where
    seats: tuple[Seat, ...]
    choices: tuple[str, ...]
    default: Answer
    """What a seat that runs out of time is taken to have answered."""
    seconds: float | None
    deadline: float | None
    paired: tuple[str, ...] = ()
    not_self: bool = False
    changeable: bool = False
    floor: bool = False
    """Whether it is a turn to speak. The seat is heard even if dead, and the host may skip it."""
    grace: float = 0
    """How long it stays open once everyone has answered."""
    remind: float | None = None
    """With this many seconds left, those who have not answered are reminded."""
    about: tuple[Seat, ...] = ()
    """Seats that its sentence names."""
    named: dict[str, Seat] = {}
    """Words among the choices that are labelled by a seat."""
    confirm: tuple[str, ...] = ()
    """Choices too grave for one press of a button."""
    barred: tuple[str, ...] = ()
    """Choices that have lapsed. They stay in `choices`, since a button holds a position there."""
    on_floor: bool = False
    """Whether this offer of one choice is a button on the speaker's message, with none of its own.

    Everyone sees that button, so it must be no secret who has the offer.
    """
    answers: dict[Seat, Answer] = {}
    stand_ins: tuple[Seat, ...] = ()
    """The seats whose present answer a stand-in gave."""

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.answers)

    @property
    def open_choices(self) -> tuple[str, ...]:
        return tuple(choice for choice in self.choices if choice not in self.barred)

    def labelled(self, given: Answer) -> Answer:
        """An answer as its label puts it: with a seat for each word that is `named` by one."""
        return tuple(str(self.named.get(choice, choice)) for choice in given)

    def answer_of(self, seat: Seat) -> Answer:
        return self.answers.get(seat, self.default)

    def prompt(self, seat: Seat) -> Prompt | None:
        """The seat's copy, unless it was not asked or has given its final answer."""
        if seat not in self.seats or (seat in self.answers and not self.changeable):
            return None
        choices = self.open_choices
        if self.not_self:
            choices = tuple(choice for choice in choices if choice != str(seat))
        answer = self.answers.get(seat)
        return Prompt(
            self.id, seat, self.kind, self.topic, choices, self.paired, self.deadline, answer
        )
