"""The one set of commands, which every surface reaches by typing or by a button."""

from collections.abc import Callable

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import help, lobby, me, play, settings, stats, tell
from wolfmoot.host.commands.syntax import KOREAN_FORMS, SYNTAX, split
from wolfmoot.host.messages.buttons import NO_TABLE
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.types import Refused

ACTIONS: dict[str, Callable[[Context], Reply]] = {
    "new": lobby.new,
    "join": lobby.join,
    "leave": lobby.leave,
    "addbot": lobby.add_bots,
    "removebot": lobby.remove_bots,
    "kick": lobby.kick,
    "deck": settings.set_deck,
    "set": settings.set_option,
    "lang": settings.set_language,
    "start": lobby.start,
    "me": me.me,
    "tell": tell.tell,
    "next": play.skip_speech,
    "callvote": play.call_vote,
    "pause": play.pause,
    "resume": play.resume,
    "cancel": play.cancel,
    "stats": stats.stats,
    "rank": stats.rank,
    "nick": stats.nick,
    "forget": stats.forget,
    "help": help.help,
    "role": help.role,
    # Only buttons reach the rest. They outlive releases in old messages, so keep these names too.
    "answer": play.press_answer,
    "card": settings.press_card,
    "den": play.write_to_den,
    "fill": lobby.fill,
    "form": settings.form,
    "more": play.more,
    "preset": settings.preset,
    "rematch": lobby.rematch,
    "restore": settings.restore,
    "settings": settings.show,
    "speak": settings.speak,
}


def typed(ctx: Context, text: str) -> Reply:
    word, ctx.text, ctx.korean = _read(text)
    if names.find("word", ("vote",), word):
        raise Refused("use-the-buttons")
    name = names.need("command", SYNTAX, word or "help")
    # Or else "cancel that" and "leave me alone" would be obeyed.
    if ctx.text and not SYNTAX[name]:
        raise Refused("takes-nothing", name=split(text)[0])
    return ACTIONS[name](ctx)


def is_command(text: str) -> bool:
    word, rest, _ = _read(text)
    name = names.find("command", SYNTAX, word)
    return name is not None and bool(SYNTAX[name] or not rest)


def _read(text: str) -> tuple[str, str, bool]:
    """The command's name as typed, what follows it, and whether it came in a Korean form."""
    word, rest = split(text)
    meant = KOREAN_FORMS.get(word.removeprefix("!"))
    return (*split(f"{meant} {rest}"), True) if meant else (word, rest, False)


def pressed(ctx: Context, action: str) -> Reply:
    code, command = split(action)
    word, ctx.text = split(command)
    ctx.pressed = True
    ctx.code = "" if code == NO_TABLE else code
    if word not in ACTIONS:
        raise Refused("too-late")
    return ACTIONS[word](ctx)
