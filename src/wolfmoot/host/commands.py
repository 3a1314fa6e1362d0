"""The one set of commands, which every surface reaches by typing or by a button."""

from collections.abc import Callable

from wolfmoot.host import knowledge, lobby, lookup, options, playing, records, reference, telling
from wolfmoot.host.call import Call
from wolfmoot.host.controls import NO_TABLE
from wolfmoot.host.syntax import KOREAN_FORMS, SYNTAX, split
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.words import Refused

ACTIONS: dict[str, Callable[[Call], Reply]] = {
    "new": lobby.new,
    "join": lobby.join,
    "leave": lobby.leave,
    "addbot": lobby.add_bots,
    "removebot": lobby.remove_bots,
    "kick": lobby.kick,
    "deck": options.set_deck,
    "set": options.set_option,
    "lang": options.set_language,
    "start": lobby.start,
    "me": knowledge.me,
    "tell": telling.tell,
    "next": playing.skip_speech,
    "callvote": playing.call_vote,
    "pause": playing.pause,
    "resume": playing.resume,
    "cancel": playing.cancel,
    "stats": records.stats,
    "rank": records.rank,
    "nick": records.nick,
    "forget": records.forget,
    "help": reference.help,
    "role": reference.role,
    # Only buttons reach the rest. They outlive releases in old messages, so keep these names too.
    "answer": playing.press_answer,
    "card": options.press_card,
    "den": playing.write_to_den,
    "fill": lobby.fill,
    "form": options.form,
    "more": playing.more,
    "preset": options.preset,
    "rematch": lobby.rematch,
    "restore": options.restore,
    "settings": options.show,
    "speak": options.speak,
}


def typed(call: Call, text: str) -> Reply:
    word, call.text, call.korean = _read(text)
    if lookup.find("word", ("vote",), word):
        raise Refused("use-the-buttons")
    name = lookup.need("command", SYNTAX, word or "help")
    # Or else "cancel that" and "leave me alone" would be obeyed.
    if call.text and not SYNTAX[name]:
        raise Refused("takes-nothing", name=split(text)[0])
    return ACTIONS[name](call)


def is_command(text: str) -> bool:
    word, rest, _ = _read(text)
    name = lookup.find("command", SYNTAX, word)
    return name is not None and bool(SYNTAX[name] or not rest)


def _read(text: str) -> tuple[str, str, bool]:
    """The command's name as typed, what follows it, and whether it came in a Korean form."""
    word, rest = split(text)
    meant = KOREAN_FORMS.get(word.removeprefix("!"))
    return (*split(f"{meant} {rest}"), True) if meant else (word, rest, False)


def pressed(call: Call, action: str) -> Reply:
    code, command = split(action)
    word, call.text = split(command)
    call.pressed = True
    call.code = "" if code == NO_TABLE else code
    if word not in ACTIONS:
        raise Refused("too-late")
    return ACTIONS[word](call)
