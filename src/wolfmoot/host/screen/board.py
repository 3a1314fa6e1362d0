"""The public half of a screen. It reads the scene, and of the state only what is asked openly."""

from collections.abc import Iterator

from wolfmoot.host.decks import deck_of, empty_seats, obstacle
from wolfmoot.host.moments import Moment
from wolfmoot.model.journal import Entry
from wolfmoot.model.message import Line
from wolfmoot.model.person import BOT_MARK
from wolfmoot.model.screen import Arrow, Board, Card, Chair, Dial, Ending, Stage, Turn, TurnTaken
from wolfmoot.model.table import Table
from wolfmoot.rules.classic.speeches import SpeechesOpened
from wolfmoot.rules.core.events import Ended, Nightfall, Told, VoteClosed, VoteOpened
from wolfmoot.rules.core.prompts import Question
from wolfmoot.rules.core.settings import IN_PERSON
from wolfmoot.rules.core.words import CENTRE, PASS, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import events, lobby, prompts
from wolfmoot.wording.phrase import Listed, Phrase, Who, phrase, place, refusal
from wolfmoot.wording.voice import Voice


def board(moment: Moment, voice: Voice, vote: VoteClosed | None) -> Board:
    table, state, scene = moment.table, moment.state, moment.history.scene
    rules = GAMES[table.game]
    stage: Stage = "closed" if table.status == "cancelled" else table.status
    questions = state.questions if state and stage == "playing" else ()
    asked = next((q for q in questions if q.where == "table" and q.deadline is not None), None)
    ending = state.ending if state else None
    cards = scene.deck or deck_of(table)
    return Board(
        game=table.game,
        title=voice.text(lobby.game(table.game)),
        stage=stage,
        heading=voice.text(_heading(moment)),
        seats=tuple(_chairs(moment, voice, asked, ending)),
        deck={card: cards.count(card) for card in dict.fromkeys(cards)},
        in_person=IN_PERSON.of(table.options),
        vacant=empty_seats(table) if stage == "lobby" else 0,
        centre={at: label(voice, at) for at in CENTRE[: rules.centre]},
        notes=voice.lines(*_notes(table)),
        settings=tuple(_dials(table, voice)) if stage == "lobby" else (),
        phase=scene.phase if state else None,
        day=scene.day,
        dark=scene.dark,
        paused=bool(state and stage == "playing" and state.paused_at is not None),
        turn=Turn(ask(moment, voice, asked), asked.deadline, asked.seconds) if asked else None,
        ballots=_ballots(voice, vote) if vote else (),
        ending=_ending(voice, ending, table.game) if ending else None,
        rematch=table.rematch or "",
    )


def standing_vote(vote: VoteClosed | None, entry: Entry) -> VoteClosed | None:
    """The vote whose arrows lie on the table after this entry."""
    match entry:
        case Told(VoteClosed() as closed):
            return closed
        case Told(VoteOpened() | Nightfall() | SpeechesOpened()):
            return None
    return vote


def label(voice: Voice, at: str) -> str:
    return voice.text(phrase("answer-one", choice=place(at, label=True)))


def arrow(voice: Voice, kind: str, seat: Seat, choice: str, weight: float = 1) -> Arrow:
    pick = phrase("progress-pick", seat=Who(seat), answer=prompts.answer(voice, kind, (choice,)))
    return Arrow(seat, choice, voice.text(pick), weight)


def ask(moment: Moment, voice: Voice, question: Question) -> tuple[Line, ...]:
    """The seats are in plain view, so a question for all of them does not list them."""
    sentence = prompts.ask(question)
    if question.where == "table" and question.seats == moment.history.scene.alive:
        everyone = Listed((Phrase("screen-everyone"),))
        sentence = phrase(sentence.key, **dict(sentence.arguments) | {"seats": everyone})
    return voice.lines(sentence)


def _heading(moment: Moment) -> Phrase:
    scene = moment.history.scene
    if moment.table.status in ("lobby", "cancelled"):
        return Phrase("screen-lobby" if moment.table.status == "lobby" else "screen-closed")
    if scene.dark and scene.day > 1:
        return phrase("screen-night", day=scene.day)
    return Phrase(f"phase-{scene.phase}")


def _notes(table: Table) -> Iterator[Phrase]:
    if table.status == "cancelled":
        yield Phrase(f"notice-closed-{table.closed_because}")
    if table.status != "lobby":
        return
    rules = GAMES[table.game]
    refused = obstacle(table)
    yield refusal(refused) if refused else Phrase("screen-ready")
    needed = max(len(table.players), rules.seats(rules.resolve(table.options))[0]) + rules.centre
    yield phrase("lobby-cards", count=len(deck_of(table)), needed=needed)
    if (settings := lobby.changed_settings(rules, table)).items:
        yield phrase("lobby-settings", settings=settings)


def _dials(table: Table, voice: Voice) -> Iterator[Dial]:
    rules = GAMES[table.game]
    resolved = rules.resolve(table.options)
    for setting in rules.settings:
        values = (True, False) if isinstance(setting.default, bool) else setting.choices
        options = tuple((str(v).lower(), voice.text(lobby.value(setting, v))) for v in values)
        name = Phrase(f"setting-{setting.name}")
        title = voice.text(name if options else phrase("form-seconds", name=name))
        about = voice.text(Phrase(f"setting-{setting.name}.about"))
        yield Dial(setting.name, title, about, str(resolved[setting.name]).lower(), options)


def _chairs(
    moment: Moment, voice: Voice, asked: Question | None, ending: Ended | None
) -> Iterator[Chair]:
    table, scene = moment.table, moment.history.scene
    host = table.seat_of(table.host)
    for seat, player in enumerate(table.players, 1):
        badges = (name for name, holders in scene.badges.items() if seat in holders)
        yield Chair(
            seat=seat,
            name=voice.name(seat).removeprefix(BOT_MARK),
            label=label(voice, str(seat)),
            computer=player.is_bot,
            host=seat == host,
            dead=seat in scene.dead,
            role=scene.revealed.get(seat),
            badges=tuple(voice.text(Phrase(f"badge-{name}")) for name in badges),
            turn=_turn_of(seat, asked),
            won=bool(ending and seat in ending.winners),
        )


def _turn_of(seat: Seat, asked: Question | None) -> TurnTaken | None:
    if asked is None or seat not in asked.seats:
        return None
    return "speaking" if asked.floor else "answered" if seat in asked.answers else "asked"


def _ballots(voice: Voice, vote: VoteClosed) -> tuple[Arrow, ...]:
    return tuple(
        arrow(voice, "vote", ballot.voter, str(ballot.target or PASS), ballot.weight)
        for ballot in vote.ballots
    )


def _ending(voice: Voice, ending: Ended, game: str) -> Ending:
    headline, *story = events.tell(ending, game)
    return Ending(voice.text(headline), voice.lines(*story), tuple(_cards(ending)))


def _cards(ending: Ended) -> Iterator[Card]:
    origins = {at: at for at in ending.places}
    for deed in ending.log:
        origins |= {to: origins[start] for start, to in deed.trips}
    for at, dealt, face in zip(ending.places, ending.dealt, ending.faces, strict=True):
        yield Card(at, dealt, face, origins[at])
