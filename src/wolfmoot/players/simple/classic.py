"""The simple player in Classic."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from wolfmoot.players.draws import any_answer, chance, first_of, offered, unanswered
from wolfmoot.players.facts import INSPECT, deck_of, is_seer, power_of, side_of
from wolfmoot.players.floor import speakers, speech_due
from wolfmoot.players.knowledge import Knowledge, Result
from wolfmoot.players.remarks import remark, report, worded
from wolfmoot.players.simple.hearsay import Hearsay
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.classic.roles.werewolf import Werewolf
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Remark, Wolf
from wolfmoot.rules.core.types import PASS, RoleId, Seat


def take_turn(situation: Situation) -> Turn:
    player = _Player(situation)
    sort = speech_due(situation.view)
    answers = ((prompt, player.answer(prompt)) for prompt in unanswered(situation))
    return Turn(
        speech=worded(situation, player.speech(sort)) if sort else (),
        answers=tuple((prompt, answer) for prompt, answer in answers if answer),
    )


class _Player:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.view, self.seat = situation, situation.view, situation.view.seat
        self.seer = deck_of(self.view.scene.deck).seer

    # What it knows

    @cached_property
    def heard(self) -> Hearsay:
        return Hearsay(self.view)

    @cached_property
    def others(self) -> list[Seat]:
        return self._targets(self.view.scene.alive)

    @cached_property
    def knows(self) -> Knowledge:
        return Knowledge(self.view)

    @property
    def pack(self) -> tuple[Seat, ...]:
        return self.knows.wolves

    @property
    def checks(self) -> list[Result]:
        return self.knows.looks

    def _pick(self, purpose: str, *groups: list[Seat]) -> Seat:
        """Pick at random from the first group that is not empty.

        Each seat has its own draw, so the pick stays the same when others leave the group.
        """
        group = first_of(*groups)
        return min(group, key=lambda seat: chance(self.situation, purpose, seat).token())

    def _targets(self, seats: Iterable[Seat]) -> list[Seat]:
        """The seats but its own, and if that leaves any, but its lover's, model's or couple's."""
        others, dear = [seat for seat in seats if seat != self.seat], self.knows.dear
        return first_of((seat for seat in others if seat not in dear), others)

    def _strangers(self, seats: list[Seat]) -> list[Seat]:
        return [seat for seat in seats if seat not in self.pack]

    # Acting

    def answer(self, prompt: Prompt) -> Answer | None:
        seats = self._targets(offered(prompt))
        draw = chance(self.situation, prompt.kind)
        match prompt.kind:
            case "kill":
                prey = first_of(self._strangers(seats), seats)
                return (str(draw.pick(prey)) if prey else PASS,)
            case "withdraw" if prompt.deadline is not None:
                return (PASS,)
            case "check" if seats:
                checked = {check.target for check in self.checks}
                return (str(draw.pick([seat for seat in seats if seat not in checked] or seats)),)
            case "potion":
                words = [choice for choice in prompt.choices if not choice.isdecimal()]
                return (draw.pick([*words, str(draw.pick(seats))] if seats else words),)
            case "discuss" if speech_due(self.view):
                return None
            case "shoot" if seats:
                return (draw.pick([PASS, str(draw.pick(seats))]),)
            case "vote" if not seats:
                return (PASS,)
            case "vote" if prompt.topic in ("exile", "runoff"):
                return (str(self._ballot(seats)),)
            case "vote":
                return (str(draw.pick([seat for seat in offered(prompt) if seat != self.seat])),)
        return any_answer(self.situation, prompt)

    def _ballot(self, candidates: list[Seat]) -> Seat:
        named, reported = self.heard.named.get(self.seat), self.heard.wolves
        follows_reports = not self.pack and not is_seer(self.view.role)
        outranked = follows_reports and named not in reported and reported.intersection(candidates)
        return named if named in candidates and not outranked else self._suspect(candidates)

    def _suspect(self, seats: list[Seat]) -> Seat:
        if self.pack:
            return self._pick("suspect", self._strangers(seats), seats)
        if is_seer(self.view.role):
            found = {check.target: check.wolf for check in self.checks}
            wolves = [seat for seat in seats if found.get(seat)]
            return self._pick("suspect", wolves, [s for s in seats if s not in found], seats)
        claims = (*self.heard.claims, *self.view.scene.revealed.items())
        vouched = self.heard.cleared | {seat for seat, role in claims if side_of(role) == "god"}
        reported = [seat for seat in seats if seat in self.heard.wolves]
        return self._pick("suspect", reported, [s for s in seats if s not in vouched], seats)

    # Speaking

    def speech(self, sort: Sort) -> Iterator[Remark]:
        if self._bluffs():
            yield from self._false_report(sort)
        else:
            yield from self._own_role(sort)
            if sort == "speech":
                yield from self._accusation()
        if sort != "speech":
            yield remark(sort)

    def _own_role(self, sort: Sort) -> Iterator[Remark]:
        role = self.view.role
        if is_seer(role):
            yield self._claim(role)
            yield from (report(c.night, c.target, c.wolf, c.role) for c in self.checks)
        elif side_of(role) == "god" and (sort == "plea" or self.seat in self.heard.accused):
            yield self._claim(role)

    def _claim(self, role: RoleId) -> Remark:
        again = (self.seat, role) in self.heard.claims
        return remark("claim-again" if again else "claim", roles=[role])

    def _accusation(self) -> Iterator[Remark]:
        suspect = self._suspect(self.others)
        if not is_seer(self.view.role):
            yield remark("going-by-report" if suspect in self.heard.wolves else "hunch", suspect)
        found = any(check.wolf and check.target == suspect for check in self.checks)
        yield remark("vote" if found else "suspect", suspect)

    def _bluffs(self) -> bool:
        """Whether it poses as the seer.

        The first computer wolf to speak does so, in half of all games.
        """
        den = self.knows.den
        if not (den and self.seer) or Chance(self.situation.seed, "bluff").below(2):
            return False
        if self.view.scene.day > 1:
            return (self.seat, self.seer) in self.heard.claims
        bots = self.situation.bots.intersection(den) | {self.seat}
        return self.seat == next((seat for seat in speakers(self.view) if seat in bots), self.seat)

    def _false_report(self, sort: Sort) -> Iterator[Remark]:
        good = self._strangers(self.others)
        own = (said for m in self.heard.messages if m.seat == self.seat for said in m.statements)
        framed = {said.subject for said in own if isinstance(said, Wolf)}
        victim = self.heard.called_wolf.get(self.seat)
        yield self._claim(self.seer)
        if not victim and (fresh := [seat for seat in good if seat not in framed]):
            victim, exact = self._pick("frame", fresh), power_of(self.seer) == INSPECT
            yield report(self.view.scene.day, victim, wolf=True, role=Werewolf.id if exact else "")
        if sort == "speech":
            yield (
                remark("vote", victim)
                if victim in good
                else remark("suspect", self._suspect(self.others))
            )
