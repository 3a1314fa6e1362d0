"""When a sharp player speaks in the discussion, what it says, and when it is ready to vote."""

from wolfmoot.players.draws import chance
from wolfmoot.players.night_story import last_known_role
from wolfmoot.players.sharp.conversation import MOST_MESSAGES, open_questions, patient_until, worded
from wolfmoot.players.sharp.one_night import replies
from wolfmoot.players.sharp.one_night.cover import Cover
from wolfmoot.players.sharp.one_night.lines import line, telling
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.public_facts import WOLF_CARDS
from wolfmoot.players.sharp.one_night.reasons import Reasons
from wolfmoot.players.sharp.one_night.story import Story
from wolfmoot.players.sharp.temperament import temperament
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.core.cues import Retracted
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.statements import Claim, Good, Remark, Suspect, Wolf
from wolfmoot.rules.core.types import DONE, Seat
from wolfmoot.rules.one_night.role import TANNER, VILLAGE, WOLVES
from wolfmoot.rules.one_night.roles import ROLES

_SURE_OF_SIDE = 0.6
"""The odds of having changed sides at which it acts on them.

Owning up cannot be taken back, so it takes better than even odds.
"""
_BLUFFS = 0.25
"""How often a bold villager opens with a swap that it never made, to see who owns up."""


class Discussion:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._mind = mind = Mind(situation.view)
        self._me, self._table, self._hearing = mind.me, mind.table, mind.hearing
        self._temperament = temperament(situation)
        talking = set(mind.table.others(mind.me)) - mind.hearing.ready
        # With no clock to wait on, it answers for itself alone.
        self._talking = set() if situation.now is None else talking
        self._people = self._talking - situation.bots

    def turn(self, prompt: Prompt) -> Turn:
        until = patient_until(self._situation, prompt) if self._awaits_someone() else None
        if speech := self.speech(waiting=until is not None):
            return Turn(speech)
        # A ready player says nothing of its own accord, so it stays while a person may still talk.
        if until or self._people or self._others_to_open:
            return Turn(again_at=until)
        return Turn(answers=((prompt, (DONE,)),))

    def speech(self, *, waiting: bool = False) -> tuple[Remark, ...]:
        """What it says now: its opening, an answer or its news, after a word to any person."""
        situation, mind = self._situation, self._mind
        questions = open_questions(mind.view)
        discussing = mind.view.scene.phase == "discussion"
        # It may have taken the seat over from a person who spoke without claiming a role.
        if opens := self._me not in self._hearing.stories and bool(discussing or questions):
            said = self._opening()
            questions = [question for question in questions if question.about != "role"]
        else:
            waiting |= self._others_to_open
            said = self._news() if discussing and not (questions or waiting) else []
        if said and (questions or replies.unacknowledged(situation)):
            mind = mind.having_said(said)
        if questions:
            answers = replies.answers(mind, questions, too_early=self._others_to_open)
            return worded(situation, [*said, *answers])
        word = replies.acknowledgement(situation, mind, said)
        said = [*said, *word] if opens else [*word, *said]
        return worded(situation, [*said, *replies.question(situation, mind)] if said else [])

    @property
    def _others_to_open(self) -> bool:
        """Whether a computer player is still waiting for its turn to tell its story."""
        return not all(map(self._hearing.spoken, self._talking & self._situation.bots))

    def _awaits_someone(self) -> bool:
        """Whether it has yet to hear from someone at all, or from one whom its bluff is to test."""
        heard = {message.seat for message in self._hearing.since(self._me)}
        tested = self._talking.intersection(self._mind.told.moved if self._bluffing else ())
        return bool(tested - heard) or not all(map(self._hearing.spoken, self._talking))

    @property
    def _bluffing(self) -> bool:
        mind = self._mind
        return mind.night.role == "villager" and mind.told.role == "troublemaker"

    @property
    def owes_correction(self) -> bool:
        """Whether a person has taken back what its word rested on. It always says so aloud."""
        return bool(self._hearing.misled(self._me) - self._situation.bots) and self._mind.recants

    def _may_speak(self) -> bool:
        messages, bots = self._hearing.messages, self._situation.bots
        spoken = replies.volunteered(messages, self._me, bots)
        speakers = {message.seat for message in self._hearing.since(self._me)}
        if spoken == MOST_MESSAGES - 1 and self._people:
            return bool(speakers - bots)  # Its last word is kept for a person.
        verdict_due = self._mind.declared is None or any(
            isinstance(said, Claim) for said in messages[-1].statements
        )
        return spoken < MOST_MESSAGES and (bool(speakers) or verdict_due)

    def _is_villager(self, bar: float) -> bool:
        """Whether it dares to speak as one of the village.

        One who went to sleep on another side needs a move that someone has claimed, or has shown.
        """
        mind = self._mind
        told = self._hearing.is_moved(self._me) or self._me in dict(self._table.face_up)
        began_in_village = ROLES[last_known_role(mind.view)].team == VILLAGE
        return (began_in_village or told) and mind.belief.on_team(self._me, VILLAGE) > bar

    def _opening(self) -> list[Remark]:
        mind = self._mind
        # It takes good odds to make it leave the side that it went to sleep on.
        began_in_village = ROLES[last_known_role(mind.view)].team == VILLAGE
        honest = self._is_villager(1 - _SURE_OF_SIDE if began_in_village else _SURE_OF_SIDE)
        if honest:
            story = self._bluff() or mind.night
        else:
            story = Cover(mind, chance(self._situation, "cover")).story()
        remarks = list(telling(story, self._me, self._table))
        if honest and not began_in_village:
            remarks.insert(0, line("own-up"))
        rivals = self._hearing.claimants(story.role)
        if len(rivals) == 1 == self._table.deck.count(story.role):
            remarks.insert(0, line("object", rivals[0]))
        return remarks

    def _bluff(self) -> Story | None:
        role, draw = "troublemaker", chance(self._situation, "bluff")
        targets = self._table.targets(self._me)
        free = role in self._table.deck and not self._hearing.claimants(role) and len(targets) > 1
        early = self._mind.view.scene.phase == "discussion" and self._me not in self._hearing.ready
        keen = self._temperament.bold and draw.between(0, 1) < _BLUFFS
        keen &= self._mind.belief.no_wolf() < 0.5
        if self._mind.night.role == "villager" and free and early and keen:
            return Story(role, role, moved=tuple(sorted(draw.shuffled(targets)[:2])))
        return None

    def _news(self) -> list[Remark]:
        if self._bluffing and self._is_villager(1 - _SURE_OF_SIDE) and self._claims == 1:
            return [line("bluffed"), *telling(self._mind.night, self._me, self._table, again=True)]
        if not (self._may_speak() or self.owes_correction):
            return []
        if retold := self._new_story():
            return retold
        mind, reasons = self._mind, Reasons(self._mind)
        remarks = [reasons.defence(accuser)] if (accuser := self._accuser()) else []
        if mind.aim == mind.declared and not mind.recants:
            return [*remarks, line("stand-by", mind.aim)] if remarks and mind.aim else []
        if mind.declared is None:
            if mind.team == VILLAGE and mind.front.origin(mind.aim, of_wolf=True) != self._me:
                remarks += filter(None, [reasons.own_card()])
        elif not remarks:
            remarks.append(self._second_thoughts())
        return [*remarks, *(self._accusation(reasons) if mind.aim else self._circle(reasons))]

    @property
    def _claims(self) -> int:
        """How many different roles it has claimed."""
        own = (said for seat, said in self._mind.view.heard if seat == self._me)
        return len({said for said in own if isinstance(said, Claim)})

    def _new_story(self) -> list[Remark]:
        """Tell a new story if that would serve its side better. It does so at most once."""
        mind, me = self._mind, self._me
        if self._claims > 1:
            return []
        if mind.lying and self._is_villager(_SURE_OF_SIDE):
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
        news = self._hearing.news_for(self._me)
        told = (message for message in news if Retracted not in map(type, message.cues))
        if others := [message.seat for message in told if message.seat != self._me]:
            return line("rethink", others[-1])
        return line("reconsider" if news or self._mind.recants else "regroup")

    def _accusation(self, reasons: Reasons) -> list[Remark]:
        mind = self._mind
        allies = reasons.allies(mind.aim)
        case = reasons.against(mind.aim, made=len(allies))
        if len(allies) > 1:
            case = [line("agree", *allies[:2]), *(case if self._temperament.talkative else ())]
        if mind.declared is None and 0 < len(self._hearing.votes) < 2 * len(self._hearing.circle):
            case.insert(0, line("no-circle"))
        guards = mind.told.power == "bodyguard"
        return [*case, line("suspect" if guards else "vote", mind.aim)]

    def _circle(self, reasons: Reasons) -> list[Remark]:
        vote = line("circle-vote", self._table.after(self._me))
        if proposers := self._hearing.circle:
            return [line("join-circle", proposers[0]), vote]
        return [reasons.for_circle(), line("circle"), vote]
