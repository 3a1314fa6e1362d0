"""The chat messages that are edited in place: the lobby, each prompt, and the rematch."""

from wolfmoot.host.messages import voice
from wolfmoot.host.messages.buttons import Buttons
from wolfmoot.host.tables.decks import obstacle, plan
from wolfmoot.model.message import Line, Message, Span, Tone
from wolfmoot.model.table import Table
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Seat
from wolfmoot.wording import evening, lobby, prompts
from wolfmoot.wording.phrase import Phrase, phrase, refusal
from wolfmoot.wording.translator import Translator


def lobby_message(table: Table, translator: Translator) -> Message:
    title = translator.text(phrase("lobby-title", game=lobby.game(table.game)))
    summary = (*lobby.summary(table, plan(table)), *voice.standing(table))
    status = lobby_status(table)
    if table.status == "lobby":
        buttons, menus = Buttons(table, translator).lobby()
        return Message(
            translator.lines(*summary, status), title, title, buttons, menus, tone="lobby"
        )
    if table.status == "cancelled":
        offers = Buttons(table, translator).rematches()
        return Message(translator.lines(status), title, title, (offers,) if offers else ())
    return Message(translator.lines(*summary, status), title, title)


def lobby_status(table: Table) -> Phrase:
    if table.status == "lobby":
        refused = obstacle(table)
        return refusal(refused) if refused else Phrase("lobby-ready")
    because = table.closed_because
    return Phrase(f"notice-closed-{because}" if because else "lobby-started")


def prompt_message(
    table: Table,
    state: State,
    translator: Translator,
    question: Question,
    *,
    seat: Seat | None = None,
    asked_in: State | None = None,
) -> Message:
    """A question, open or closed, for all who may see it or for the one `seat`.

    `asked_in` is a state in which a closed question was open, so that it keeps its preview.
    """
    closed = table.status != "playing" or state.question(question.id) is None
    public = question.where == "table" and seat is None
    # Those asked together are pinged in the line that says who is awaited.
    ask = prompts.ask(question, ping=public and len(question.seats) == 1)
    lines = translator.lines(ask, *prompts.progress(translator, question, closed=closed))
    title = translator.text(prompts.title(question.topic))
    preview = translator.text(ask if public else private_preview(asked_in or state))
    if question.where != "table" and seat is None:
        lines = (*lines, where_line(table, translator))
    if closed:
        return Message(lines, title, preview)
    made = Buttons(table, translator)
    buttons = [made.answers(question, question.prompt(seat) if seat else None)]
    if public:
        buttons[0] += made.beside(question, state)
        buttons.append(made.standing())
    closes = question.deadline if state.paused_at is None else None
    return Message(lines, title, preview, tuple(buttons), closes=closes, tone=tone(state))


def is_spent(question: Question) -> bool:
    """Whether a closed question's message has nothing left to say, and so is removed.

    The table is told what came of each public one, and nothing came of an offer that lapsed.
    """
    return question.where == "table" or (question.seconds is None and not question.answers)


def rematch_message(table: Table, translator: Translator, public_url: str | None) -> Message:
    """What follows a game: the evening's score, and the ways to play another."""
    offer = Phrase("rematch-taken" if table.rematch else "rematch-offer")
    made = Buttons(table, translator)
    buttons = () if table.rematch else ((*made.rematches(), made.press("notify on")),)
    lines = translator.lines(*evening.score(table.evening, translator.language), offer)
    if public_url and table.status == "over":
        address = f"{public_url.rstrip('/')}/t/{table.code}/replay"
        lines = ((Span(translator.text(Phrase("replay-link")), "link", ref=address),), *lines)
    return Message(lines, preview=translator.text(offer), buttons=buttons, tone="ending")


def where_line(table: Table, translator: Translator) -> Line:
    """Names the table in a private message, and leads to it, since a person can sit at several."""
    channel = Span(table.channel.id, "channel", ref=table.channel.id)
    return translator.lines(phrase("private-table", channel=channel))[0]


def table_link(table: Table, translator: Translator) -> Line:
    """As `where_line`, for a reader in a browser."""
    name = Translator(translator.language, table.players).text(lobby.at_a_glance(table))
    return (Span(name, "link", ref=f"/t/{table.code}"),)


def private_preview(state: State) -> Phrase:
    """What a lock screen shows of a private message: the time in the game, which everyone knows."""
    if state.step is None:
        return Phrase("phase-over")
    return phrase("preview-night" if state.step.dark else "preview-day", day=state.day)


def tone(state: State | None) -> Tone:
    if state is None or state.step is None:
        return "ending" if state else "plain"
    return "night" if state.step.dark else "day"
