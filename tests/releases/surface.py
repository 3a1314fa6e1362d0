"""The public surface, a promise to a line. `python -m tests.releases.surface` pins new ones."""

import inspect
from dataclasses import fields
from pathlib import Path
from typing import get_args
from unittest.mock import Mock

import click
from msgspec import inspect as shapes

import wolfmoot
from wolfmoot.api.game import Result
from wolfmoot.cli import main
from wolfmoot.cli.settings import Settings
from wolfmoot.host import Config
from wolfmoot.host.commands.handlers.help import TOPICS
from wolfmoot.host.commands.registry import ACTIONS, COMMANDS
from wolfmoot.host.commands.syntax import korean_forms
from wolfmoot.model import protocol
from wolfmoot.rules.codec import kinds_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.games import GAMES
from wolfmoot.surfaces.web import WebSurface


def python():
    yield from (f"python {name}" for name in wolfmoot.__all__)
    members = {f"Game.{name}": m for name, m in vars(wolfmoot.Game).items() if name[0] != "_"}
    for name, member in {"Game": wolfmoot.Game, "hear": wolfmoot.hear, **members}.items():
        yield f"python {name}"
        parameters = inspect.signature(member).parameters.values() if callable(member) else ()
        for n, given in enumerate(p for p in parameters if p.name != "self"):
            where = "keyword" if given.kind is given.KEYWORD_ONLY else f"argument {n + 1}"
            default = "" if given.default is given.empty else f"={given.default}"
            yield f"python {name} {where} {given.name}{default}"
    yield from (f"python result.{field.name}" for field in fields(Result))


def command_line():
    for name, command in main.commands.items():
        yield f"command {name}"
        for parameter in command.params:
            yield f"command {name} {parameter.opts[0]}"
            if isinstance(parameter.type, click.Choice):
                yield from (
                    f"command {name} {parameter.opts[0]} {c}" for c in parameter.type.choices
                )
    yield from (f"variable {name}" for name in Settings().shown())


def chat():
    for name, (_, arguments) in COMMANDS.items():
        yield f"chat {name}"
        yield from (f"chat {name} argument {n} {a.name}" for n, a in enumerate(arguments, 1))
    yield from (f"chat help {topic}" for topic in TOPICS)
    yield from (f"chat !{form} means {meant}" for form, meant in korean_forms().items())
    yield from (f"button {name}" for name in ACTIONS)
    for game, rules in GAMES.items():
        yield from (f"{game} role {id}" for id in rules.roles)
        for setting in rules.settings:
            yield f"{game} setting {setting.name}={setting.default}"
            yield from (f"{game} setting {setting.name} {choice}" for choice in setting.choices)


def routes():
    host = Mock(config=Config())
    for route in WebSurface(host, address="127.0.0.1", port=0)._runner.app.router.routes():
        if route.method != "HEAD":
            yield f"route {route.method} {route.resource.canonical}"


def values():
    yield f"protocol version {protocol.VERSION}"
    parts = {
        "table": protocol.TableView,
        "roles": protocol.RoleSheet,
        "you": protocol.You,
        "feed": protocol.Item,
    }
    for name, part in parts.items():
        yield from _paths(f"frame update.{name}", shapes.type_info(part))
    for family, kinds in {
        "frame": (protocol.Update, protocol.Answered, *get_args(protocol.Action)),
        "event": kinds_of(Event),
        "statement": get_args(Statement),
    }.items():
        for kind in kinds:
            yield from _paths(f"{family} {kind.__struct_config__.tag}", shapes.type_info(kind))


def _paths(path, shape):
    yield path
    for inner in _within(shape):
        if isinstance(inner, shapes.StructType) and inner.cls is not Event:
            for n, field in enumerate(inner.fields):
                yield from _paths(f"{path}.{n if inner.array_like else field.name}", field.type)


def _within(shape):
    yield shape
    inner = [getattr(shape, name, None) for name in ("item_type", "value_type")]
    for part in filter(None, (*inner, *getattr(shape, "types", ()))):
        yield from _within(part)


def surface():
    return {line for part in (python, command_line, chat, routes, values) for line in part()}


if __name__ == "__main__":
    pinned = Path(__file__).with_suffix(".txt")
    lines = surface() | set(pinned.read_text(encoding="utf-8").splitlines())
    pinned.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
