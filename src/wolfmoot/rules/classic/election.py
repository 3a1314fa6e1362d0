"""The sheriff's election, on the first morning, before the night's deaths are told."""

from wolfmoot.rules.classic.floor import Round, stop_speeches
from wolfmoot.rules.classic.notes import ClassicNotes, ClassicPlay, ClassicStep, doomed
from wolfmoot.rules.classic.settings import STAND_TIME
from wolfmoot.rules.classic.sheriff import pin_badge
from wolfmoot.rules.classic.victory import verdicts
from wolfmoot.rules.core.events import Event, VoteClosed
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.tally import leaders
from wolfmoot.rules.core.types import PASS, Seat
from wolfmoot.rules.core.vote import Vote
from wolfmoot.structs import replace

YES = "yes"


class ElectionCalled(Event, frozen=True, tag="election_called"):
    def mark(self, scene: Scene) -> None:
        scene.dark, scene.phase = False, "stand"


class Stood(Event, frozen=True, tag="stood"):
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.badges["candidate"] = self.seats


class Withdrew(Event, frozen=True, tag="withdrew"):
    seat: Seat

    def mark(self, scene: Scene) -> None:
        scene.badges["candidate"] = tuple(s for s in scene.badges["candidate"] if s != self.seat)


class ElectionTied(Event, frozen=True, tag="election_tied"):
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.badges["candidate"] = self.seats


class Elected(Event, frozen=True, tag="elected"):
    seat: Seat
    unopposed: bool

    def mark(self, scene: Scene) -> None:
        del scene.badges["candidate"]
        pin_badge(scene, self.seat)


class NobodyElected(Event, frozen=True, tag="nobody_elected"):
    reason: str
    """One of `no-candidates`, `no-voters`, `no-votes` and `tie`."""

    def mark(self, scene: Scene) -> None:
        scene.badges.pop("candidate", None)


class Election(ClassicStep, frozen=True, tag="election"):
    def begin(self, play: ClassicPlay) -> None:
        if not verdicts(play, dead=doomed(play)):
            play.announce(ElectionCalled())
            play.ask("stand", play.state.alive, [YES, PASS], where="table", time=STAND_TIME)

    def closed(self, play: ClassicPlay, question: Question) -> None:
        stood = tuple(seat for seat in question.seats if question.answer_of(seat) == (YES,))
        if stood:
            play.announce(Stood(stood))
            play.push(Campaign(stood, running=stood))
        else:
            play.announce(NobodyElected("no-candidates"))


class Campaign(Round, frozen=True, tag="campaign"):
    """The candidates' speeches, during which any may withdraw. It ends once only one is running."""

    running: tuple[Seat, ...]

    sort = "campaign"

    def begin(self, play: ClassicPlay) -> None:
        if len(self.running) > 1:
            super().begin(play)
            for seat in self.running:
                play.ask("withdraw", [seat], [YES], where="private", time=None, on_floor=True)

    def speaks(self, play: ClassicPlay, seat: Seat) -> bool:
        return seat in self.running

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.floor:
            super().closed(play, question)
            return
        (seat,) = question.seats
        play.announce(Withdrew(seat))
        campaign = replace(self, running=tuple(other for other in self.running if other != seat))
        play.state = replace(play.state, step=campaign)
        if len(campaign.running) > 1:
            campaign.skip_lost_turn(play)
        else:
            stop_speeches(play)

    def end(self, play: ClassicPlay) -> None:
        voters = tuple(seat for seat in play.state.alive if seat not in self.order)
        if len(self.running) == 1:
            _elect(play, self.running[0], unopposed=True)
        elif voters:
            play.push(Poll(voters, self.running))
        else:
            play.announce(NobodyElected("no-voters"))


class RunoffCampaign(Round, frozen=True, tag="runoff_campaign"):
    sort = "campaign"


class Poll(Vote[ClassicNotes], frozen=True, tag="poll"):
    voters: tuple[Seat, ...]
    candidates: tuple[Seat, ...]
    runoff: bool = False

    def begin(self, play: ClassicPlay) -> None:
        topic = "election-runoff" if self.runoff else "election"
        self.open(play, topic, self.voters, self.candidates)

    def decide(self, play: ClassicPlay, count: VoteClosed) -> None:
        top = leaders(count.tally)
        if not top:
            play.announce(NobodyElected("no-votes"))
        elif len(top) == 1:
            _elect(play, top[0], unopposed=False)
        elif self.runoff:
            play.announce(NobodyElected("tie"))
        else:
            play.announce(ElectionTied(top))
            play.push(RunoffCampaign(top), Poll(self.voters, top, runoff=True))


def _elect(play: ClassicPlay, seat: Seat, *, unopposed: bool) -> None:
    play.notes = replace(play.notes, sheriff=seat)
    play.announce(Elected(seat, unopposed))
