"""The day: a free discussion, then the one vote."""

from wolfmoot.rules.core.discussion import Discussion
from wolfmoot.rules.core.events import VoteClosed
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.types import DISCUSS
from wolfmoot.rules.core.vote import Vote
from wolfmoot.rules.one_night.events import CardRevealed, DiscussionOpened
from wolfmoot.rules.one_night.notes import NightNotes
from wolfmoot.rules.one_night.result import final_roles, judge, settle
from wolfmoot.rules.one_night.roles import ROLES
from wolfmoot.rules.one_night.settings import TANNER_SPOILS
from wolfmoot.structs import replace


class Morning(Discussion[NightNotes], frozen=True, tag="one_night_discussion"):
    def begin(self, play: Play[NightNotes]) -> None:
        play.announce(DiscussionOpened())
        for seat in play.notes.face_up:
            play.announce(CardRevealed(seat, play.notes.cards[seat]))
        self.open(play, DISCUSS)

    def call_vote(self, play: Play[NightNotes]) -> None:
        play.cut_short()


class Execution(Vote[NightNotes], frozen=True, tag="one_night_execution"):
    def begin(self, play: Play[NightNotes]) -> None:
        seats = play.state.seats
        self.open(play, "execution", seats, seats, abstain=False, not_self=True)

    def decide(self, play: Play[NightNotes], count: VoteClosed) -> None:
        cards = play.notes.cards
        roles = final_roles(cards)
        fate = settle(roles, {b.voter: b.target for b in count.ballots if b.target is not None})
        for event in fate.events:
            play.announce(event)
        play.state = replace(play.state, dead=fate.dead)
        result = judge(roles, fate.dead, tanner_spoils=play[TANNER_SPOILS])
        play.finish(
            winners=result.winners,
            verdicts=result.verdicts,
            faces=cards.faces,
            roles=roles,
            teams=(ROLES[role].team for role in roles),
        )
