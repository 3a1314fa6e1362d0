"""Answering prompts, and the controls of a game in play."""

from collections.abc import Sequence

from wolfmoot.host import knowledge, lobby, talking
from wolfmoot.host.call import Call
from wolfmoot.model.message import Field, Form
from wolfmoot.model.request import LONGEST_TALK, Reply
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.words import Refused
from wolfmoot.wording import prompts
from wolfmoot.wording.phrase import Phrase, phrase


def press_answer(call: Call) -> Reply:
    """A prompt's id, then the positions of the choices."""
    prompt, *positions = call.words or [""]
    question = _question(call, prompt)
    by_position = {str(n): choice for n, choice in enumerate(question.choices)}
    choices = [by_position.get(position, "") for position in positions]
    if len(choices) == 1 and choices[0] in question.paired and call.seat in question.waiting:
        return _ask_second(call, question, choices[0])
    answer(call, prompt, choices)
    sitting = call.sitting
    if sitting.table.players[call.seat - 1].closed_dms and question.where != "table":
        return knowledge.me(call)
    if question.where == "table" and question.changeable:
        # A secret ballot shows nowhere else.
        chosen = prompts.answer(call.voice, question.kind, tuple(choices))
        return call.reply(phrase("ballot-cast", answer=chosen), personal=True)
    return Reply()


def answer(call: Call, prompt: str, choices: Sequence[str]) -> Reply:
    sitting, seat = call.sitting, call.seat
    _question(call, prompt)
    if sitting.table.players[seat - 1].away:
        raise Refused("you-are-away")
    before = sitting.game
    if sitting.table.answered_on != before.day:
        sitting.change(answered_on=before.day)
    sitting.change_seat(seat, missed=0)
    sitting.play(engine.Choose(seat, prompt, tuple(choices)))
    if sitting.state is before:
        raise Refused("same-answer")
    return Reply()


def _question(call: Call, prompt: str) -> Question:
    question = call.sitting.game.question(prompt)
    if question is None:
        raise Refused("too-late")
    return question


def _ask_second(call: Call, question: Question, first: str) -> Reply:
    others = (choice for choice in question.paired if choice != first)
    buttons = tuple(call.controls.answer(question, (first, other)) for other in others)
    chosen = prompts.answer(call.voice, question.kind, (first,))
    return call.reply(phrase("pick-second", first=chosen), buttons=buttons, personal=True)


def skip_speech(call: Call) -> Reply:
    sitting = call.as_host()
    floor = sitting.game.floor
    # A button names the speech it was made for, so a double press skips only one.
    if call.code and (floor is None or call.text != floor.id):
        raise Refused("too-late")
    sitting.notice("skipped", floor.seats[0] if floor else None)
    sitting.play(engine.SkipSpeech())
    return Reply()


def call_vote(call: Call) -> Reply:
    sitting = call.as_host()
    # A button names its day, so that yesterday's cannot cut today's speeches short.
    if call.text and call.text != str(sitting.game.day):
        raise Refused("too-late")
    sitting.notice("vote-called")
    sitting.play(engine.CallVote())
    return Reply()


def pause(call: Call) -> Reply:
    sitting = call.as_host()
    sitting.play(engine.Pause())
    sitting.notice("paused")
    return Reply()


def resume(call: Call) -> Reply:
    sitting = call.as_host()
    sitting.notice("resumed")
    sitting.play(engine.Resume())
    sitting.change(unreachable=False)
    return Reply()


def cancel(call: Call) -> Reply:
    """The host's ends the table. Anyone else's is a vote to end it."""
    sitting = call.sitting
    table = sitting.table
    if not table.is_open:
        raise Refused("table-closed")
    seat, is_host = call.seat, table.host == call.person
    if call.code and call.text == "ask":
        sure = Phrase("cancel-sure" if is_host else "cancel-vote-sure")
        return call.reply(sure, buttons=(call.controls.press("cancel", style="danger"),))
    if is_host:
        sitting.cancel("host")
        return Reply() if sitting.state else lobby.confirm(call)
    if table.players[seat - 1].wants_cancel:
        raise Refused("already-voted-to-cancel")
    sitting.change_seat(seat, wants_cancel=True)
    count = sum(player.wants_cancel for player in sitting.table.players)
    needed = len(table.people) // 2 + 1
    if count >= needed:
        sitting.cancel("vote")
        return Reply() if sitting.state else lobby.confirm(call)
    if table.status == "lobby":
        return call.reply(phrase("cancel-voted", count=count, needed=needed))
    sitting.notice("cancel-vote", seat, count=count, needed=needed)
    return Reply()


def more(call: Call) -> Reply:
    buttons = call.controls.in_play(call.sitting.game, call.seat)
    return call.reply(Phrase("more-prompt"), buttons=buttons, personal=True)


def write_to_den(call: Call) -> Reply:
    """For a wolf with closed DMs or two dens: opens a form, or takes what was written in it."""
    sitting, text = call.sitting, call.voice.text
    if reason := talking.silence(sitting.table, sitting.state, call.seat, "den"):
        raise Refused(reason)
    if "text" in call.values:
        talking.say(sitting, call.seat, call.values["text"], "den")
        if sitting.table.players[call.seat - 1].closed_dms:
            return knowledge.me(call)
        return Reply((knowledge.den(call),), personal=True)
    field = Field("text", text(Phrase("den-field")), longest=LONGEST_TALK)
    title, send = text(Phrase("button-den")), text(Phrase("button-send"))
    return Reply(form=Form(title, send, f"{call.code} den", (field,)))
