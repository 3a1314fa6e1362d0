"""A secret ballot, published when it closes."""

from collections.abc import Iterable, Sequence

from wolfmoot.rules.core.events import AddedVote, Ballot, VoteClosed, Voted, VoteOpened
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import VOTE_GRACE, VOTE_TIME
from wolfmoot.rules.core.state import N, Step
from wolfmoot.rules.core.types import PASS, VOTE, Seat, seat_at


class Vote(Step[N], frozen=True):
    """The base of a voting step. A subclass calls `open` in `begin`, and acts in `decide`."""

    def open(
        self,
        play: Play[N],
        topic: str,
        voters: Sequence[Seat],
        candidates: Sequence[Seat],
        *,
        abstain: bool = True,
        not_self: bool = False,
    ) -> None:
        play.announce(VoteOpened(topic, tuple(voters), tuple(candidates)))
        play.ask(
            VOTE,
            voters,
            [*candidates, PASS] if abstain else candidates,
            where="table",
            time=VOTE_TIME,
            topic=topic,
            not_self=not_self,
            changeable=True,
            grace=play[VOTE_GRACE],
            about=candidates,
        )

    def answered(self, play: Play[N], question: Question, seat: Seat, *, first: bool) -> None:
        if first:
            play.announce(Voted(seat))

    def closed(self, play: Play[N], question: Question) -> None:
        ballots = []
        for voter in question.seats:
            target, stand_in = seat_at(question.answer_of(voter)[0]), voter in question.stand_ins
            ballots.append(Ballot(voter, target, self.weight(play, voter), stand_in))
            if stand_in:
                play.log_stand_in(voter, "ballot")
        added = tuple(vote for vote in self.added(play) if vote.target in question.about)
        count = VoteClosed(question.topic, tuple(ballots), added)
        play.announce(count)
        self.decide(play, count)

    def weight(self, play: Play[N], voter: Seat) -> float:
        return 1.0

    def added(self, play: Play[N]) -> Iterable[AddedVote]:
        """Votes that nobody cast. Those against a candidate count."""
        return ()

    def decide(self, play: Play[N], count: VoteClosed) -> None:
        """Act on the published ballots."""
