"""The table of commands, which every surface reaches by typing or by a button.

A new command is a handler in `handlers/`, a line in `COMMANDS`, and its catalogue entries.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from wolfmoot.host.commands import names, presence
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import (
    board,
    deck,
    evening,
    help,
    host,
    invite,
    kick,
    link,
    lobby,
    me,
    notify,
    play,
    recap,
    rooms,
    settings,
    stats,
    tell,
    voice,
)
from wolfmoot.host.commands.syntax import KOREAN, Takes, korean_meaning, split
from wolfmoot.host.messages.buttons import NO_TABLE
from wolfmoot.host.tables import budget
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.languages import language_of
from wolfmoot.model.journal import PRIVATE_ROOMS, Talk
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace

Handler = Callable[[Context], Reply]


class Command(NamedTuple):
    """A command that can be typed. The catalogue entry `command-<name>` words it."""

    handler: Handler
    takes: tuple[Takes, ...] = ()


def _help(ctx: Context) -> Reply:
    return help.help(ctx, {name: command.takes for name, command in COMMANDS.items()})


_COUNT, _GAME = Takes("count", "number"), Takes("game")

COMMANDS: dict[str, Command] = {
    "new": Command(lobby.new, (_GAME,)),
    "join": Command(lobby.join),
    "leave": Command(lobby.leave),
    "addbot": Command(lobby.add_bots, (_COUNT, Takes("level"))),
    "removebot": Command(lobby.remove_bots, (_COUNT,)),
    "kick": Command(kick.kick, (Takes("person", "person", required=True),)),
    "deck": Command(deck.set_deck, (Takes("roles"),)),
    "set": Command(settings.set_option, (Takes("setting"), Takes("value"))),
    "lang": Command(settings.set_language, (Takes("language"),)),
    "start": Command(lobby.start),
    "me": Command(me.me),
    "table": Command(recap.table),
    "votes": Command(recap.votes),
    "tell": Command(tell.tell),
    "next": Command(play.skip_speech),
    "callvote": Command(play.call_vote),
    "extend": Command(play.extend),
    "pause": Command(play.pause),
    "resume": Command(play.resume),
    "cancel": Command(play.cancel),
    "host": Command(host.host, (Takes("person", "person"),)),
    "again": Command(evening.again),
    "link": Command(link.link),
    "invite": Command(invite.invite, (Takes("switch"),)),
    "voice": Command(voice.voice, (Takes("switch"),)),
    "unmute": Command(voice.unmute),
    "score": Command(evening.score),
    "notify": Command(notify.notify, (Takes("switch"),)),
    "stats": Command(stats.stats, (Takes("person", "person"),)),
    "rank": Command(stats.rank),
    "nick": Command(stats.nick, (Takes("name"),)),
    "forget": Command(stats.forget),
    "help": Command(_help, (Takes("topic"), _GAME)),
    "role": Command(help.role, (Takes("role"), _GAME)),
}

# The commands that change nothing when sent alone. Only these are suggested for a word that is
# merely like their name.
ASKING = (
    *("table", "votes", "me", "score", "stats", "rank", "help", "role"),
    *("deck", "set", "lang", "nick"),
)

# What a button can do: any command, or one of these. Old messages keep them, so never drop one.
ACTIONS: dict[str, Handler] = {name: command.handler for name, command in COMMANDS.items()} | {
    "answer": play.press_answer,
    "begin": play.begin,
    "boards": board.board,
    "card": deck.press_card,
    "cards": deck.build,
    "dismiss": lambda ctx: Reply(replaces=True),
    "fill": lobby.fill,
    "form": settings.form,
    "more": play.more,
    "moveon": play.move_on,
    "offer": play.take_offer,
    "preset": settings.preset,
    "readmit": kick.readmit,
    "rematch": evening.rematch,
    "restore": settings.restore,
    "settings": settings.show,
    "speak": settings.speak,
    "stay": host.stay,
    "unready": play.take_back,
    "wait": lobby.wait,
}
ACTIONS |= {str(room): partial(rooms.write, room=room) for room in PRIVATE_ROOMS}

# These concern a person and not their seat, so a browser that followed a link sends them as itself.
_PERSONAL = {"new", "stats", "rank", "nick", "forget"}

# In a private menu these end it or carry it on, so their answer takes its place.
_MENU_STEPS = {
    *("next", "callvote", "extend", "pause", "resume", "unready"),
    *("leave", "join", "cancel", "forget"),
}
_UNCOUNTED = {"answer", "join", "resume", "cancel"}
"""A game may need these, and each can be repeated only after something that is counted."""


def typed(ctx: Context, text: str) -> Reply:
    """Run a typed command, found by its name in any language."""
    word, ctx.text, ctx.korean = _read(text)
    name = _find(word or "help")
    if ctx.korean:
        ctx.implied_language = KOREAN
    elif name:
        ctx.imply(names.languages_of_name("command", name, word.rstrip("?")))
    # A typed ballot would not be secret. In Korean the word alone is the name of `votes`.
    said = split(text)[0].removeprefix("!")
    if names.find("word", ("vote",), said) and (ctx.text or not name):
        ctx.imply(names.languages_of_name("word", "vote", said))
        raise Refused("use-the-buttons")
    name = name or names.need("command", COMMANDS, word, risky=COMMANDS.keys() - ASKING)
    # Or else "cancel that" and "leave me alone" would be obeyed. "Who is alive" does no harm.
    if ctx.text and not COMMANDS[name].takes and name not in ASKING:
        raise Refused("takes-nothing", name=split(text)[0])
    return _run(ctx, name)


def is_command(text: str) -> bool:
    word, rest, _ = _read(text)
    name = _find(word)
    return name is not None and bool(COMMANDS[name].takes or not rest)


def _read(text: str) -> tuple[str, str, bool]:
    """The command's name as typed, what follows it, and whether it came in a Korean form."""
    word, rest = split(text)
    meant = korean_meaning(word)
    return (*split(f"{meant} {rest}"), True) if meant else (word, rest, False)


def _find(word: str) -> str | None:
    """The command with this name. One that only asks may end in a question mark."""
    return names.find("command", COMMANDS, word) or names.find("command", ASKING, word.rstrip("?"))


def pressed(ctx: Context, action: str) -> Reply:
    """Run a button's action, which is a table's code and then a command."""
    code, command = split(action)
    word, ctx.text = split(command)
    ctx.pressed = True
    if code.startswith(NO_TABLE):
        ctx.implied_language = language_of(code.removeprefix(NO_TABLE))
    else:
        ctx.code = code
    if word not in ACTIONS:
        raise Refused("too-late")
    reply = _run(ctx, word)
    return replace(reply, replaces=True) if word in _MENU_STEPS else reply


def _run(ctx: Context, name: str) -> Reply:
    if name in _PERSONAL:
        ctx.ignore_link()
    reply = ACTIONS[name](ctx)
    presence.note(ctx, name)
    _count_control(ctx, name)
    return reply


def _count_control(ctx: Context, name: str) -> None:
    """Count a command that lengthens a game's journal and does not move the game on."""
    locked = None if name in _UNCOUNTED else ctx.find()
    if not isinstance(locked, LockedTable) or locked.closed or locked.state_was is None:
        return
    seat, entries = locked.table.seat_of(ctx.person), locked.entries
    if seat and entries and not any(isinstance(entry, Talk) for entry in entries):
        budget.repeat(locked, seat, "controls")
