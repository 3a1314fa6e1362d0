"""Writes the protocol's structs as TypeScript declarations, to the file named as its argument.

`make lint` checks the browser client against them, so a field that is renamed in Python fails there
until the client follows. It reads the structs themselves and not their JSON Schema, which marks
every field with a default as optional although the server sends most of them always.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from msgspec import inspect

import wolfmoot.rules.games  # noqa: F401 - Defines the events of every game and role.
from wolfmoot.model import protocol, replay
from wolfmoot.model.journal import Room
from wolfmoot.model.message import Line
from wolfmoot.rules.core.events import Event

SERVER_FRAME = protocol.Update | protocol.Answered

RAW_FIELDS: dict[tuple[type, str], object] = {
    (protocol.Update, "table"): protocol.TableView | None,
    (protocol.Update, "roles"): dict[str, protocol.RoleSheet] | None,
    (protocol.Update, "you"): protocol.You | None,
    (protocol.Update, "feed"): tuple[protocol.Item, ...],
    (replay.Replay, "roles"): dict[str, protocol.RoleSheet],
}
"""What each `Raw` field holds. It is encoded in advance, so its annotation does not say."""


class Declarations:
    """Translates types, and collects a declaration of each struct that they mention."""

    def __init__(self, *, sent_by_client: bool) -> None:
        self.structs: dict[type, str] = {}
        self._sent_by_client = sent_by_client

    def translate(self, annotation: object) -> str:
        return self._type(inspect.type_info(annotation))

    def _type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._type(info.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.UnionType():
                return " | ".join(map(self._type, info.types))
            case inspect.VarTupleType():
                return f"Array<{self._type(info.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self._type, info.item_types))}]"
            case inspect.DictType():
                return f"Record<{self._type(info.key_type)}, {self._type(info.value_type)}>"
            case inspect.StructType():
                return self._struct(info)
        return _scalar(info)

    def _struct(self, info: inspect.StructType) -> str:
        name = info.cls.__name__
        if info.cls is not Event and info.cls not in self.structs:
            fields = [self._field(info, field) for field in info.fields]
            if info.tag_field:
                fields.insert(0, f"{info.tag_field}: {json.dumps(info.tag)}")
            opening, closing = "[]" if info.array_like else "{}"
            body = "".join(f"  {field},\n" for field in fields)
            self.structs[info.cls] = f"export type {name} = {opening}\n{body}{closing};"
        return name

    def _field(self, struct: inspect.StructType, field: inspect.Field) -> str:
        """A client may leave out any default. The server does so only under `omit_defaults`."""
        omitted = self._sent_by_client or struct.cls.__struct_config__.omit_defaults
        mark = "?" if omitted and not field.required else ""
        held = RAW_FIELDS.get((struct.cls, field.name))
        kind = self.translate(held) if held else self._type(field.type)
        return f"{field.encode_name}{mark}: {kind}"


def _scalar(info: inspect.Type) -> str:
    match info:
        case inspect.StrType():
            return "string"
        case inspect.IntType() | inspect.FloatType():
            return "number"
        case inspect.BoolType():
            return "boolean"
        case inspect.NoneType():
            return "null"
    raise TypeError(f"{info} has no translation. If it is a Raw field, list it in RAW_FIELDS.")


def _event_kinds(base: type[Event]) -> Iterator[str]:
    for event in base.__subclasses__():
        yield json.dumps(event.__struct_config__.tag)
        yield from _event_kinds(event)


def declarations() -> str:
    """The whole file. Of an event it declares only the kind, which is all that the client reads."""
    server, client = Declarations(sent_by_client=False), Declarations(sent_by_client=True)
    server.translate(replay.Replay)
    aliases = {
        "Version": str(protocol.VERSION),
        "AllSeeing": str(replay.ALL_SEEING),
        "ServerFrame": server.translate(SERVER_FRAME),
        "Action": client.translate(protocol.Action),
        "Line": server.translate(Line),
        "Room": server.translate(Room),
        "Event": f"{{ kind: {' | '.join(sorted(set(_event_kinds(Event))))} }}",
    }
    lines = [
        "// Written by scripts/protocol_types.py. Change the Python structs, not this file.",
        *(f"export type {name} = {kind};" for name, kind in aliases.items()),
        *server.structs.values(),
        *client.structs.values(),
    ]
    return "\n\n".join(lines) + "\n"


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(declarations(), encoding="utf-8")
