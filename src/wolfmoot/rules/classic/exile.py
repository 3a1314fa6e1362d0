"""The day's vote, and its run-off."""

from collections.abc import Iterator

from wolfmoot.rules.classic.causes import EXILE
from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.floor import Round
from wolfmoot.rules.classic.notes import ClassicNotes, ClassicPlay, doom, voters
from wolfmoot.rules.classic.role import role_of, roles_at
from wolfmoot.rules.classic.sheriff import SHERIFF_VOTE
from wolfmoot.rules.core.events import AddedVote, Event, VoteClosed
from wolfmoot.rules.core.tally import leaders
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.core.vote import Vote


class Exiled(Event, frozen=True, tag="exiled"):
    seat: Seat


class ExileTied(Event, frozen=True, tag="exile_tied"):
    seats: tuple[Seat, ...]


class NobodyExiled(Event, frozen=True, tag="nobody_exiled"):
    reason: str
    """One of `no-votes`, `tie` and `no-voters`."""


class Pleas(Round, frozen=True, tag="pleas"):
    sort = "plea"


class Exile(Vote[ClassicNotes], frozen=True, tag="exile"):
    tied: tuple[Seat, ...] = ()
    """Empty for the day's first vote; in a run-off, its candidates."""

    skippable = True

    def begin(self, play: ClassicPlay) -> None:
        topic = "runoff" if self.tied else "exile"
        self.open(play, topic, _voters_but(play, self.tied), self.tied or voters(play))

    def weight(self, play: ClassicPlay, voter: Seat) -> float:
        return SHERIFF_VOTE if voter == play.notes.sheriff else 1.0

    def added(self, play: ClassicPlay) -> Iterator[AddedVote]:
        for seat, role in roles_at(play, play.state.seats):
            yield from (AddedVote(role.id, target) for target in role.votes_against(play, seat))

    def decide(self, play: ClassicPlay, count: VoteClosed) -> None:
        top = leaders(count.tally)
        if not top:
            play.announce(NobodyExiled("no-votes"))
        elif len(top) == 1:
            _exile(play, top[0])
        elif self.tied:
            play.announce(NobodyExiled("tie"))
        elif not _voters_but(play, top):
            play.announce(NobodyExiled("no-voters"))
        else:
            play.announce(ExileTied(top))
            play.push(Pleas(top), Exile(top))


def _voters_but(play: ClassicPlay, tied: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(seat for seat in voters(play) if seat not in tied)


def _exile(play: ClassicPlay, seat: Seat) -> None:
    if not role_of(play, seat).survives_exile(play, seat):
        play.announce(Exiled(seat))
        doom(play, seat, EXILE)
        die(play)
