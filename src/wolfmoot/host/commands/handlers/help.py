"""`help` and `role`: how to play, and the rule of each role. At a table they describe it."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers.lobby import default_game
from wolfmoot.host.commands.syntax import KOREAN, Takes, korean_forms
from wolfmoot.host.messages.buttons import NO_TABLE, button
from wolfmoot.host.tables.decks import deck_of, options_of
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import reference
from wolfmoot.wording.lobby import game
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.reference import Here

_PAGES: dict[str, Callable[[Rules, Here | None], Iterable[Phrase]]] = {
    "story": lambda rules, here: [Phrase(f"help-{rules.name}-story")],
    "howto": reference.howto,
    "roles": reference.roles,
    "order": reference.order,
    "win": reference.win,
    "tips": lambda rules, here: [Phrase("help-tips")],
}
TOPICS = (*_PAGES, "commands")


def help(ctx: Context, commands: Mapping[str, tuple[Takes, ...]]) -> Reply:
    """Show the overview, or the topic or role that is named."""
    rules, name = _about(ctx)
    if not name:
        translator = ctx.translator
        buttons = tuple(
            button(translator, NO_TABLE, f"help {topic} {rules.name}", Phrase(f"topic-{topic}"))
            for topic in TOPICS
        )
        overview = phrase("help-overview", game=game(rules.name))
        return ctx.reply(overview, title=Phrase("help-title"), buttons=buttons)
    if names.find("role", names.all_roles(), name):
        return role(ctx)
    topic = names.need("topic", TOPICS, name)
    title = Phrase(f"topic-{topic}")
    if topic not in ("tips", "commands"):
        title = phrase("help-heading", game=game(rules.name), topic=title)
    page = _PAGES[topic](rules, _here(ctx, rules)) if topic in _PAGES else _commands(ctx, commands)
    return ctx.reply(*page, title=title)


def role(ctx: Context) -> Reply:
    rules, name = _about(ctx)
    if not name:
        return ctx.reply(*reference.roles(rules, _here(ctx, rules)), title=game(rules.name))
    if names.find("word", ("all",), name):
        about = (line for id in rules.roles for line in reference.about(rules, id))
        return ctx.reply(*about, title=game(rules.name), personal=True)
    id = names.need("role", names.all_roles(), name)
    if id not in rules.roles:
        rules = next(other for other in GAMES.values() if id in other.roles)
    return ctx.reply(*reference.one_role(rules, id, _here(ctx, rules)), title=game(rules.name))


def _here(ctx: Context, rules: Rules) -> Here | None:
    """The table at which help is asked for, unless the question is about the other game."""
    loaded = ctx.find()
    if loaded is None or loaded.rules is not rules:
        return None
    # A game keeps the settings that it was dealt with.
    options = loaded.state.options if loaded.state else options_of(loaded.table)
    return Here(deck_of(loaded.table), options)


def _commands(ctx: Context, commands: Mapping[str, tuple[Takes, ...]]) -> Iterator[Phrase]:
    """Each command and each topic of help, as a reader of this language types it."""
    language, in_chat = ctx.language, not ctx.request.in_browser
    key = "help-command" if in_chat else "help-command-browser"
    for name, takes in commands.items():
        usage = " ".join((_spelt(language, name), *(_argument(language, one) for one in takes)))
        yield phrase(key, command=usage, about=Phrase(f"command-{name}.about"))
    for topic in TOPICS:
        usage = _spelt(language, "help", topic)
        yield phrase(key, command=usage, about=Phrase(f"topic-{topic}.about"))
    if in_chat:
        yield Phrase("help-commands-note")


def _spelt(language: str, command: str, topic: str = "") -> str:
    if language == KOREAN:
        meant = f"{command} {topic}".strip()
        if forms := [form for form, means in korean_forms().items() if means == meant]:
            return forms[0]
    name = names.spelt("command", command, language)
    return f"{name} {names.spelt('topic', topic, language)}" if topic else name


def _argument(language: str, takes: Takes) -> str:
    name = names.spelt("option", takes.name, language)
    return f"<{name}>" if takes.required else f"[{name}]"


def _about(ctx: Context) -> tuple[Rules, str]:
    """The game that is asked about, and the words that are left once its name is taken out."""
    words = ctx.words
    for cut in range(min(len(words), names.LONGEST_NAME) + 1):
        for named, rest in ((words[cut:], words[:cut]), (words[:cut], words[cut:])):
            if named and (found := names.find("game", GAMES, " ".join(named))):
                return GAMES[found], " ".join(rest)
    loaded = ctx.find()
    return loaded.rules if loaded else default_game(ctx), " ".join(words)
