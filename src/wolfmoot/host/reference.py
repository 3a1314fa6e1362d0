"""Help, and the rule of each role."""

from collections.abc import Callable, Iterable, Iterator

from wolfmoot.host import lookup
from wolfmoot.host.call import Call
from wolfmoot.host.controls import NO_TABLE, button
from wolfmoot.host.lobby import default_game
from wolfmoot.host.syntax import KOREAN_FORMS, SYNTAX
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import reference
from wolfmoot.wording.lobby import game
from wolfmoot.wording.phrase import Phrase, phrase

TOPICS: dict[str, Callable[[Rules], Iterable[Phrase]]] = {
    "story": lambda rules: [Phrase(f"help-{rules.name}-story")],
    "howto": lambda rules: [Phrase(f"help-{rules.name}-howto")],
    "roles": reference.roles,
    "order": reference.order,
    "win": lambda rules: [Phrase(f"help-{rules.name}-win")],
    "tips": lambda rules: [Phrase("help-tips")],
    "commands": lambda rules: _commands(),
}


def help(call: Call) -> Reply:
    rules, name = _about(call)
    if not name:
        voice = call.voice
        buttons = tuple(
            button(voice, NO_TABLE, f"help {topic} {rules.name}", Phrase(f"topic-{topic}"))
            for topic in TOPICS
        )
        overview = phrase("help-overview", game=game(rules.name))
        return call.reply(overview, title=Phrase("help-title"), buttons=buttons)
    if lookup.find("role", lookup.all_roles(), name):
        return role(call)
    topic = lookup.need("topic", TOPICS, name)
    title = Phrase(f"topic-{topic}")
    if topic not in ("tips", "commands"):
        title = phrase("help-heading", game=game(rules.name), topic=title)
    return call.reply(*TOPICS[topic](rules), title=title)


def role(call: Call) -> Reply:
    rules, name = _about(call)
    if not name:
        return call.reply(*reference.roles(rules), title=game(rules.name))
    if lookup.find("word", ("all",), name):
        about = (line for id in rules.roles for line in reference.about(rules, id))
        return call.reply(*about, title=game(rules.name), personal=True)
    id = lookup.need("role", lookup.all_roles(), name)
    if id not in rules.roles:
        rules = next(other for other in GAMES.values() if id in other.roles)
    return call.reply(*reference.about(rules, id), title=game(rules.name))


def _commands() -> Iterator[Phrase]:
    for name, takes in SYNTAX.items():
        usage = " ".join((name, *(f"<{t.name}>" if t.required else f"[{t.name}]" for t in takes)))
        yield phrase("help-command", command=usage, about=Phrase(f"command-{name}.about"))
    yield phrase("help-korean-forms", forms=" ".join(f"`!{form}`" for form in KOREAN_FORMS))


def _about(call: Call) -> tuple[Rules, str]:
    """The game that is asked about, and the words that are left once its name is taken out."""
    words = call.words
    for cut in range(min(len(words), lookup.LONGEST_NAME) + 1):
        for named, rest in ((words[cut:], words[:cut]), (words[:cut], words[cut:])):
            if named and (found := lookup.find("game", GAMES, " ".join(named))):
                return GAMES[found], " ".join(rest)
    return call.found.rules if call.found else default_game(call), " ".join(words)
