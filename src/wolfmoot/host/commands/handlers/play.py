"""Answering prompts, and the controls of a game in play."""

from collections.abc import Sequence

from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import lobby, me
from wolfmoot.host.messages.buttons import SURE, extension_stamp
from wolfmoot.host.tables import alone, budget, pacing, stand_ins
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Reading
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording import prompts
from wolfmoot.wording.phrase import Phrase, phrase


def press_answer(ctx: Context) -> Reply:
    """Answer a prompt from its button, whose words are its id and the choices' positions."""
    locked = ctx.lock()
    sure = ctx.words[-1:] == [SURE]
    prompt, *positions = (ctx.words[:-1] if sure else ctx.words) or [""]
    question = _question(ctx, prompt)
    by_position = {str(n): choice for n, choice in enumerate(question.choices)}
    choices = [by_position.get(position, "") for position in positions]
    if len(choices) == 1 and choices[0] in question.paired and ctx.seat in question.waiting:
        return replace(_ask_second(ctx, question, choices[0]), replaces=True)
    if not (ctx.request.in_browser or sure or set(choices).isdisjoint(question.confirm)):
        return _ask_if_sure(ctx, question, tuple(choices))
    answer(ctx, prompt, choices)
    # A private copy of a prompt is never edited, so a final answer must take its buttons away.
    final = not question.changeable
    if locked[ctx.seat].closed_dms and question.where != "table":
        return replace(me.me(ctx), replaces=final)
    if question.where == "table" and question.changeable:
        # A secret ballot shows nowhere else.
        chosen = prompts.answer(ctx.translator, question.kind, tuple(choices))
        return ctx.reply(phrase("ballot-cast", answer=chosen), personal=True)
    return Reply(replaces=final)


def answer(ctx: Context, prompt: str, choices: Sequence[str]) -> Reply:
    locked, seat = ctx.lock(), ctx.seat
    question = _question(ctx, prompt)
    _check_present(ctx)
    before = locked.game
    if locked.progress.answered_on != before.day:
        locked.progress = replace(locked.progress, answered_on=before.day)
    stand_ins.note_answer(locked, seat, question)
    locked.play(engine.Choose(seat, prompt, tuple(choices)))
    if locked.state is before:
        raise Refused("same-answer")
    if seat in question.answers and locked.entries:
        budget.repeat(locked, seat, "picks")
    return Reply()


def _question(ctx: Context, prompt: str) -> Question:
    question = ctx.read().game.question(prompt)
    if question is None:
        raise Refused("too-late")
    return question


def _check_present(ctx: Context) -> None:
    if ctx.read().table.player(ctx.seat).away:
        raise Refused("you-are-away")


def _ask_if_sure(ctx: Context, question: Question, given: tuple[str, ...]) -> Reply:
    _check_present(ctx)
    # A trial, so that an answer which would be refused is refused now.
    engine.step(ctx.read().game, engine.Choose(ctx.seat, question.id, given), ctx.unit.now)
    chosen = prompts.answer(ctx.translator, question.kind, given)
    buttons = ctx.buttons.confirmation(question, given)
    return ctx.reply(phrase("answer-sure", answer=chosen), buttons=buttons, personal=True)


def take_offer(ctx: Context) -> Reply:
    """Take the sender's own offer of a kind, from the button that all share on a speaker's turn."""
    offers = [q for q in ctx.lock().game.questions if q.on_floor and q.kind == ctx.text]
    own = next((question for question in offers if ctx.seat in question.seats), None)
    if own is None:
        raise Refused("not-yours" if offers else "too-late")
    return answer(ctx, own.id, own.choices)


def take_back(ctx: Context) -> Reply:
    """Take back "Ready to vote". The button names its discussion."""
    locked = ctx.lock()
    _check_present(ctx)
    locked.play(engine.TakeBack(ctx.seat, ctx.text))
    return Reply()


def _ask_second(ctx: Context, question: Question, first: str) -> Reply:
    others = (choice for choice in question.paired if choice != first)
    buttons = tuple(ctx.buttons.answer(question, (first, other)) for other in others)
    chosen = prompts.answer(ctx.translator, question.kind, (first,))
    return ctx.reply(phrase("pick-second", first=chosen), buttons=buttons, personal=True)


def skip_speech(ctx: Context) -> Reply:
    locked = ctx.lock_as_host()
    floor = locked.game.floor
    # A button names the speech it was made for, so a double press skips only one.
    if ctx.code and (floor is None or ctx.text != floor.id):
        raise Refused("too-late")
    if floor is None and (speech := locked.computer.speech):
        pacing.move_on(locked, speech.id)
        return Reply()
    locked.notice("skipped", floor.seats[0] if floor else None)
    locked.play(engine.SkipSpeech())
    return Reply()


def move_on(ctx: Context) -> Reply:
    """Go on from a computer player's speech. It has been made in full, so nobody is told."""
    pacing.move_on(ctx.lock_as_host(), ctx.text)
    return Reply()


def call_vote(ctx: Context) -> Reply:
    locked = ctx.lock_as_host()
    # A button names its day, so that yesterday's cannot cut today's speeches short.
    if ctx.text and ctx.text != str(locked.game.day):
        raise Refused("too-late")
    locked.notice("vote-called")
    locked.play(engine.CallVote())
    return Reply()


def extend(ctx: Context) -> Reply:
    locked = ctx.lock_as_host()
    if ctx.code and ctx.text != extension_stamp(locked.game):
        same_step = ctx.words[:1] == extension_stamp(locked.game).split()[:1]
        raise Refused("already-extended" if same_step else "too-late")
    locked.notice("extended")
    locked.play(engine.Extend())
    return Reply()


def pause(ctx: Context) -> Reply:
    locked = ctx.lock_as_host()
    locked.play(engine.Pause())
    locked.notice("paused")
    return Reply()


def resume(ctx: Context) -> Reply:
    locked = ctx.lock_as_host()
    locked.notice("resumed")
    locked.play(engine.Resume())
    locked.progress = replace(locked.progress, unreachable=False)
    return Reply()


def read(ctx: Context, what: Reading) -> Reply:
    """Note what the sender is reading. It changes nothing unless they are the only person."""
    locked = ctx.lock()
    locked.seat_of(ctx.person)
    alone.wait_for(locked, what)
    return Reply()


def begin(ctx: Context) -> Reply:
    return read(ctx, "")


def cancel(ctx: Context) -> Reply:
    """End the table if the host asks. For anyone else, count a vote to end it."""
    locked = ctx.lock()
    table = locked.table
    if not table.is_open:
        raise Refused("table-closed")
    seat, is_host = ctx.seat, table.host == ctx.person
    if ctx.code and ctx.text == "ask":
        sure = Phrase("cancel-sure" if is_host else "cancel-vote-sure")
        return ctx.reply(sure, buttons=(ctx.buttons.press("cancel", style="danger"),))
    if is_host:
        locked.cancel("host")
        return Reply() if locked.state else lobby.confirm(ctx)
    if table.player(seat).wants_cancel:
        raise Refused("already-voted-to-cancel")
    locked[seat] = replace(locked[seat], wants_cancel=True)
    count = sum(player.wants_cancel for player in locked.table.players)
    needed = len(table.people) // 2 + 1
    if count >= needed:
        locked.cancel("vote")
        return Reply() if locked.state else lobby.confirm(ctx)
    if table.status == "lobby":
        return ctx.reply(phrase("cancel-voted", count=count, needed=needed))
    locked.notice("cancel-vote", seat, count=count, needed=needed)
    return Reply()


def more(ctx: Context) -> Reply:
    buttons = (*ctx.buttons.recaps(), *ctx.buttons.in_play(ctx.read().game, ctx.seat))
    return ctx.reply(Phrase("more-prompt"), buttons=buttons, personal=True)
