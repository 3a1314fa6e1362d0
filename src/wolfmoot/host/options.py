"""Changing a lobby's deck, settings and language."""

import re
from collections.abc import Iterator, Sequence

from wolfmoot.host import decks, lookup
from wolfmoot.host.call import Call, folded
from wolfmoot.host.sitting import Sitting
from wolfmoot.model.message import Field, Form, Message
from wolfmoot.model.person import WEB
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import IN_PERSON, Setting, Value
from wolfmoot.rules.core.words import Refused
from wolfmoot.store import preferences
from wolfmoot.wording import lobby
from wolfmoot.wording.phrase import Phrase, deck, phrase
from wolfmoot.wording.voice import Voice

PRESETS: dict[str, dict[str, int]] = {
    "quick": {
        "night": 30,
        "speech": 20,
        "last_words": 15,
        "shot": 20,
        "vote": 30,
        "discussion": 120,
    },
    "standard": {},
    "slow": {
        **{"night": 900, "speech": 300, "last_words": 300, "shot": 600, "vote": 900},
        **{"discussion": 4 * 3600, "stand": 600, "direction": 300, "badge": 300},
    },
}
FIELDS_PER_FORM = 5
_SWITCH = {"true": True, "yes": True, "false": False, "no": False}
_UNITS = {"seconds": 1, "minutes": 60, "hours": 3600}


def set_option(call: Call) -> Reply:
    """A setting and its value, a setting alone to ask about it, or a preset."""
    words = re.sub("[=:]", " ", folded(call.text)).split()
    if not words:
        return show(call)
    if lookup.find("preset", PRESETS, call.text):
        return preset(call)
    if lookup.find("option", ("language",), words[0]):
        call.text = " ".join(words[1:])
        return set_language(call)
    sitting, rules = call.sitting, call.sitting.rules
    name, value = lookup.leading("setting", (s.name for s in rules.settings), words)
    setting = rules.setting(name)
    if value:
        _set(call.lobby(host=True), setting, value)
    now = lobby.setting(setting, rules.resolve(sitting.table.options)[name])
    if not value:
        return call.reply(now, Phrase(f"setting-{name}.about"))
    # A press shows in the lobby itself.
    return Reply() if call.code else call.reply(now)


def _set(sitting: Sitting, setting: Setting[Value], text: str) -> None:
    value = _read(setting, folded(text))
    setting.check(value)
    rules, table = sitting.rules, sitting.table
    options = {name: was for name, was in table.options.items() if name != setting.name}
    # Only what differs is kept, so that a board chosen later can still bring its own rules.
    if rules.resolve(options)[setting.name] != value:
        options[setting.name] = value
    if rules.seats(rules.resolve(options)) != rules.seats(rules.resolve(table.options)):
        sitting.change(deck=None)
    sitting.change(options=options)


def _read(setting: Setting[Value], text: str) -> Value:
    if isinstance(setting.default, bool):
        word = lookup.find("value", ("on", "off"), text)
        return word == "on" if word else _SWITCH.get(text, text)
    if isinstance(setting.default, int):
        return _seconds(text) or text
    return lookup.find(f"value-{setting.name}", setting.choices, text) or text


def _seconds(text: str) -> int | None:
    """A number, with or without a unit in any of the languages."""
    if not (found := re.fullmatch(r"(\d{1,9}) ?(\D*)", re.sub(r",(?=\d{3})", "", text))):
        return None
    unit = lookup.find("unit", _UNITS, found[2] or "seconds")
    return int(found[1]) * _UNITS[unit] if unit else None


def show(call: Call) -> Reply:
    sitting = call.sitting
    rules, table = sitting.rules, sitting.table
    resolved = rules.resolve(table.options)
    rows = [
        phrase("settings-row", setting=lobby.setting(s, resolved[s.name]), name=s.name)
        for s in _offered(sitting)
    ]
    buttons = []
    if table.status == "lobby" and table.host == call.person:
        # A menu keeps its choice until its message is edited, and cannot be used for it again.
        call.lobby(host=True)
        press = call.controls.press
        buttons += [press(f"preset {name}", Phrase(f"preset-{name}")) for name in PRESETS]
        buttons += [press(f"form {n}", title) for n, (title, _) in enumerate(_pages(sitting))]
        rows.append(Phrase("settings-how"))
    return call.reply(*rows, title=Phrase("settings-title"), buttons=tuple(buttons))


def preset(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    name = lookup.need("preset", PRESETS, call.text)
    for setting in _timers(sitting.rules):
        seconds = PRESETS[name].get(setting.name.removesuffix("_time"), setting.default)
        _set(sitting, setting, str(seconds))
    return call.reply(phrase("preset-done", preset=Phrase(f"preset-{name}")))


def form(call: Call) -> Reply:
    """Opens a page of settings, or takes what was filled in on it."""
    sitting = call.lobby(host=True)
    pages = dict(enumerate(_pages(sitting)))
    if not call.text.isdecimal() or int(call.text) not in pages:
        raise Refused("too-late")
    title, settings = pages[int(call.text)]
    resolved = sitting.rules.resolve(sitting.table.options)
    fields = tuple(_field(call, setting, resolved[setting.name]) for setting in settings)
    if not call.values:
        text, action = call.voice.text, f"{call.code} form {call.text}"
        return Reply(form=Form(text(title), text(Phrase("button-save")), action, fields))
    for setting, field in zip(settings, fields, strict=True):
        if call.values.get(field.name, field.value) != field.value:
            try:
                _set(sitting, setting, call.values[field.name])
            except Refused as refused:
                refused.details["name"] = call.voice.text(Phrase(f"setting-{setting.name}"))
                raise
    return call.reply(Phrase("settings-saved"))


def _field(call: Call, setting: Setting[Value], current: Value) -> Field:
    text, name = call.voice.text, Phrase(f"setting-{setting.name}")
    if type(current) is int:
        return Field(setting.name, text(phrase("form-seconds", name=name)), str(current), longest=5)
    values: Sequence[Value] = setting.choices or (True, False)
    options = tuple((str(value).lower(), text(lobby.value(setting, value))) for value in values)
    return Field(setting.name, text(name), str(current).lower(), options)


def _timers(rules: Rules) -> list[Setting[Value]]:
    return [setting for setting in rules.settings if type(setting.default) is int]


def _offered(sitting: Sitting) -> list[Setting[Value]]:
    """Without the one that changes nothing in a chat."""
    return [s for s in sitting.rules.settings if s is not IN_PERSON or not sitting.table.in_chat]


def _pages(sitting: Sitting) -> Iterator[tuple[Phrase, list[Setting[Value]]]]:
    timers = _timers(sitting.rules)
    others = [setting for setting in _offered(sitting) if setting not in timers]
    for kind, settings in (("rules", others), ("timers", timers)):
        starts = range(0, len(settings), FIELDS_PER_FORM)
        for page, start in enumerate(starts, 1):
            title = phrase(f"form-{kind}", page=page, pages=len(starts))
            yield title, settings[start : start + FIELDS_PER_FORM]


def press_card(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    facts = sitting.rules.roles[lookup.need("role", sitting.rules.roles, call.text)]
    cards = decks.deck_of(sitting.table)
    if cards.count(facts.id) < facts.most:
        sitting.change(deck=(*cards, facts.id))
    else:
        sitting.change(deck=tuple(card for card in cards if card != facts.id))
    return Reply()


def set_deck(call: Call) -> Reply:
    """Takes `auto`, or roles between commas, each with an optional number of copies."""
    if call.text:
        sitting = call.lobby(host=True)
        auto = lookup.find("word", ("auto",), call.text)
        sitting.change(deck=None if auto else tuple(_cards(sitting.rules, folded(call.text))))
    shown = phrase("deck-is", deck=deck(decks.deck_of(call.sitting.table)))
    return Reply() if call.code else call.reply(shown)


def _cards(rules: Rules, text: str) -> list[str]:
    cards: list[str] = []
    for part in filter(str.strip, re.split("[,、]", text)):
        counted = re.fullmatch(r"(\d{1,2}) ?[x×]? ?(\D+)|(\D+?) ?[x×]? ?(\d{1,2})", part.strip())
        name = (counted[2] or counted[3]) if counted else part.strip()
        facts = rules.roles[_card(rules, name)]
        cards += [facts.id] * (int(counted[1] or counted[4]) if counted else 1)
        if cards.count(facts.id) > facts.most:
            raise Refused("too-many-copies", role=facts.id, most=facts.most)
    return cards


def _card(rules: Rules, name: str) -> str:
    named = [word for word in name.split() if lookup.find("role", rules.roles, word)]
    if len(named) > 1 and not lookup.find("role", rules.roles, name):
        raise Refused("deck-needs-commas")
    return lookup.need("role", rules.roles, name)


def restore(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    last = preferences.last_setup(call.tx, call.person, sitting.table.game)
    if last is None:
        raise Refused("nothing-to-restore")
    sitting.change(deck=last.deck, options=last.options)
    return Reply()


def speak(call: Call) -> Reply:
    """The lobby's language."""
    call.lobby(host=True).change(language=lookup.language(call.text))
    return Reply()


def set_language(call: Call) -> Reply:
    """The channel's language, and that of the sender's own lobby there."""
    if not call.text:
        return call.reply(phrase("language-is", language=Phrase("language")))
    code = lookup.language(call.text)
    table = call.found.table if call.found else None
    if call.channel.surface == WEB or (
        table and (table.status, table.host) == ("lobby", call.person)
    ):
        speak(call)
    if call.channel.surface != WEB:
        preferences.set_language(call.tx, call.channel, code)
    said = [phrase("language-set", language=Phrase("language"))]
    if call.found and call.found.table.language != code:
        said.append(Phrase("language-kept"))
    return Reply((Message(Voice(code).lines(*said), preview=Voice(code).text(said[0])),))
