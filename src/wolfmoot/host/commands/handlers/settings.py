"""`set` and `lang`: changing a lobby's settings and language."""

import re
from collections.abc import Iterator

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import voice
from wolfmoot.host.commands.handlers.board import board
from wolfmoot.host.tables import options
from wolfmoot.host.tables.locked_table import LoadedTable, LockedTable
from wolfmoot.host.tables.presets import CHOICES, PRESETS
from wolfmoot.model.message import Field, Form, Message
from wolfmoot.model.person import folded
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Table
from wolfmoot.model.voice import has_voice
from wolfmoot.rules.classic.boards import BOARD
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import IN_PERSON, VOICE_MUTE, Setting, Value
from wolfmoot.rules.core.types import Refused
from wolfmoot.rules.games import GAMES
from wolfmoot.store import preferences
from wolfmoot.structs import replace
from wolfmoot.wording import lobby
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

FIELDS_PER_FORM = 5
_SWITCH = {"true": True, "yes": True, "false": False, "no": False}
_UNITS = {"seconds": 1, "minutes": 60, "hours": 3600}


def set_option(ctx: Context) -> Reply:
    """Change a setting or choose a preset. A setting that is named alone is described."""
    words = re.sub("[=:]", " ", folded(ctx.text)).split()
    if not words:
        return show(ctx)
    if names.find("preset", PRESETS, ctx.text):
        return preset(ctx)
    if names.find("option", ("language",), words[0]):
        ctx.text = " ".join(words[1:])
        return set_language(ctx)
    rules = ctx.read().rules
    name, value = names.leading("setting", (s.name for s in rules.settings), words)
    setting = rules.setting(name)
    if value and setting is VOICE_MUTE:
        _set(voice.lock_for_voice(ctx), setting, value)
        return voice.describe(ctx)
    if setting is BOARD:
        ctx.text = value
        reply = board(ctx)
    elif value:
        locked = ctx.lock_lobby(host=True)
        _set(locked, setting, value)
        affected = (setting, *options.followers(rules, setting))
        reply = ctx.reply(*(_stands(locked.table, one) for one in affected))
    else:
        reply = ctx.reply(_stands(ctx.read().table, setting), Phrase(f"setting-{name}.about"))
    # A press shows in the lobby itself.
    return Reply() if value and ctx.code else reply


def _set(locked: LockedTable, setting: Setting[Value], text: str) -> None:
    value = _read(setting, folded(text))
    setting.check(value)
    locked.table = options.choose(locked.table, setting, value)


def _stands(table: Table, setting: Setting[Value]) -> Phrase:
    """A setting's value, and what it follows from."""
    value = setting.of(GAMES[table.game].resolve(table.options))
    return lobby.setting(setting, value, options.source(table, setting))


def _read(setting: Setting[Value], text: str) -> Value:
    if isinstance(setting.default, bool):
        word = names.find("value", ("on", "off"), text)
        return word == "on" if word else _SWITCH.get(text, text)
    if isinstance(setting.default, int):
        return _seconds(text) or text
    return names.find(f"value-{setting.name}", setting.choices, text) or text


def _seconds(text: str) -> int | None:
    """Read a time: a number, with or without a unit in any of the languages."""
    if not (found := re.fullmatch(r"(\d{1,9}) ?(\D*)", re.sub(r",(?=\d{3})", "", text))):
        return None
    unit = names.find("unit", _UNITS, found[2] or "seconds")
    return int(found[1]) * _UNITS[unit] if unit else None


def show(ctx: Context) -> Reply:
    loaded = ctx.read()
    table = loaded.table
    rows = []
    # Under the titles of the forms, so that the host knows which to open.
    for title, page in _pages(loaded):
        rows.append(phrase("list-heading", heading=title))
        rows += [phrase("settings-row", setting=_stands(table, s), name=s.name) for s in page]
    buttons = []
    if table.status == "lobby" and table.host == ctx.person:
        # A menu keeps its choice until its message is edited, and cannot be used for it again.
        ctx.lock_lobby(host=True)
        press = ctx.buttons.press
        buttons += [press(f"preset {name}", Phrase(f"preset-{name}")) for name in PRESETS]
        buttons += [press(f"form {n}", title) for n, (title, _) in enumerate(_pages(loaded))]
        rows.append(Phrase("settings-how"))
    return ctx.reply(*rows, title=Phrase("settings-title"), buttons=tuple(buttons))


def preset(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    name = names.need("preset", PRESETS, ctx.text)
    for setting in _timers(locked.rules):
        seconds = PRESETS[name].get(setting.name.removesuffix("_time"), setting.default)
        _set(locked, setting, str(seconds))
    for setting in locked.rules.settings:
        if choice := CHOICES[name].get(setting.name):
            _set(locked, setting, choice)
    return _saved(ctx, phrase("preset-done", preset=Phrase(f"preset-{name}")))


def _saved(ctx: Context, said: Phrase) -> Reply:
    """Confirm a change. In a chat the list that was pressed is shown again, with its new values."""
    if ctx.request.in_browser or not ctx.pressed:
        return ctx.reply(said)
    (listed,) = show(ctx).messages
    return Reply((replace(listed, lines=listed.lines + ctx.translator.lines(said)),), replaces=True)


def form(ctx: Context) -> Reply:
    """Open a page of settings, or take what was filled in on it.

    A form sends back every field. Its action holds what it showed, so that only a field that the
    host changed becomes their choice, even if the settings have moved on since it was opened.
    """
    locked = ctx.lock_lobby(host=True)
    page, *marks = ctx.words or [""]
    pages = {str(number): found for number, found in enumerate(_pages(locked))}
    if page not in pages:
        raise Refused("too-late")
    title, settings = pages[page]
    resolved = locked.rules.resolve(locked.table.options)
    fields = tuple(_field(ctx, setting, resolved[setting.name]) for setting in settings)
    if len(marks) != len(fields):
        marks = [_mark(field, field.value) for field in fields]
    if not ctx.values:
        text, action = ctx.translator.text, " ".join((ctx.code, "form", page, *marks))
        return Reply(form=Form(text(title), text(Phrase("button-save")), action, fields))
    for setting, field, shown in zip(settings, fields, marks, strict=True):
        if field.name in ctx.values and _mark(field, ctx.values[field.name]) != shown:
            try:
                _set(locked, setting, ctx.values[field.name])
            except Refused as refused:
                refused.details["name"] = ctx.translator.text(Phrase(f"setting-{setting.name}"))
                raise
    return _saved(ctx, Phrase("settings-saved"))


def _mark(field: Field, value: str) -> str:
    """A field's value, short enough for an action: an option goes by its position."""
    return next((f"#{n}" for n, (option, _) in enumerate(field.options) if option == value), value)


def _field(ctx: Context, setting: Setting[Value], current: Value) -> Field:
    text, name = ctx.translator.text, Phrase(f"setting-{setting.name}")
    if type(current) is int:
        return Field(setting.name, text(phrase("form-seconds", name=name)), str(current), longest=5)
    values = options.values(setting)
    offered = tuple((str(value).lower(), text(lobby.value(setting, value))) for value in values)
    return Field(setting.name, text(name), str(current).lower(), offered)


def _timers(rules: Rules) -> list[Setting[Value]]:
    return [setting for setting in rules.settings if type(setting.default) is int]


def _offered(loaded: LoadedTable) -> list[Setting[Value]]:
    """The table's settings, without those that change nothing where it is."""
    unused = {
        IN_PERSON.name: loaded.table.in_chat,
        VOICE_MUTE.name: not has_voice(loaded.table.channel),
    }
    return [s for s in options.in_order(loaded.rules) if not unused.get(s.name)]


def _pages(loaded: LoadedTable) -> Iterator[tuple[Phrase, list[Setting[Value]]]]:
    """The settings in forms of a size that the chats allow, each with its title."""
    timers = _timers(loaded.rules)
    others = [setting for setting in _offered(loaded) if setting not in timers]
    for kind, settings in (("rules", others), ("timers", timers)):
        starts = range(0, len(settings), FIELDS_PER_FORM)
        for page, start in enumerate(starts, 1):
            title = phrase(f"form-{kind}", page=page, pages=len(starts))
            yield title, settings[start : start + FIELDS_PER_FORM]


def restore(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    # A link gives a browser the seat, and not what its owner chose at other tables.
    owner = ctx.request.person if ctx.is_linked else ctx.person
    last = preferences.last_setup(ctx.tx, owner, locked.table.game)
    if last is None:
        raise Refused("nothing-to-restore")
    muting = VOICE_MUTE.of(locked.table.options)
    locked.table = replace(locked.table, deck=last.deck, options=last.options)
    if ctx.is_guest and VOICE_MUTE.of(last.options) != muting:
        _set(locked, VOICE_MUTE, muting)
    return Reply()


def speak(ctx: Context) -> Reply:
    """Set the lobby's language."""
    locked = ctx.lock_lobby(host=True)
    locked.table = replace(locked.table, language=names.language(ctx.text))
    return Reply()


def set_language(ctx: Context) -> Reply:
    """Set the channel's language, and that of the sender's own lobby there."""
    if not ctx.text:
        return ctx.reply(phrase("language-is", language=Phrase("language"), codes=names.CODES))
    code = names.language(ctx.text)
    locked = ctx.lock_if_any()
    table = locked.table if locked else None
    if ctx.request.in_browser or (table and (table.status, table.host) == ("lobby", ctx.person)):
        speak(ctx)
    if not ctx.request.in_browser:
        preferences.set_language(ctx.tx, ctx.channel, code)
    said = [phrase("language-set", language=Phrase("language"))]
    if locked and locked.table.language != code:
        said.append(Phrase("language-kept"))
    return Reply((Message(Translator(code).lines(*said), preview=Translator(code).text(said[0])),))
