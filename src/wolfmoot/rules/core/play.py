"""The operations through which steps and roles change a game and emit its events."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Generic, TypeVar, cast

from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.events import Deed, Ended, Event, Nightfall, StoodIn, Told, Verdict
from wolfmoot.rules.core.prompts import Answer, Question
from wolfmoot.rules.core.settings import NIGHT, Setting, V
from wolfmoot.rules.core.state import Mark, N, Room, State, Step
from wolfmoot.rules.core.types import DONE, PASS, RoleId, Seat, Where
from wolfmoot.rules.core.warning import warning_time
from wolfmoot.structs import replace

M = TypeVar("M", bound=Mark)


class Play(Generic[N]):
    """Collects the new state and the events while one input is applied.

    States are frozen, so the one that it began from is never changed.
    """

    def __init__(self, state: State, now: float) -> None:
        self.state = state
        self.now = now
        self.told: list[Told] = []
        self.closed: list[Question] = []
        """The questions that this move closed or withdrew, with their last answers."""
        self._stand_in = False

    @property
    def notes(self) -> N:
        return cast(N, self.state.notes)

    @notes.setter
    def notes(self, notes: N) -> None:
        self.state = replace(self.state, notes=notes)

    def __getitem__(self, setting: Setting[V]) -> V:
        return setting.of(self.state.options)

    def dealt(self, seat: Seat) -> RoleId:
        return self.state.deal[seat - 1]

    def others(self, seat: Seat) -> tuple[Seat, ...]:
        """The living seats other than this one."""
        return tuple(other for other in self.state.alive if other != seat)

    def chance(self, *purpose: object) -> Chance:
        """Random draws for one purpose. They repeat until something is announced."""
        return Chance(self.state.seed, self.state.announced, *purpose)

    # Marks

    def mark(self, *marks: Mark) -> None:
        self.state = replace(self.state, marks=(*self.state.marks, *marks))

    def marks(self, kind: type[M], source: Seat) -> tuple[M, ...]:
        """The marks of this kind that a seat has left, oldest first."""
        return tuple(m for m in self.state.marks if type(m) is kind and m.source == source)

    def holders(self, kind: type[Mark], source: Seat) -> tuple[Seat, ...]:
        return tuple(mark.holder for mark in self.marks(kind, source))

    def unmark(self, *marks: Mark) -> None:
        self.state = replace(self.state, marks=tuple(m for m in self.state.marks if m not in marks))

    # Telling

    def open_room(self, room: Room) -> None:
        """Open a private room, in place of any that has its name."""
        others = (other for other in self.state.rooms if other.name != room.name)
        self.state = replace(self.state, rooms=(*others, room))

    def announce(self, event: Event) -> None:
        self.state = replace(self.state, announced=self.state.announced + 1)
        self.told.append(Told(event, "table", ()))

    def confide(self, seat: Seat, event: Event) -> None:
        self.told.append(Told(event, "private", (seat,)))

    def tell_den(self, event: Event) -> None:
        self.told.append(Told(event, "den", self.state.living_den))

    def log(
        self,
        act: str,
        *places: int | str,
        roles: Iterable[RoleId] = (),
        trips: Iterable[tuple[int | str, int | str]] = (),
    ) -> None:
        """Record a secret action, to be revealed when the game ends."""
        moved = tuple((str(origin), str(to)) for origin, to in trips)
        deed = Deed(
            act, self.state.day, tuple(map(str, places)), tuple(roles), moved, self._stand_in
        )
        self.state = replace(self.state, log=(*self.state.log, deed))

    @contextmanager
    def chosen_by(self, *, stand_in: bool) -> Iterator[None]:
        """Say who chose the deeds that are logged meanwhile, so that no role needs to know."""
        outer, self._stand_in = self._stand_in, stand_in
        yield
        self._stand_in = outer

    def log_stand_in(self, seat: Seat, act: str) -> None:
        """Record for the ending that a stand-in did this today."""
        if (done := StoodIn(seat, self.state.day, act)) not in self.state.stood_in:
            self.state = replace(self.state, stood_in=(*self.state.stood_in, done))

    # Asking

    def ask(
        self,
        kind: str,
        seats: Iterable[Seat],
        choices: Iterable[int | str],
        *,
        where: Where,
        time: Setting[int] | None,
        topic: str | None = None,
        default: Answer = (PASS,),
        paired: Iterable[int | str] = (),
        not_self: bool = False,
        changeable: bool = False,
        floor: bool = False,
        grace: int = 0,
        remind: int | None = None,
        about: Iterable[Seat] = (),
        named: Mapping[str, Seat] | None = None,
        confirm: Iterable[int | str] = (),
        on_floor: bool = False,
        follows: Question | None = None,
    ) -> None:
        """Open a question. With no `time` it is an offer, which never holds its step up.

        One that `follows` another has only the time which that one had left.
        """
        scale = self.state.time_scale
        # A float, as it is once stored. Else the next secret action would turn 60 into 60.0, and
        # everyone who is shown this question would be sent it again.
        seconds = None if time is None else float(self[time] * scale)
        if follows and follows.deadline is not None:
            seconds = max(follows.deadline - self.now, 0.0)
        reminder = remind * scale if remind and seconds and remind * scale < seconds else None
        if where == "table" and seconds:
            reminder = warning_time(seconds, scale)
        asked, options = tuple(seats), tuple(map(str, choices))
        question = Question(
            id=self.chance("question", kind, asked, options).token(),
            kind=kind,
            topic=topic or kind,
            where=where,
            seats=asked,
            choices=options,
            default=default,
            seconds=seconds,
            deadline=None if seconds is None else self.now + seconds,
            paired=tuple(map(str, paired)),
            not_self=not_self,
            changeable=changeable,
            floor=floor,
            grace=grace * scale,
            remind=reminder,
            about=tuple(about),
            named=dict(named or {}),
            confirm=tuple(map(str, confirm)),
            on_floor=on_floor,
        )
        self.state = replace(self.state, questions=(*self.state.questions, question))

    def give_floor(self, kind: str, seat: Seat, time: Setting[int], topic: str | None) -> None:
        self.ask(
            kind, [seat], [DONE], where="table", time=time, topic=topic, default=(DONE,), floor=True
        )

    def amend(self, question: Question) -> None:
        """Replace the open question that has the same id."""
        questions = (question if q.id == question.id else q for q in self.state.questions)
        self.state = replace(self.state, questions=tuple(questions))

    def withdraw(self, *questions: Question) -> None:
        """Take questions away without acting on their answers."""
        gone = {question.id for question in questions}
        self.closed += questions
        self.state = replace(
            self.state, questions=tuple(q for q in self.state.questions if q.id not in gone)
        )

    # The agenda

    def push(self, *steps: Step[N]) -> None:
        """Put steps at the front of the agenda, in this order."""
        self.state = replace(self.state, agenda=(*steps, *self.state.agenda))

    def plan(self, *steps: Step[N]) -> None:
        """Replace the whole agenda with these steps."""
        self.state = replace(self.state, agenda=steps)

    def cut_short(self) -> None:
        """Withdraw every question and stop any wait, so that the present step ends."""
        self.withdraw(*self.state.questions)
        self.state = replace(self.state, hold_until=None)

    def keep_secret(self, least: float, most: float, *, full: float) -> None:
        """Hold the step open as the `night` setting says, so that its length hides who acts.

        `fixed` waits `full` seconds. `masked` waits between `least` and `most`, if more than one
        person is alive.
        """
        state = self.state
        if self[NIGHT] == "fixed":
            wait = full
        elif self[NIGHT] == "masked" and len(set(state.people) - set(state.dead)) > 1:
            wait = self.chance("wait", type(state.step).__name__, state.step).between(least, most)
        else:
            return
        self.state = replace(self.state, hold_until=self.now + wait * state.time_scale)

    def nightfall(self) -> None:
        self.unmark(*(mark for mark in self.state.marks if mark.until == self.state.day))
        self.state = replace(self.state, day=self.state.day + 1)
        self.announce(Nightfall(self.state.day))
        if self[NIGHT] == "masked" and (wait := self.state.shortest_night * self.state.time_scale):
            self.state = replace(self.state, hold_until=self.now + wait)

    def finish(
        self,
        *,
        winners: Iterable[Seat],
        verdicts: Iterable[Verdict],
        faces: Iterable[RoleId],
        roles: Iterable[RoleId],
        teams: Iterable[str],
    ) -> None:
        """End the game here: no further step is run."""
        self.cut_short()
        state = self.state
        ending = Ended(
            winners=tuple(sorted(winners)),
            verdicts=tuple(verdicts),
            dealt=state.deal,
            faces=tuple(faces),
            roles=tuple(roles),
            teams=tuple(teams),
            dead=state.dead,
            log=state.log,
            stood_in=state.stood_in,
            deaths=state.deaths,
        )
        self.announce(ending)
        self.state = replace(
            self.state, ending=ending, step=None, agenda=(), log=(), stood_in=(), deaths=()
        )
