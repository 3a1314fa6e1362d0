"""The part of a table that one seat alone sees: its prompts, knowledge and controls."""

from typing import get_args

from wolfmoot.host.messages.alerts import alerts
from wolfmoot.host.tables.talk import silence
from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Room
from wolfmoot.model.message import Line
from wolfmoot.model.person import Person
from wolfmoot.model.protocol import Act, Controls, PromptView, Shown, You
from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Dealt
from wolfmoot.rules.core.prompts import Prompt, Question
from wolfmoot.rules.core.types import RoleId, Seat, seat_at
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.views.live import controls, public
from wolfmoot.views.live.goal import goal
from wolfmoot.wording import events, prompts
from wolfmoot.wording.phrase import Phrase, role
from wolfmoot.wording.translator import Translator

_ROOMS: tuple[Room, ...] = get_args(Room)


class PrivateViews:
    """Words each seat's part. What it keeps holds until a seat's name changes."""

    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self._knowledge: dict[Seat, tuple[int, tuple[Line, ...], tuple[Shown, ...]]] = {}
        self._goals: dict[RoleId, tuple[Line, ...]] = {}
        self._hints: dict[str, str] = {}
        self._labels: dict[tuple[str, tuple[str, ...]], dict[str, str]] = {}

    def seated(self, snapshot: Snapshot, seat: Seat) -> You:
        table, state = snapshot.table, snapshot.state
        pending = tuple(
            alert.message if seat in alert.seats else replace(alert.message, buttons=())
            for alert in alerts(table, state, self._translator)
            if alert.public or seat in alert.seats
        )
        if state is None:
            offered = controls.lobby(table, self._translator, seat)
            hint = _lobby_situation(table, seat)
            return You(hint=self._hint(hint), controls=offered, seat=seat, alerts=pending)
        present = table.status == "playing" and not table.player(seat).away
        asked = [(q, p) for q in state.questions if present and (p := q.prompt(seat))]
        known, seen = self._known(snapshot, seat)
        dealt = snapshot.history.role(seat)
        if dealt not in self._goals:
            self._goals[dealt] = self._translator.lines(*goal(snapshot.history.scene, dealt))
        return You(
            hint=self._hint(_situation(snapshot, seat, [prompt for _, prompt in asked])),
            controls=controls.game(table, state, self._translator, seat),
            seat=seat,
            role=dealt,
            goal=self._goals[dealt],
            known=known,
            shown=seen,
            prompts=tuple(self._ask(snapshot, *pair) for pair in asked),
            rooms=tuple(room for room in _ROOMS if not silence(table, state, seat, room)),
            alerts=pending,
        )

    def onlooker(self, snapshot: Snapshot, person: Person | None) -> You:
        """The part of someone with no seat, or with no `person` of a shared screen."""
        table = snapshot.table
        rules, shared = GAMES[table.game], person is None
        room = table.bots or len(table.players) < rules.seats(rules.resolve(table.options))[-1]
        removed = person is not None and table.token(person) in table.removed
        hint = {
            "lobby": "removed" if removed else ("scan" if shared else "join") if room else "full",
            "playing": "shared" if shared else "onlooker",
            "over": "over",
            "cancelled": "closed",
        }[table.status]
        if hint == "onlooker":
            return You(hint=self._hint(hint), controls=controls.onlooker(table, self._translator))
        if hint == "closed" and person and table.evening.follows and not snapshot.state:
            # They may have played the game before this lobby.
            return You(
                hint=self._hint("closed-seated"), controls=controls.closed(table, self._translator)
            )
        return You(hint=self._hint(hint), controls=Controls(may_join=hint == "join"))

    def _hint(self, situation: str) -> str:
        if situation not in self._hints:
            self._hints[situation] = self._translator.text(Phrase(f"screen-hint-{situation}"))
        return self._hints[situation]

    def _known(self, snapshot: Snapshot, seat: Seat) -> tuple[tuple[Line, ...], tuple[Shown, ...]]:
        secrets, game = snapshot.history.secrets(seat), snapshot.table.game
        kept = self._knowledge.get(seat)
        if kept is None or kept[0] != len(secrets):
            learned = (e for e in secrets if not e.fleeting and not isinstance(e, Dealt))
            known = self._translator.lines(
                *(p for event in learned for p in events.tell(event, game))
            )
            seen = tuple(
                shown(self._translator, game, *pair) for pair in snapshot.history.shown(seat)
            )
            kept = self._knowledge[seat] = (len(secrets), known, seen)
        return kept[1:]

    def _ask(self, snapshot: Snapshot, question: Question, prompt: Prompt) -> PromptView:
        translator, kind = self._translator, prompt.kind
        labelled = question.labelled(prompt.choices)
        if (kind, labelled) not in self._labels:
            self._labels[kind, labelled] = {
                choice: translator.text(prompts.answer(translator, kind, (label,)))
                for choice, label in zip(prompt.choices, labelled, strict=True)
            }
        picks = sorted(question.answers.items()) if question.where == "den" else []
        return PromptView(
            id=prompt.id,
            kind=kind,
            title=translator.text(prompts.title(prompt.topic)),
            lines=public.ask(snapshot, translator, question),
            choices=prompt.choices,
            labels=self._labels[kind, labelled],
            paired=prompt.paired,
            deadline=prompt.deadline,
            seconds=question.seconds,
            changeable=question.changeable,
            answer=prompt.answer,
            picks=tuple(public.arrow(translator, kind, seat, pick[0]) for seat, pick in picks),
            act=_act(translator, prompt),
        )


def _act(translator: Translator, prompt: Prompt) -> Act | None:
    key = f"screen-act-{prompt.kind}"
    if not (translator.has(key) and any(map(seat_at, prompt.choices))):
        return None
    return Act(translator.text(Phrase(key)), translator.text(Phrase(f"{key}.ask")))


def shown(translator: Translator, game: str, at: str, label: str) -> Shown:
    name = role(label) if label in GAMES[game].roles else Phrase(f"label-{label}")
    return Shown(at, label, translator.text(name))


def _lobby_situation(table: Table, seat: Seat) -> str:
    if not table.is_open:
        return "closed-seated"
    if seat == table.seat_of(table.host):
        return "host"
    refused = table.host_request.refused
    return "host-stays" if refused and table.token(table.player(seat)) in refused else "seated"


def _situation(snapshot: Snapshot, seat: Seat, asked: list[Prompt]) -> str:
    table, state, scene = snapshot.table, snapshot.state, snapshot.history.scene
    if table.status == "cancelled" or state is None:
        return "closed-seated"
    if state.ending:
        return "won" if seat in state.ending.winners else "lost"
    if table.player(seat).away:
        return "away"
    if state.paused_at is not None:
        return f"waits-for-{table.waits_for}" if table.waits_for else "paused"
    if any(prompt.deadline and not prompt.answer for prompt in asked):
        return "act"
    if seat in scene.dead:
        return "dead"
    return "night" if scene.dark else "listen" if state.floor else "wait"
