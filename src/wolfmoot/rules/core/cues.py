"""What talk carries beyond its statements: questions, plans, and words taken back.

`hear` and a view's `heard` give statements alone. Cues travel beside them, in the `said` event.
"""

from typing import Literal

from msgspec import Struct

from wolfmoot.rules.core.types import RoleId, Seat

About = Literal["role", "suspect", "reason", "vote", "other"]


class _Cue(Struct, frozen=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Asked(_Cue, frozen=True, tag="asked"):
    seat: Seat | None
    """Who is asked. None for the whole table."""
    about: About
    subject: Seat | None = None
    """Whom the question is about, as in "why Sam?" or "what do you make of Sam?"."""


class CheckTold(_Cue, frozen=True, tag="check"):
    """The message's `wolf` or `good` about this seat is given as the speaker's own check."""

    seat: Seat


class BadgePlan(_Cue, frozen=True, tag="badge_plan"):
    seats: tuple[Seat, ...]
    """Whom the speaker will check, night by night, so that the badge can tell the result."""


class Retracted(_Cue, frozen=True, tag="retracted"):
    """The speaker takes back a claim, or calls it a joke."""

    role: RoleId | None = None
    """None for the last one that they made before this message."""


class Circle(_Cue, frozen=True, tag="circle"):
    """The speaker is for a vote in a circle, or against one."""

    joins: bool = True


class Shifted(_Cue, frozen=True, tag="shifted"):
    """The village idiot moved each card to the next seat up, or down."""

    up: bool


class Gave(_Cue, frozen=True, tag="gave"):
    """One Night's witch gave her centre card to this seat, which may be her own."""

    seat: Seat


class Attack(_Cue, frozen=True, tag="attack"):
    """In the den: the speaker would attack this seat, or with None, nobody."""

    seat: Seat | None


class Spare(_Cue, frozen=True, tag="spare"):
    """In the den: the speaker would not attack this seat."""

    seat: Seat


Cue = Asked | CheckTold | BadgePlan | Retracted | Circle | Shifted | Gave | Attack | Spare


class Conversation(Struct, frozen=True, omit_defaults=True):
    """What a listener must remember of the table's talk, to understand "you" and a bare answer."""

    speakers: tuple[Seat, ...] = ()
    """The last two players to be heard, the latest last."""
    questions: tuple[Asked, ...] = ()
    """The last question put to each seat that has not spoken since, and to the whole table."""

    def after(self, speaker: Seat, cues: tuple[Cue, ...]) -> "Conversation":
        asked = (*self.questions, *(cue for cue in cues if isinstance(cue, Asked)))
        latest = {question.seat: question for question in asked if question.seat != speaker}
        speakers = (*(seat for seat in self.speakers if seat != speaker), speaker)
        return Conversation(speakers[-2:], tuple(latest.values()))

    def before(self, speaker: Seat) -> Seat | None:
        """Who spoke last, other than this speaker."""
        return next((seat for seat in reversed(self.speakers) if seat != speaker), None)
