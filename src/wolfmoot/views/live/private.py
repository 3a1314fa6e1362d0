"""The part of a table that one seat alone sees: its prompts, knowledge and controls."""

from typing import Literal, get_args

from wolfmoot.host.messages.alerts import Alert, alerts
from wolfmoot.host.tables import decks
from wolfmoot.host.tables.talk import silence
from wolfmoot.host.transactions.cache import Snapshot
from wolfmoot.model.journal import Room
from wolfmoot.model.message import Message
from wolfmoot.model.protocol import Act, Controls, PromptView, Shown, You
from wolfmoot.model.table import Table
from wolfmoot.rules.core.events import Dealt
from wolfmoot.rules.core.prompts import Prompt, Question
from wolfmoot.rules.core.types import Seat, seat_at
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.views.live import controls, public
from wolfmoot.wording import events, prompts
from wolfmoot.wording.card import goal, present
from wolfmoot.wording.phrase import Phrase, role
from wolfmoot.wording.translator import Translator, remembered

Onlooker = Literal["onlooker", "removed", "uninvited", "shut-out", "shared"]
"""Who has no seat: anyone, someone whom the host removed, one who may only watch a chat's table, a
browser whose link has ended, or a shared screen."""

_ROOMS: tuple[Room, ...] = get_args(Room)


class PrivateViews:
    """Words each seat's part. What it keeps holds until a seat's name changes."""

    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        self._knowledge: dict[Seat, tuple[int, You]] = {}
        """What each seat knows, with the number of secrets that it was worded from."""
        self._alerted: tuple[Table | None, list[Alert]] = None, []

    def seated(self, snapshot: Snapshot, seat: Seat) -> You:
        table, state = snapshot.table, snapshot.state
        pending = self._alerts(snapshot, seat)
        if state is None:
            offered = controls.lobby(table, self._translator, seat)
            hint = _lobby_situation(table, seat)
            return You(hint=self._hint(hint), controls=offered, seat=seat, alerts=pending)
        playing = table.status == "playing" and not table.player(seat).away
        asked = [(q, p) for q in state.questions if playing and (p := q.prompt(seat))]
        return replace(
            self._known(snapshot, seat),
            hint=self._hint(_situation(snapshot, seat, asked)),
            controls=controls.game(table, state, self._translator, seat),
            prompts=tuple([self._ask(snapshot, *pair) for pair in asked]),
            rooms=tuple([room for room in _ROOMS if not silence(table, state, seat, room)]),
            alerts=pending,
        )

    def onlooker(self, snapshot: Snapshot, who: Onlooker) -> You:
        table = snapshot.table
        shared = who == "shared"
        room = table.bots or len(table.players) < decks.seats(table)[-1]
        way_in: str = ("scan" if shared else "join") if room else "full"
        if who in ("removed", "uninvited"):
            way_in = who
        elif who != "onlooker" and not table.inviting:
            way_in = "uninvited"
        barred = way_in in ("removed", "uninvited")
        hint = {
            "lobby": way_in,
            "playing": "shared" if shared else way_in if barred else "onlooker",
            "over": way_in if barred else "over",
            "cancelled": "closed",
        }[table.status]
        shut_out = who == "shut-out"
        why = (Message(self._translator.lines(Phrase("link-shut-out"))),) if shut_out else ()
        if table.status == "playing" and not shared:
            offered = controls.onlooker(table, self._translator)
            return You(hint=self._hint(hint), controls=offered, alerts=why)
        if hint == "closed" and not shared and table.evening.follows and not snapshot.state:
            # They may have played the game before this lobby.
            return You(
                hint=self._hint("closed-seated"), controls=controls.closed(table, self._translator)
            )
        return You(hint=self._hint(hint), controls=Controls(may_join=hint == "join"), alerts=why)

    def _hint(self, situation: str) -> str:
        return self._translator.text(Phrase(f"screen-hint-{situation}"))

    def _alerts(self, snapshot: Snapshot, seat: Seat) -> tuple[Message, ...]:
        if self._alerted[0] is not snapshot.table:
            found = alerts(snapshot.table, snapshot.state, self._translator)
            self._alerted = snapshot.table, list(found)
        if not self._alerted[1]:
            return ()
        return tuple(
            alert.message if seat in alert.seats else replace(alert.message, buttons=())
            for alert in self._alerted[1]
            if alert.public or seat in alert.seats
        )

    def _known(self, snapshot: Snapshot, seat: Seat) -> You:
        """The fields that change only when the seat is told a secret."""
        history, game, translator = snapshot.history, snapshot.table.game, self._translator
        secrets, kept = history.secrets(seat), self._knowledge.get(seat)
        if kept is None or kept[0] != len(secrets):
            learned = (e for e in secrets if not e.fleeting and not isinstance(e, Dealt))
            dealt = history.role(seat)
            now, team = present(game, dealt, secrets)
            known = You(
                hint="",
                seat=seat,
                role=dealt,
                present_role=now,
                team=translator.text(Phrase(f"team-{team}")),
                goal=translator.lines(*goal(history.scene, now, team)),
                known=translator.lines(*(p for event in learned for p in events.tell(event, game))),
                shown=tuple(shown(translator, game, *pair) for pair in history.shown(seat)),
            )
            kept = self._knowledge[seat] = len(secrets), known
        return kept[1]

    def _ask(self, snapshot: Snapshot, question: Question, prompt: Prompt) -> PromptView:
        translator, kind = self._translator, prompt.kind
        labelled = question.labelled(prompt.choices) if question.named else prompt.choices
        picks = sorted(question.answers.items()) if question.where == "den" else []
        return PromptView(
            id=prompt.id,
            kind=kind,
            title=translator.text(prompts.title(prompt.topic)),
            lines=public.ask(snapshot, translator, question),
            choices=prompt.choices,
            labels=_labels(translator, kind, prompt.choices, labelled),
            paired=prompt.paired,
            deadline=prompt.deadline,
            seconds=question.seconds,
            changeable=question.changeable,
            answer=prompt.answer,
            picks=tuple(public.arrow(translator, kind, seat, pick[0]) for seat, pick in picks),
            act=_act(translator, prompt),
        )


@remembered
def _labels(
    translator: Translator, kind: str, choices: tuple[str, ...], labelled: tuple[str, ...]
) -> dict[str, str]:
    return {
        choice: _label(translator, kind, label)
        for choice, label in zip(choices, labelled, strict=True)
    }


@remembered
def _label(translator: Translator, kind: str, choice: str) -> str:
    return translator.text(prompts.answer(translator, kind, (choice,)))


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
        return "host" if table.inviting else "host-guest" if table.guest_hosts else "host-uninvited"
    refused = table.host_request.refused
    return "host-stays" if refused and table.token(table.player(seat)) in refused else "seated"


def _situation(snapshot: Snapshot, seat: Seat, asked: list[tuple[Question, Prompt]]) -> str:
    table, state, scene = snapshot.table, snapshot.state, snapshot.history.scene
    if table.status == "cancelled" or state is None:
        return "closed-seated"
    if state.ending:
        return "won" if seat in state.ending.winners else "lost"
    if table.player(seat).away:
        return "removed" if table.is_removed(seat) else "away"
    if table.progress.unreachable:
        return "chat-down"
    if state.paused_at is not None:
        return f"waits-for-{table.waits_for}" if table.waits_for else "paused"
    if asked and any(prompt.deadline and not prompt.answer for _, prompt in asked):
        return "act"
    if seat in scene.dead:
        return "dead"
    return "night" if scene.dark else "listen" if state.floor else "wait"
