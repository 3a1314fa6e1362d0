"""The part of a table that everyone sees. Of the state it reads only what is asked openly."""

from collections.abc import Iterator

from wolfmoot.host.tables import cancelled
from wolfmoot.host.tables.decks import deck_of, empty_seats, obstacle, plan
from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Entry, public_events
from wolfmoot.model.message import Line
from wolfmoot.model.person import BOT_MARK
from wolfmoot.model.protocol import (
    Activity,
    AddedBallot,
    Arrow,
    Card,
    Ending,
    OpenPrompt,
    SeatView,
    Stage,
    TableView,
)
from wolfmoot.model.table import Table
from wolfmoot.rules.classic.free_talk import FreeTalkOpened
from wolfmoot.rules.classic.speeches import SpeechesOpened
from wolfmoot.rules.core.events import Ended, Nightfall, Told, VoteClosed, VoteOpened
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.types import CENTRE, PASS, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.views.live.setup import with_setup
from wolfmoot.wording import evening, events, execution, lobby, prompts
from wolfmoot.wording.phrase import Listed, Phrase, Who, phrase, place, refusal, role, seats
from wolfmoot.wording.translator import Translator, remembered


def table_view(snapshot: Snapshot, translator: Translator, vote: VoteClosed | None) -> TableView:
    table, state, scene = snapshot.table, snapshot.state, snapshot.history.scene
    rules = GAMES[table.game]
    stage: Stage = "closed" if table.status == "cancelled" or table.closed_because else table.status
    ending = state.ending if state else None
    shown = cancelled.ending(table, state) if state and stage == "closed" else None
    cards = scene.deck or deck_of(table)
    view = TableView(
        game=table.game,
        title=translator.text(lobby.game(table.game)),
        stage=stage,
        heading=translator.text(_heading(snapshot)),
        seats=tuple(_seats(snapshot, translator, ending or shown)),
        deck={card: cards.count(card) for card in dict.fromkeys(cards)},
        in_person=IN_PERSON.of(table.options),
        vacant=empty_seats(table) if stage == "lobby" else 0,
        centre={at: label(translator, at) for at in CENTRE[: rules.centre]},
        notes=translator.lines(
            *_notes(table, translator.language), *(events.who_was_who(shown) if shown else ())
        ),
        phase=scene.phase if state else None,
        day=scene.day,
        dark=scene.dark,
        dark_since=(table.progress.darkened or None) if scene.dark and stage == "playing" else None,
        paused=bool(state and stage == "playing" and state.paused_at is not None),
        ballots=ballots(translator, vote) if vote else (),
        added=_added(translator, vote) if vote else (),
        ending=_ending(translator, ending, table.game) if ending else None,
        rematch=table.rematch,
        again=table.again,
        previous=table.evening.previous,
        score=translator.lines(*evening.score(table.evening, translator.language)),
        waits_for=table.waits_for,
        inviting=table.inviting,
        unheard=translator.text(unheard) if (unheard := _unheard(table)) else "",
    )
    if stage == "lobby":
        return with_setup(view, table, translator)
    if view.ending:
        return replace(view, ending=_after_vote(snapshot, translator, view.ending))
    return with_turn(view, snapshot, translator) if stage == "playing" else view


def with_turn(view: TableView, snapshot: Snapshot, translator: Translator) -> TableView:
    """A game's view, with what the table is openly waiting for now."""
    questions = snapshot.state.questions if snapshot.state else ()
    asked = next((q for q in questions if q.where == "table" and q.deadline is not None), None)
    turn, turns = None, {}
    if asked:
        turn = OpenPrompt(ask(snapshot, translator, asked), asked.deadline, asked.seconds)
        turns = _turns(asked)
    seats = tuple([replace(seat, turn=turns.get(seat.seat)) for seat in view.seats])
    return replace(view, turn=turn, seats=seats)


def standing_vote(vote: VoteClosed | None, entry: Entry) -> VoteClosed | None:
    """The vote whose arrows lie on the table after this entry."""
    match entry:
        case Told(VoteClosed() as closed):
            return closed
        case Told(VoteOpened() | Nightfall() | SpeechesOpened() | FreeTalkOpened()):
            return None
    return vote


@remembered
def label(translator: Translator, at: str) -> str:
    return translator.text(phrase("answer-one", choice=place(at, label=True)))


def arrow(translator: Translator, kind: str, seat: Seat, choice: str, weight: float = 1) -> Arrow:
    pick = phrase(
        "progress-pick", seat=Who(seat), answer=prompts.answer(translator, kind, (choice,))
    )
    return Arrow(seat, choice, translator.text(pick), weight)


def ask(snapshot: Snapshot, translator: Translator, question: Question) -> tuple[Line, ...]:
    """Word a question. One for all the living does not list them, since the seats are in view."""
    everyone = question.where == "table" and question.seats == snapshot.history.scene.alive
    return _ask(translator, question.topic, None if everyone else question.seats, question.about)


@remembered
def _ask(
    translator: Translator, topic: str, asked: tuple[Seat, ...] | None, about: tuple[Seat, ...]
) -> tuple[Line, ...]:
    listed = Listed((Phrase("screen-everyone"),)) if asked is None else seats(asked)
    return translator.lines(prompts.ask_of(listed, topic, about))


def _heading(snapshot: Snapshot) -> Phrase:
    scene = snapshot.history.scene
    if snapshot.table.status == "lobby" or snapshot.table.closed_because:
        return Phrase("screen-lobby" if snapshot.table.status == "lobby" else "screen-closed")
    if scene.dark and scene.day > 1:
        return phrase("screen-night", day=scene.day)
    return Phrase(f"phase-{scene.phase}")


def _notes(table: Table, language: str) -> Iterator[Phrase]:
    if table.closed_because:
        yield Phrase(f"notice-closed-{table.closed_because}")
    if table.status != "lobby":
        return
    refused, planned = obstacle(table), plan(table)
    yield refusal(refused) if refused else Phrase("screen-ready")
    yield lobby.card_count(table, planned)
    yield from lobby.changed_settings(table, planned)
    if unheard := _unheard(table):
        yield unheard
    yield from evening.score(table.evening, language)


def _unheard(table: Table) -> Phrase | None:
    """Why a browser is not shown what is typed in the channel, lest it seem to be ignored."""
    if not table.in_chat or (table.shares_talk and table.status == "playing"):
        return None
    why = "stays" if not table.shares_talk else "crosses" if table.is_open else "ended"
    return phrase(f"screen-talk-{why}", chat=table.chat_name)


def _seats(snapshot: Snapshot, translator: Translator, ending: Ended | None) -> Iterator[SeatView]:
    table, scene = snapshot.table, snapshot.history.scene
    host = table.seat_of(table.host)
    badges: dict[Seat, tuple[str, ...]] = {}
    for badge, holders in scene.badges.items():
        for seat in holders:
            badges[seat] = (*badges.get(seat, ()), translator.text(Phrase(f"badge-{badge}")))
    names = _names(translator, len(table.players))
    for seat, player in enumerate(table.players, 1):
        name, labelled = names[seat - 1]
        yield SeatView(
            seat=seat,
            name=name,
            label=labelled,
            computer=player.is_bot,
            host=seat == host,
            dead=seat in scene.dead,
            role=ending.roles[seat - 1] if ending else scene.revealed.get(seat),
            badges=badges.get(seat, ()),
            won=bool(ending and seat in ending.winners),
        )


@remembered
def _names(translator: Translator, players: int) -> tuple[tuple[str, str], ...]:
    """Each seat's name and label."""
    return tuple(
        (translator.name(seat).removeprefix(BOT_MARK), label(translator, str(seat)))
        for seat in range(1, players + 1)
    )


def _turns(asked: Question) -> dict[Seat, Activity]:
    return {
        seat: "speaking" if asked.floor else "answered" if seat in asked.answers else "asked"
        for seat in asked.seats
    }


@remembered
def ballots(translator: Translator, vote: VoteClosed) -> tuple[Arrow, ...]:
    return tuple(
        arrow(translator, "vote", ballot.voter, str(ballot.target or PASS), ballot.weight)
        for ballot in vote.ballots
    )


def _added(translator: Translator, vote: VoteClosed) -> tuple[AddedBallot, ...]:
    return tuple(
        AddedBallot(
            one.role,
            str(one.target),
            translator.text(phrase("added-vote.short", role=role(one.role))),
        )
        for one in vote.added
    )


def _ending(translator: Translator, ending: Ended, game: str) -> Ending:
    headline, *story = events.tell(ending, game)
    return Ending(translator.text(headline), translator.lines(*story), tuple(_cards(ending)))


def _after_vote(snapshot: Snapshot, translator: Translator, ending: Ending) -> Ending:
    """The ending, led by what came of a last vote. A chat shows that just above it anyway."""
    fates = execution.aftermath(public_events(snapshot.journal))
    said = (line for event in fates for line in events.tell(event, snapshot.table.game))
    return replace(ending, lines=translator.lines(*said) + ending.lines)


def _cards(ending: Ended) -> Iterator[Card]:
    origins = {at: at for at in ending.places}
    for deed in ending.log:
        origins |= {to: origins[start] for start, to in deed.trips}
    for at, dealt, face in zip(ending.places, ending.dealt, ending.faces, strict=True):
        yield Card(at, dealt, face, origins[at])
