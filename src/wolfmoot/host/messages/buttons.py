"""The buttons and menus of a table. A button's action is a table's code, then a command."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from wolfmoot.host.tables import muting
from wolfmoot.host.tables.decks import deck_of, empty_seats
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.model.message import Button, Menu
from wolfmoot.model.table import Table
from wolfmoot.model.voice import has_voice
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.game import Role
from wolfmoot.rules.core.prompts import Prompt, Question
from wolfmoot.rules.core.settings import BOT_LEVEL, Setting, Value
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import DISCUSS, DONE, PASS, RoleId, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.structs import replace
from wolfmoot.wording import boards, lobby, prompts
from wolfmoot.wording.phrase import Phrase, Who, phrase, role
from wolfmoot.wording.translator import Translator, remembered

Style = Literal["plain", "primary", "danger"]
Group = tuple[Button, ...]
NO_TABLE = "-"
SURE = "sure"
"""Ends the action of a button that confirms an answer."""
_ADDING_BOTS = ("addbot", "fill")
_LABELS_IN_PLAY = {
    "join": "back",
    "leave": "away",
    "host": "pass-hosting",
    "host ask": "ask-hosting",
    "invite off": "uninvite",
}
_LEADING = ("join", "unready", "moveon", "begin")
"""The commands that are the way on, whenever they are offered during a game."""
_FEW = 3
"""Up to this many paired choices, each pair has a button. More are picked one after the other."""


def button(
    translator: Translator, code: str, command: str, label: Phrase, style: Style = "plain"
) -> Button:
    """A button for a command. With no table to decide its reply's language, it names its own."""
    where = code + translator.language if code == NO_TABLE else code
    return Button(translator.text(label), f"{where} {command}", style)


class Buttons:
    def __init__(self, table: Table, translator: Translator) -> None:
        self._table = table
        self._translator = translator
        self._rules = GAMES[table.game]

    def press(self, command: str, label: Phrase | None = None, style: Style = "plain") -> Button:
        """A button for a command, labelled `button-<its first word>` unless told otherwise."""
        label = label or self._label(command.split()[0])
        return button(self._translator, self._table.code, command, label, style)

    def _label(self, word: str) -> Phrase:
        label = Phrase(f"button-{word}")
        if word not in _ADDING_BOTS:
            return label
        level = lobby.value(BOT_LEVEL, BOT_LEVEL.of(self._table.options))
        return phrase("button-with-level", label=label, level=level)

    # The lobby

    def lobby(self) -> tuple[tuple[Group, ...], tuple[Menu, ...]]:
        """All that a chat's one lobby message offers."""
        seating = (self.press("join", style="primary"), self.press("leave"), self.start())
        groups: tuple[Group, ...] = ((*seating, self.press("addbot"), self.press("removebot")),)
        settings = self.press("settings")
        more = [*self.lobby_options(), self.press("host"), self.press("kick"), *self._score()]
        more += (*self.inviting(), *self.in_browser())
        more += [self.press("voice")] if has_voice(self._table.channel) else []
        if self._rules.builds_deck:
            # Its role buttons leave no room for another.
            more = [settings, *more, *self.cards(extra=True)]
            groups += ((*self.cards(extra=False), *self.shortcuts()),)
        else:
            groups += ((*self.shortcuts(), self.press("boards"), self.press("cards"), settings),)
        name = "cards" if self._rules.builds_deck else "more"
        return groups, (*self.boards(), self._menu(name, more))

    def start(self) -> Button:
        return self.press("start", style="primary")

    def shortcuts(self) -> Group:
        fill = (self.press("fill"),) if empty_seats(self._table) else ()
        return (*fill, self.press("restore"))

    def cards(self, *, extra: bool) -> Group:
        """A numbered button for each of the basic roles, or each of the others."""
        roles = sorted(self._rules.roles.values(), key=lambda facts: facts.extra)
        deck = deck_of(self._table)
        return tuple(
            self._card(number, facts.id, deck.count(facts.id))
            for number, facts in enumerate(roles, 1)
            if facts.extra == extra
        )

    def _card(self, number: int, id: RoleId, count: int) -> Button:
        """The button that adds a copy of a role, or past its limit takes them all out."""
        label = phrase("button-card", number=number, role=role(id), count=count)
        return self.press(f"card {id}", label, "primary" if count else "plain")

    def lobby_options(self) -> Iterator[Button]:
        """Each switch's other position, the other levels of computer player, other languages."""
        for setting in self._rules.settings:
            if setting.in_lobby and (setting is BOT_LEVEL or not setting.choices):
                yield from self._other_values(setting)
        for code in LANGUAGES:
            if code != self._table.language:
                label = f"🌐 {catalogue(code).text('language')}"
                yield Button(label, f"{self._table.code} speak {code}")
        if self._table.deck is not None:
            yield self.press("deck auto")

    def boards(self, command: str = "set board") -> Iterator[Menu]:
        """A menu of the other boards, by size, if the game has any."""
        if BOARD not in self._rules.settings:
            return
        table, text = self._table, self._translator.text
        chosen = BOARD.of(table.options)
        ids = (BOARD.default, *chain.from_iterable(boards.BY_SIZE.values()))
        options = (
            replace(self.press(f"{command} {id}", boards.name(id)), about=text(boards.about(id)))
            for id in ids
            if id != chosen or table.deck is not None
        )
        yield Menu(text(lobby.setting(BOARD, chosen)), tuple(options))

    def builder(self, reading: Role | None) -> tuple[Group, tuple[Menu, ...]]:
        """The deck builder's buttons, for the role that is being read, and a menu for each side.

        The button that adds stays at a role's limit, or a double tap could land on its opposite.
        """
        deck, buttons = deck_of(self._table), []
        if reading:
            id, held = reading.id, deck.count(reading.id)
            more, fewer = (phrase(f"button-card-{way}", role=role(id)) for way in ("more", "fewer"))
            style: Style = "primary" if held < reading.most else "plain"
            buttons.append(self.press(f"cards {id} {held + 1}", more, style))
            buttons += [self.press(f"cards {id} {held - 1}", fewer)] if held else []
        buttons.append(self.press("dismiss", Phrase("button-deck-done")))
        if self._table.deck is not None:
            buttons.append(self.press("cards auto", Phrase("button-deck")))

        def option(id: RoleId) -> Button:
            label = phrase("role-count", role=role(id), count=deck.count(id))
            return self.press(f"cards {id}", label if id in deck else role(id))

        sides = boards.by_side(self._rules).items()
        menus = (Menu(self._translator.text(side), tuple(map(option, ids))) for side, ids in sides)
        return tuple(buttons), tuple(menus)

    def _other_values(self, setting: Setting[Value]) -> Iterator[Button]:
        for value in setting.choices or (True, False):
            if value != setting.of(self._table.options):
                command = f"set {setting.name} {str(value).lower()}"
                name, to = Phrase(f"setting-{setting.name}"), lobby.value(setting, value)
                yield self.press(command, phrase("button-set", name=name, value=to))

    def _menu(self, name: str, options: Iterable[Button]) -> Menu:
        return Menu(self._translator.text(Phrase(f"menu-{name}")), tuple(options))

    # In play

    def standing(self) -> Group:
        """The buttons that everyone has throughout a game, which a public message can carry."""
        return (self.press("me"), *self.in_browser(), self.press("table"), self.press("more"))

    def in_browser(self) -> Group:
        """A chat's button for a link to the presser's seat, if the server has an address."""
        return (self.press("link ask", Phrase("button-browser")),) if self._table.reachable else ()

    def inviting(self) -> Group:
        """The host's button to invite guests to a chat's table, or to stop that."""
        return tuple(map(self._in_play, _inviting(self._table)))

    def recaps(self) -> Group:
        """The buttons that show what is public, which an onlooker may press too."""
        return tuple(map(self._in_play, recap_commands(self._table)))

    def _score(self) -> Group:
        return (self.press("score"),) if self._table.evening.scores else ()

    def in_play(self, state: State, seat: Seat) -> Group:
        """What this seat can do besides answering its prompts."""
        return tuple(map(self._in_play, commands_in_play(self._table, state, seat)))

    def move_on(self) -> Group:
        """The host's button to go on, while a computer player's speech is being read."""
        return tuple(map(self._in_play, moving_on(self._table)))

    def back(self) -> Button:
        """The button that takes a seat back from its stand-in."""
        return self._in_play("join")

    def hosting(self, seat: Seat) -> Group:
        """The host's button to pass the table on, or anyone else's to ask for it."""
        return tuple(map(self._in_play, _hosting(self._table, seat)))

    def _in_play(self, command: str) -> Button:
        return play_button(self._translator, self._table.code, command)

    def each(self, command: str, seats: Iterable[Seat]) -> Group:
        """A button for each of these players, which stays theirs if the seats move."""
        return tuple(
            self.press(
                f"{command} {self._table.token(self._table.player(seat))}",
                phrase("answer-one", choice=Who(seat, "label")),
            )
            for seat in seats
        )

    def rematches(self) -> Group:
        """The two ways to another game, until one of them is taken."""
        if self._table.rematch:
            return ()
        return (self.press("again", style="primary"), self.press("rematch"))

    def answers(self, question: Question, asked: Prompt | None = None) -> Group:
        """A question's buttons, or those of one seat's prompt from it."""
        choices, paired = asked.choices if asked else question.open_choices, question.paired
        if len(paired) > _FEW:
            return tuple(self.answer(question, (choice,)) for choice in choices)
        pairs = [(a, b) for n, a in enumerate(paired) for b in paired[n + 1 :]]
        singles = [(choice,) for choice in choices if choice not in (*paired, PASS)]
        passing = [(PASS,)] if PASS in choices else []
        return tuple(self.answer(question, given) for given in (*singles, *pairs, *passing))

    def beside(self, question: Question, state: State) -> Group:
        """What a public question's message offers besides its answers."""
        if question.kind == DISCUSS:
            return (self.press(f"unready {question.id}"),)
        offers = {q.kind: q.choices for q in state.questions if q.on_floor and question.floor}
        return tuple(
            self.press(f"offer {kind}", prompts.answer(self._translator, kind, choices))
            for kind, choices in offers.items()
        )

    def confirmation(self, question: Question, given: tuple[str, ...]) -> Group:
        """The buttons to go through with an answer, or not."""
        asked = self.answer(question, given)
        return (
            Button(f"✓ {asked.label}", f"{asked.action} {SURE}", "danger"),
            self.press("dismiss"),
        )

    def answer(self, question: Question, given: tuple[str, ...]) -> Button:
        """The button for one answer. Its action holds positions, so that it tells no secret."""
        positions = " ".join(str(question.choices.index(choice)) for choice in given)
        label = prompts.answer(self._translator, question.kind, question.labelled(given))
        style: Style = "primary" if given == (DONE,) else "plain"
        return self.press(f"answer {question.id} {positions}", label, style)


def commands_in_play(table: Table, state: State, seat: Seat) -> tuple[str, ...]:
    """The commands that a seat has buttons for during a game."""
    if table.player(seat).away:
        return () if table.is_removed(seat) else ("join",)
    discussion = state.discussion
    commands = [f"unready {discussion.id}"] if discussion and seat in discussion.answers else []
    if not state.silence(seat):
        commands.append("tell")
    if table.is_host(seat):
        commands += [f"next {floor.id}"] if (floor := state.floor) else []
        commands += [f"callvote {state.day}"] if engine.allows(state, engine.CallVote(), 0) else []
        commands += [f"extend {stamp}"] if (stamp := extension_stamp(state)) else []
        paused = state.paused_at is not None and not table.waits_for
        commands += ["resume" if paused else "pause", *_inviting(table)]
        commands += ["kick"] if table.guests and not table.guest_hosts else []
    if seat not in state.dead:
        commands.append("leave")
    if muting.mode(table) != "off" and (table.is_host(seat) or seat in muting.members(table)):
        commands.append("unmute")
    return (*commands, *_hosting(table, seat), "cancel ask")


def moving_on(table: Table) -> tuple[str, ...]:
    speech = table.computer.speech
    return (f"moveon {speech.id}",) if speech else ()


def recap_commands(table: Table) -> tuple[str, ...]:
    return ("table", "votes", "score") if table.evening.scores else ("table", "votes")


def _inviting(table: Table) -> tuple[str, ...]:
    if table.evening.invitation.open:
        return ("invite off",)
    return ("invite",) if table.reachable else ()


def _hosting(table: Table, seat: Seat) -> tuple[str, ...]:
    if not table.is_host(seat):
        return ("host ask",)
    others = (p for other, p in enumerate(table.players, 1) if other != seat)
    return ("host",) if any(p.person and not p.is_bot for p in others) else ()


@remembered
def play_button(translator: Translator, code: str, command: str) -> Button:
    """A command's button, as it looks during a game."""
    word = command.split()[0]
    label = Phrase(f"button-{_LABELS_IN_PLAY.get(command, word)}")
    style: Style = "primary" if word in _LEADING else "danger" if word == "cancel" else "plain"
    return button(translator, code, command, label, style)


def extension_stamp(state: State) -> str:
    """Names the step that can be extended and its present length, or is empty if there is none.

    A button holds it, and so adds one minute however often it is pressed.
    """
    question = state.extendable
    if question is None or question.seconds is None:
        return ""
    return f"{question.id} {round(question.seconds / state.time_scale)}"
