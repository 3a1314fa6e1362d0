"""The sheriff's election, on the first morning, before the night's deaths are told."""

from wolfmoot.rules.classic.dawn import decided_overnight
from wolfmoot.rules.classic.floor import Round, stop_speeches
from wolfmoot.rules.classic.notes import ClassicNotes, ClassicPlay, ClassicStep, Race
from wolfmoot.rules.classic.settings import CAMPAIGN_SELF_DESTRUCT, STAND_TIME
from wolfmoot.rules.classic.sheriff import pin_badge
from wolfmoot.rules.classic.speeches import make_offers, take_offer
from wolfmoot.rules.core.events import Event, VoteClosed
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.tally import leaders
from wolfmoot.rules.core.types import PASS, Seat
from wolfmoot.rules.core.vote import Vote
from wolfmoot.structs import replace

YES = "yes"
WITHDRAW = "withdraw"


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


class ElectionPostponed(Event, frozen=True, tag="election_postponed"):
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.badges["candidate"] = self.seats


class ElectionResumed(Event, frozen=True, tag="election_resumed"):
    seats: tuple[Seat, ...]

    def mark(self, scene: Scene) -> None:
        scene.dark, scene.phase = False, "withdrawals"
        scene.badges["candidate"] = self.seats


class Elected(Event, frozen=True, tag="elected"):
    seat: Seat
    unopposed: bool

    def mark(self, scene: Scene) -> None:
        del scene.badges["candidate"]
        pin_badge(scene, self.seat)


class NobodyElected(Event, frozen=True, tag="nobody_elected"):
    reason: str
    """One of `no-candidates`, `none-left`, `no-voters`, `no-votes`, `tie` and `self-destruct`."""

    def mark(self, scene: Scene) -> None:
        scene.badges.pop("candidate", None)


class Election(ClassicStep, frozen=True, tag="election"):
    def begin(self, play: ClassicPlay) -> None:
        if not decided_overnight(play):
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
                play.ask(WITHDRAW, [seat], [YES], where="private", time=None, on_floor=True)
            make_offers(play, "campaign")

    def speaks(self, play: ClassicPlay, seat: Seat) -> bool:
        return seat in self.running

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.floor:
            super().closed(play, question)
        elif question.kind == WITHDRAW:
            self._withdraw(play, question.seats[0])
        else:
            _break_off(play, question, self._race(play))

    def _withdraw(self, play: ClassicPlay, seat: Seat) -> None:
        play.announce(Withdrew(seat))
        campaign = replace(self, running=tuple(other for other in self.running if other != seat))
        play.state = replace(play.state, step=campaign)
        if len(campaign.running) > 1:
            campaign.skip_lost_turn(play)
        else:
            stop_speeches(play)

    def end(self, play: ClassicPlay) -> None:
        _put_to_vote(play, self._race(play))

    def _race(self, play: ClassicPlay) -> Race:
        return Race(tuple(s for s in play.state.alive if s not in self.order), self.running)


class RunoffCampaign(Round, frozen=True, tag="runoff_campaign"):
    voters: tuple[Seat, ...] = ()

    sort = "campaign"

    def begin(self, play: ClassicPlay) -> None:
        super().begin(play)
        make_offers(play, "campaign")

    def closed(self, play: ClassicPlay, question: Question) -> None:
        if question.floor:
            super().closed(play, question)
        else:
            _break_off(play, question, Race(self.voters, self.order))


class Resumption(ClassicStep, frozen=True, tag="resumption"):
    """The second morning of an election: no speeches, but a time to withdraw or self-destruct."""

    def begin(self, play: ClassicPlay) -> None:
        race = _postponed(play)
        if decided_overnight(play):
            return
        if not race.running:
            _put_to_vote(play, race)
            return
        play.announce(ElectionResumed(race.running))
        # It takes its full time where a person plays, since any of them may be a wolf.
        grace = play[STAND_TIME] if set(play.state.people) - set(play.state.dead) else 0
        play.ask(
            WITHDRAW,
            race.running,
            [YES, PASS],
            where="table",
            time=STAND_TIME,
            topic="withdraw-last",
            grace=grace,
        )
        make_offers(play, "campaign")

    def answered(self, play: ClassicPlay, question: Question, seat: Seat, *, first: bool) -> None:
        if question.kind == WITHDRAW and question.answers[seat] == (YES,):
            play.announce(Withdrew(seat))

    def closed(self, play: ClassicPlay, question: Question) -> None:
        race = _postponed(play)
        if question.kind == WITHDRAW:
            running = tuple(seat for seat in race.running if question.answer_of(seat) != (YES,))
            _put_to_vote(play, Race(race.voters, running))
        else:
            _break_off(play, question, race)


class BrokenOff(ClassicStep, frozen=True, tag="broken_off"):
    """Takes the place of a step of the election that a self-destruct has ended."""

    race: Race

    def end(self, play: ClassicPlay) -> None:
        if blast_postpones(play):
            play.notes = replace(play.notes, postponed=self.race)
            play.announce(ElectionPostponed(_postponed(play).running))
        else:
            play.announce(NobodyElected("self-destruct"))


class Poll(Vote[ClassicNotes], frozen=True, tag="poll"):
    voters: tuple[Seat, ...]
    candidates: tuple[Seat, ...]
    runoff: bool = False

    skippable = True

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
            play.push(RunoffCampaign(top, self.voters), Poll(self.voters, top, runoff=True))


def blast_postpones(play: ClassicPlay) -> bool:
    """Whether a self-destruct now would put the election off, and not end it."""
    return play[CAMPAIGN_SELF_DESTRUCT] == "two" and not play.notes.postponed


def _break_off(play: ClassicPlay, offer: Question, race: Race) -> None:
    play.cut_short()
    play.state = replace(play.state, step=BrokenOff(race))
    take_offer(play, offer)


def _postponed(play: ClassicPlay) -> Race:
    """Those of the postponed election who are alive."""
    race, alive = play.notes.postponed or Race((), ()), set(play.state.alive)
    return Race(*(tuple(sorted(alive & set(seats))) for seats in (race.voters, race.running)))


def _put_to_vote(play: ClassicPlay, race: Race) -> None:
    if not race.running:
        play.announce(NobodyElected("none-left"))
    elif len(race.running) == 1:
        _elect(play, race.running[0], unopposed=True)
    elif race.voters:
        play.push(Poll(race.voters, race.running))
    else:
        play.announce(NobodyElected("no-voters"))


def _elect(play: ClassicPlay, seat: Seat, *, unopposed: bool) -> None:
    play.notes = replace(play.notes, sheriff=seat)
    play.announce(Elected(seat, unopposed))
