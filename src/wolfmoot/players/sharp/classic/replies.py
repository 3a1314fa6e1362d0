"""Answers to questions put by name: a sentence each, out of turn or within a speech."""

from wolfmoot.players.facts import POTION, is_seer, power_of, side_of
from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import ballots, defence, hindsight, reasons
from wolfmoot.players.sharp.classic.bluff import poses_as_seer
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.conversation import OpenQuestion, open_questions
from wolfmoot.rules.classic.roles.witch import Poisoned
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Claim, Remark, Suspect
from wolfmoot.rules.core.types import Seat

OWNS_TO_VILLAGER = 0.5
"""How often a villager or a wolf answers "villager". The rest decline, and so cover the gods."""


def at_once(mind: Mind) -> list[Remark]:
    """Its answers, if it has no speech to come today in which to give them."""
    questions = _questions(mind)
    if not questions or _speaks_later(mind):
        return []
    return list(dict.fromkeys(said for question in questions for said in _answer(mind, question)))


def _questions(mind: Mind) -> list[OpenQuestion]:
    """The open ones, less those of a player who has died and has not been heard today."""
    present = {*mind.others, *(said.seat for said in mind.today if isinstance(said, Said))}
    return [question for question in open_questions(mind.view) if question.asker in present]


def _speaks_later(mind: Mind) -> bool:
    if any(message.seat == mind.seat for message in mind.messages):
        return False
    begun = any(event.kind in ("speeches_opened", "free_talk_opened") for event in mind.today)
    return mind.seat in mind.yet_to_speak or not begun


def in_speech(mind: Mind, speech: list[Remark]) -> list[Remark]:
    """What it must add to this speech so that every open question is answered."""
    meant = [statement for said in speech for statement in said.means]
    suspect = next((said.subject for said in meant if isinstance(said, Suspect)), None)
    answers = []
    for question in _questions(mind):
        if question.about == "role":
            covered = any(isinstance(said, Claim) for said in meant)
        else:
            covered = bool(suspect) and question.about != "other"
            covered &= question.subject in (None, suspect)
        answers.append(remark("to-asker", question.asker))
        answers += [] if covered else _answer(mind, question)
    return list(dict.fromkeys(answers))


def _answer(mind: Mind, question: OpenQuestion) -> list[Remark]:
    if question.about == "role":
        return [_role(mind)]
    if question.about == "suspect" and question.subject:
        return [_opinion(mind, question.subject, question.asker)]
    target = None if question.about == "other" else ballots.intention(mind)
    if target is None:
        return [remark("reply-decline")]
    if question.about == "reason":
        if question.subject and (at_night := _night_reason(mind, question.subject)):
            return [at_night]
        return _reason(mind, question.subject or _last_named(mind) or target, target)
    votes = question.about == "vote" and mind.seat in mind.exilable
    return [remark("reply-vote" if votes else "reply-suspect", target)]


def _role(mind: Mind) -> Remark:
    role = mind.story.role_told(mind.seat) or ""
    if is_seer(role) and (reports := mind.story.reports_by(mind.seat)):
        latest = reports[-1]
        topic = "reply-seer-wolf" if latest.wolf else "reply-seer-good"
        return remark(topic, latest.target, roles=[role])
    if victim := _poisoned(mind):
        return remark("reply-poisoned", victim, roles=[role])
    if side_of(role) == "god":
        return remark("reply-role", roles=[role])
    hides = side_of(mind.role) == "god" or (mind.is_wolf and poses_as_seer(mind, "speech"))
    if mind.said_villager or (not hides and mind.draw("villager") < OWNS_TO_VILLAGER):
        return remark("reply-villager")
    return remark("reply-no-role")


def _poisoned(mind: Mind) -> Seat | None:
    """Whom it has poisoned, if the table knows it for the witch and knows of the death."""
    role = mind.story.role_told(mind.seat) or ""
    deeds = mind.told(Poisoned) if power_of(role) == POTION else ()
    return next((deed.target for deed in deeds if deed.target in mind.story.dead), None)


def _night_reason(mind: Mind, seat: Seat) -> Remark | None:
    """Why it chose this seat in a night that it has told the table of."""
    if seat == _poisoned(mind):
        return remark("reply-why-poisoned", seat)
    if any(report.target == seat for report in mind.story.reports_by(mind.seat)):
        return remark("reply-why-checked", seat)
    own = (said for speaker, said in mind.situation.memory.remarks if speaker == mind.seat)
    if any((said.topic, said.places) == ("saved", (str(seat),)) for said in own):
        return remark("reply-why-saved", seat)
    return None


def _opinion(mind: Mind, seat: Seat, asker: Seat) -> Remark:
    odds = mind.face.wolf[seat]
    doubted = odds > reasons.LIKELY or mind.story.named.get(mind.seat) == seat
    doubted &= seat not in mind.knows.dear
    view = "doubt" if doubted else "trust" if odds < reasons.TRUSTED else "unsure"
    return remark(f"reply-{view}-you") if seat == asker else remark(f"reply-{view}", seat)


def _last_named(mind: Mind) -> Seat | None:
    words = (word for word in reversed(mind.story.charges) if word.seat == mind.seat)
    return mind.story.named.get(mind.seat) or next((word.target for word in words), None)


def _reason(mind: Mind, seat: Seat, intended: Seat) -> list[Remark]:
    then = hindsight.when_it_chose(mind, seat)
    if then is None:
        chosen = seat == intended
        return reasons.explain(mind, seat)[:1] if chosen else [remark("reply-not-accused", seat)]
    account = defence.changed_vote(mind, asked=True)
    if account and account[0].places[0] == str(seat) and seat != mind.story.named.get(mind.seat):
        return account
    return hindsight.account(mind, then, seat, stands=seat == intended)
