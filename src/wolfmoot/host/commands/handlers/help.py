"""`help` and `role`: how to play, and the rule of each role."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers.lobby import default_game
from wolfmoot.host.commands.syntax import KOREAN_FORMS, Takes
from wolfmoot.host.messages.buttons import NO_TABLE, button
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import reference
from wolfmoot.wording.lobby import game
from wolfmoot.wording.phrase import Phrase, phrase

_PAGES: dict[str, Callable[[Rules], Iterable[Phrase]]] = {
    "story": lambda rules: [Phrase(f"help-{rules.name}-story")],
    "howto": lambda rules: [Phrase(f"help-{rules.name}-howto")],
    "roles": reference.roles,
    "order": reference.order,
    "win": lambda rules: [Phrase(f"help-{rules.name}-win")],
    "tips": lambda rules: [Phrase("help-tips")],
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
    page = _PAGES[topic](rules) if topic in _PAGES else _commands(commands)
    return ctx.reply(*page, title=title)


def role(ctx: Context) -> Reply:
    rules, name = _about(ctx)
    if not name:
        return ctx.reply(*reference.roles(rules), title=game(rules.name))
    if names.find("word", ("all",), name):
        about = (line for id in rules.roles for line in reference.about(rules, id))
        return ctx.reply(*about, title=game(rules.name), personal=True)
    id = names.need("role", names.all_roles(), name)
    if id not in rules.roles:
        rules = next(other for other in GAMES.values() if id in other.roles)
    return ctx.reply(*reference.about(rules, id), title=game(rules.name))


def _commands(commands: Mapping[str, tuple[Takes, ...]]) -> Iterator[Phrase]:
    for name, takes in commands.items():
        usage = " ".join((name, *(f"<{t.name}>" if t.required else f"[{t.name}]" for t in takes)))
        yield phrase("help-command", command=usage, about=Phrase(f"command-{name}.about"))
    yield phrase("help-korean-forms", forms=" ".join(f"`!{form}`" for form in KOREAN_FORMS))


def _about(ctx: Context) -> tuple[Rules, str]:
    """The game that is asked about, and the words that are left once its name is taken out."""
    words = ctx.words
    for cut in range(min(len(words), names.LONGEST_NAME) + 1):
        for named, rest in ((words[cut:], words[:cut]), (words[:cut], words[cut:])):
            if named and (found := names.find("game", GAMES, " ".join(named))):
                return GAMES[found], " ".join(rest)
    loaded = ctx.find()
    return loaded.rules if loaded else default_game(ctx), " ".join(words)
