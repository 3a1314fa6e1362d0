"""A scriptable game: the rules that the server runs, on a clock that moves only when told."""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from wolfmoot.model.journal import Entry, Talk
from wolfmoot.model.message import plain
from wolfmoot.players import Memory, Situation, converses, remember, take_turn
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.cues import Conversation
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.settings import BOT_LEVEL, NIGHT, Options
from wolfmoot.rules.core.types import Refused
from wolfmoot.rules.core.view import History, View
from wolfmoot.rules.games import GAMES
from wolfmoot.talk import Heard, hear, listen, listen_in_den
from wolfmoot.wording.events import remark
from wolfmoot.wording.phrase import refusal
from wolfmoot.wording.translator import Translator

_ENGLISH = Translator("en")


@dataclass(frozen=True)
class Result:
    winners: frozenset[int]
    roles: dict[int, str]
    """Each seat's final role."""


class Game:
    """One game of `"classic"` or `"one-night"`. Seats count from 1.

    `players` shuffles the default deck; `deal` instead gives the roles in seat order, followed by
    any centre cards. Raises `ValueError` for an unlawful deck or setting.
    """

    def __init__(
        self,
        name: str,
        *,
        players: int | None = None,
        deal: Sequence[str] | None = None,
        seed: int | str | None = None,
        options: Mapping[str, bool | int | str] | None = None,
        names: Sequence[str] | None = None,
    ) -> None:
        _check_known("game", name, GAMES)
        rules = GAMES[name]
        secret = secrets.token_hex(16) if seed is None else str(seed)
        try:
            resolved = _settings(rules, {} if options is None else options)
            cards = _cards(rules, players, deal, resolved, secret)
            outcome = engine.start(rules, cards, options=resolved, seed=secret, now=0)
        except Refused as refused:
            raise ValueError(_ENGLISH.text(refusal(refused))) from None
        self._state = outcome.state
        self._history = History(outcome.told)
        self._journal: list[Entry] = [*outcome.told]
        self._now = 0.0
        self._conversation = Conversation()
        self._bots: frozenset[int] = frozenset()
        self._bot_seed = Chance(secret, "computer players").token()
        self._names = [f"Player {seat}" for seat in self._state.seats]
        if names is not None:
            _check_strings("names", names)
            if len(names) != len(self._names):
                raise ValueError(f"{len(self._names)} players need as many names.")
            self._names = list(names)

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        """The open prompts. Empty only when the game is over."""
        questions = self._state.questions
        return tuple(prompt for q in questions for seat in q.seats if (prompt := q.prompt(seat)))

    @property
    def alive(self) -> tuple[int, ...]:
        return self._state.alive

    @property
    def result(self) -> Result | None:
        ending = self._state.ending
        if ending is None:
            return None
        return Result(frozenset(ending.winners), dict(enumerate(ending.roles, 1)))

    def view(self, seat: int) -> View:
        """All that the seat knows. Raises `ValueError` if there is no such seat."""
        self._check(seat)
        return self._history.view(seat, self._state.prompts(seat))

    def answer(self, seat: int, kind: str, *choices: str) -> None:
        """Answer a prompt. Raises `Refused`, and changes nothing, if that is not allowed now."""
        prompt = next((p for p in self._state.prompts(seat) if p.kind == kind), None)
        try:
            if prompt is None:
                over = self._state.ending is not None
                raise Refused("game-over") if over else Refused("not-asked", name=str(kind))
            self._step(engine.Choose(seat, prompt.id, tuple(map(str, choices))))
        except Refused as refused:
            refused.args = (_ENGLISH.text(refusal(refused)),)
            raise

    def expire(self) -> None:
        """Let time run to the next moment at which a prompt closes."""
        deadlines = [q.deadline for q in self._state.questions if q.deadline is not None]
        if deadlines:
            until = min(deadlines)
            while (due := self._state.due) is not None and due <= until:
                self._now = due
                self._step(engine.Tick())

    def say(self, seat: int, text: str) -> None:
        """Talk at the table. It is not heard at night, nor from the dead outside last words.

        At night, a living wolf's words reach the computer players of its pack.
        """
        self._check(seat)
        den = self._state.living_den
        if seat in den and self._history.scene.dark:
            cues = listen_in_den(text, seat, self._names)
            self._journal.append(Talk(seat, "den", den, cues=cues))
        self._tell_table(seat, listen(text, seat, self._names, self._conversation))

    def _tell_table(self, seat: int, heard: Heard) -> None:
        with suppress(Refused):
            self._step(engine.Say(seat, *heard))
            self._conversation = self._conversation.after(seat, heard.cues)

    def autoplay(self, seat: int, level: str) -> bool:
        """Let a computer player take one turn for the seat. Returns whether it did anything."""
        _check_known("level", level, BOT_LEVEL.choices)
        self._check(seat)
        self._bots |= {seat}
        before = self._state
        if not before.prompts(seat) and (before.silence(seat) or not converses(level)):
            return False
        turn = take_turn(level, self._situation(seat, level))
        if turn.den:
            self._journal.append(Talk(seat, "den", before.living_den, remarks=turn.den))
        if turn.speech:
            self._journal.append(Talk(seat, "table", (), remarks=turn.speech))
            text = plain(_ENGLISH.run_on(remark(said, "en") for said in turn.speech))
            cues = tuple(cue for said in turn.speech for cue in said.cues)
            self._tell_table(seat, Heard(hear(text, speaker=seat, names=self._names), cues))
        for prompt, answer in turn.answers:
            # An earlier answer, such as a duel, may have closed this prompt.
            if self._state.question(prompt.id):
                self._step(engine.Choose(seat, prompt.id, answer))
        return self._state is not before

    def _situation(self, seat: int, level: str) -> Situation:
        memory = remember(self._journal, seat) if converses(level) else Memory()
        return Situation(self.view(seat), self._bots | {seat}, self._bot_seed, memory=memory)

    def _step(self, input: engine.Input) -> None:
        self._state, told, _ = engine.step(self._state, input, self._now)
        self._history.extend(told)
        self._journal += told

    def _check(self, seat: int) -> None:
        if seat not in self._state.seats:
            raise ValueError(f"There is no seat {seat!r}: they run from 1 to {len(self._names)}.")


def _settings(rules: Rules, options: Options) -> Options:
    if not isinstance(options, Mapping):
        raise ValueError(f"`options` must map settings to values, not be {options!r}.")
    for name in options:
        _check_known("setting", name, [setting.name for setting in rules.settings])
    # Any other night has waits with no prompt open, which would leave a script nothing to do.
    return rules.resolve(options) | {NIGHT.name: "quick"}


def _cards(
    rules: Rules, players: int | None, deal: Sequence[str] | None, options: Options, seed: str
) -> Sequence[str]:
    if players is not None and type(players) is not int:
        raise ValueError(f"`players` must be a whole number, not {players!r}.")
    if deal is not None:
        _check_strings("deal", deal)
        for role in deal:
            _check_known("role", role, rules.roles)
        if players is not None:
            rules.check_deck(deal, players, options)
        return deal
    if players is None:
        raise ValueError("Give either `players` or `deal`.")
    rules.check_players(players, options)
    return Chance(seed, "deal").shuffled(rules.deck(players, options))


def _check_known(what: str, name: object, known: Iterable[str]) -> None:
    """Raise `ValueError`, listing the choices, unless `name` is one of them.

    The rules' own refusals point to chat commands, which are no help to a script.
    """
    if name not in (names := list(known)):
        raise ValueError(f"There is no {what} {name!r}. Choose from {', '.join(names)}.")


def _check_strings(argument: str, value: object) -> None:
    strings = isinstance(value, Collection) and all(isinstance(item, str) for item in value)
    if not strings or isinstance(value, str):
        raise ValueError(f"`{argument}` must be a list of strings, not {value!r}.")
