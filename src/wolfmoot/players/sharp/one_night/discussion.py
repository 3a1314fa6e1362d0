"""When a sharp player speaks in the discussion, what it says, and when it is ready to vote."""

from wolfmoot.players.draws import chance
from wolfmoot.players.night_story import last_known_role
from wolfmoot.players.remarks import worded
from wolfmoot.players.sharp.one_night.cover import Cover
from wolfmoot.players.sharp.one_night.lines import line, telling
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.public_facts import WOLF_CARDS
from wolfmoot.players.sharp.one_night.reasons import Reasons
from wolfmoot.players.sharp.one_night.story import Story
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.settings import DISCUSSION_TIME
from wolfmoot.rules.core.statements import Claim, Good, Remark, Suspect, Wolf
from wolfmoot.rules.core.types import DONE, Seat
from wolfmoot.rules.one_night.role import TANNER, VILLAGE, WOLVES
from wolfmoot.rules.one_night.roles import ROLES

MOST_MESSAGES = 4
_PATIENCE = 0.15
"""The share of the discussion for which it waits for people's stories before it names anyone."""
_SURE_OF_SIDE = 0.6
"""The odds of having changed sides at which it acts on them.

Owning up cannot be taken back, so it takes better than even odds.
"""


class Discussion:
    def __init__(self, situation: Situation, prompt: Prompt) -> None:
        self._situation, self._prompt = situation, prompt
        self._mind = mind = Mind(situation.view)
        self._me, self._table, self._hearing = mind.me, mind.table, mind.hearing
        talking = set(mind.table.others(mind.me)) - mind.hearing.ready
        # With no clock to wait on, it answers for itself alone.
        self._talking = set() if situation.now is None else talking
        self._people = self._talking - situation.bots

    def turn(self) -> Turn:
        spoken = self._hearing.spoken(self._me)
        # It may have taken the seat over from a person who spoke without claiming a role.
        if self._me not in self._hearing.stories and spoken < MOST_MESSAGES:
            return Turn(speech=worded(self._situation, self._opening()))
        unheard = {seat for seat in self._talking if not self._hearing.spoken(seat)}
        if unheard and (until := self._patient_until()):
            return Turn(again_at=until)
        if self._may_speak(spoken) and (remarks := self._news()):
            return Turn(speech=worded(self._situation, remarks))
        # Once ready it is no longer asked, so it stays while a person may still say something.
        return Turn() if self._people else Turn(answers=((self._prompt, (DONE,)),))

    def _patient_until(self) -> float | None:
        now, deadline = self._situation.now, self._prompt.deadline
        if now is None or deadline is None:
            return None
        length = DISCUSSION_TIME.of(self._situation.view.scene.options) * self._situation.time_scale
        until = deadline - (1 - _PATIENCE) * length
        return until if now < until else None

    def _may_speak(self, spoken: int) -> bool:
        speakers = {message.seat for message in self._hearing.since(self._me)}
        if spoken == MOST_MESSAGES - 1 and self._people:
            return bool(speakers - self._situation.bots)  # Its last word is kept for a person.
        last = self._hearing.messages[-1]
        verdict_due = any(isinstance(said, Claim) for said in last.statements)
        return spoken < MOST_MESSAGES and (bool(speakers) or verdict_due)

    def _opening(self) -> list[Remark]:
        mind = self._mind
        # It takes good odds to make it leave the side that it went to sleep on.
        began_in_village = ROLES[last_known_role(mind.view)].team == VILLAGE
        bar = 1 - _SURE_OF_SIDE if began_in_village else _SURE_OF_SIDE
        honest = mind.belief.on_team(self._me, VILLAGE) > bar
        story = mind.night if honest else Cover(mind, chance(self._situation, "cover")).story()
        remarks = list(telling(story, self._me, self._table))
        if honest and not began_in_village:
            remarks.insert(0, line("own-up"))
        rivals = self._hearing.claimants(story.role)
        if len(rivals) == 1 == self._table.deck.count(story.role):
            remarks.insert(0, line("object", rivals[0]))
        return remarks

    def _news(self) -> list[Remark]:
        if retold := self._new_story():
            return retold
        mind, reasons = self._mind, Reasons(self._mind)
        remarks = [reasons.defence(accuser)] if (accuser := self._accuser()) else []
        if mind.aim == mind.declared:
            return [*remarks, line("stand-by", mind.aim)] if remarks and mind.aim else []
        if mind.declared is None:
            if mind.team == VILLAGE and mind.front.origin(mind.aim, of_wolf=True) != self._me:
                remarks += filter(None, [reasons.own_card()])
        elif not remarks:
            remarks.append(self._second_thoughts())
        return [*remarks, *(self._accusation(reasons) if mind.aim else self._circle(reasons))]

    def _new_story(self) -> list[Remark]:
        """Tell a new story if that would serve its side better. It does so at most once."""
        mind, me = self._mind, self._me
        claims = sum(seat == me and isinstance(said, Claim) for seat, said in mind.view.heard)
        if claims > 1:
            return []
        if mind.lying and mind.belief.on_team(me, VILLAGE) > _SURE_OF_SIDE:
            lead, story = line("change-sides"), mind.night
        elif mind.team == TANNER and self._hearing.votes and not self._hearing.accusers(me):
            lead, story = line("retract"), Cover(mind, chance(self._situation, "slip")).story()
        elif self._must_take_the_fall():
            card = next(card for card in self._table.deck if card in WOLF_CARDS)
            lead, story = (
                line("retract"),
                Story(card, card, partners=() if card != "dream_wolf" else None),
            )
        else:
            return []
        if story.role == mind.told.role and not mind.lying:
            return []
        return [lead, *telling(story, me, self._table, again=True)]

    def _must_take_the_fall(self) -> bool:
        """Whether to claim to be a wolf: it is the minion, and votes are gathering on one."""
        mind = self._mind
        wolves = mind.belief.suspicions()
        if mind.team != WOLVES or wolves[self._me] > 0.25 or mind.told.role in WOLF_CARDS:
            return False
        votes = {seat: len(self._hearing.accusers(seat)) for seat in self._table.seats}
        leader = max(votes, key=lambda seat: votes[seat])
        return votes[leader] > 1 and wolves[leader] > 0.6

    def _accuser(self) -> Seat | None:
        """Whoever has newly turned on it. It answers each once, and people before the rest."""
        me, recent = self._me, self._hearing.since(self._me)
        earlier = self._hearing.messages[: len(self._hearing.messages) - len(recent)]
        charges = {Suspect(me), Wolf(me)}
        answered = {m.seat for m in earlier if charges.intersection(m.statements)}
        fresh = [
            message.seat
            for message in recent
            if charges.intersection(message.statements) and Good(me) not in message.statements
        ]
        if self._hearing.circle:  # A person who joins it just names their neighbour.
            fresh = [s for s in fresh if s in self._situation.bots or self._table.after(s) != me]
        if self._mind.declared is not None and answered:
            fresh = [seat for seat in fresh if seat not in self._situation.bots | answered]
        if self._mind.team == TANNER or self._mind.told.role in WOLF_CARDS:
            return None
        return min(fresh, key=lambda seat: seat in self._situation.bots, default=None)

    def _second_thoughts(self) -> Remark:
        opinions = (Suspect, Good)
        for message in reversed(self._hearing.since(self._me)):
            if not all(isinstance(statement, opinions) for statement in message.statements):
                return line("rethink", message.seat)
        return line("regroup" if self._hearing.accusers(self._mind.aim) else "reconsider")

    def _accusation(self, reasons: Reasons) -> list[Remark]:
        mind = self._mind
        allies = reasons.allies(mind.aim)
        case = reasons.against(mind.aim, made=len(allies))
        if len(allies) > 1:
            case = [line("agree", *allies[:2]), *case]
        if mind.declared is None and 0 < len(self._hearing.votes) < 2 * len(self._hearing.circle):
            case.insert(0, line("no-circle"))
        guards = mind.told.power == "bodyguard"
        return [*case, line("suspect" if guards else "vote", mind.aim)]

    def _circle(self, reasons: Reasons) -> list[Remark]:
        vote = line("circle-vote", self._table.after(self._me))
        if proposers := self._hearing.circle:
            return [line("join-circle", proposers[0]), vote]
        return [reasons.for_circle(), line("circle"), vote]
