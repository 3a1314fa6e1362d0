"""Discord's limits on what a bot sends. Each function yields what is wrong with a body."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

_MESSAGE_FIELDS = {
    *("content", "embeds", "components", "allowed_mentions", "attachments", "flags", "tts"),
    *("nonce", "enforce_nonce", "message_reference"),
}
_COMPONENTS_V2 = 1 << 15


def _units(text):
    return len((text or "").encode("utf-16-le", "surrogatepass")) // 2


def _length(what, text, most, least=0):
    if _units(text) > most or len((text or "").strip()) < least:
        yield f"{what} has {_units(text)} characters, not {least} to {most}"


def _count(what, items, most, least=0):
    if not least <= len(items) <= most:
        yield f"{len(items)} {what}, not {least} to {most}"


def _unique(what, items):
    if len(set(items)) < len(items):
        yield f"a repeated {what}"


def in_message(body):
    if unknown := set(body) - _MESSAGE_FIELDS:
        yield f"unknown fields {sorted(unknown)}"
    content, embeds, rows = (body.get(key) or "" for key in ("content", "embeds", "components"))
    if not (content.strip() or embeds or rows):
        yield "an empty message"
    if (body.get("flags") or 0) & _COMPONENTS_V2 and (content or embeds):
        yield "content or embeds beside Components V2"
    yield from _length("content", content, 2000)
    yield from _length("nonce", body.get("nonce"), 25)
    yield from _in_mentions(body.get("allowed_mentions"))
    yield from _in_embeds(embeds)
    yield from _in_rows(rows)


def _in_mentions(allowed):
    """Discord would take these, and ping whomever the text names."""
    if not allowed or allowed.get("parse") != []:
        yield 'no allowed_mentions with "parse": []'
    else:
        yield from _count("allowed users", allowed.get("users", ()), 100)


def _in_embeds(embeds):
    yield from _count("embeds", embeds, 10)
    total = ""
    for embed in embeds:
        fields = embed.get("fields", ())
        texts = [
            ("title", embed.get("title"), 256),
            ("description", embed.get("description"), 4096),
            ("footer", embed.get("footer", {}).get("text"), 2048),
            ("author", embed.get("author", {}).get("name"), 256),
            *(("field name", field["name"], 256) for field in fields),
            *(("field value", field["value"], 1024) for field in fields),
        ]
        if not any((text or "").strip() for _, text, _ in texts):
            yield "an empty embed"
        yield from _count("fields", fields, 25)
        for what, text, most in texts:
            yield from _length(what, text, most)
            total += text or ""
    yield from _length("all embeds together", total, 6000)


def _in_rows(rows):
    yield from _count("rows", rows, 5)
    parts = [part for row in rows for part in row["components"]]
    yield from _unique("custom_id", [part["custom_id"] for part in parts])
    for row in rows:
        has_select = any(part["type"] == 3 for part in row["components"])
        yield from _count("components in a row", row["components"], 1 if has_select else 5, 1)
    for part in parts:
        yield from _in_component(part)


def _in_component(part):
    yield from _length("custom_id", part["custom_id"], 100, 1)
    if part["type"] == 2:
        yield from _length("button label", part.get("label"), 80, 1)
    elif part["type"] == 3:
        yield from _length("placeholder", part.get("placeholder"), 150)
        yield from _count("options", part["options"], 25, 1)
        yield from _unique("option value", [option["value"] for option in part["options"]])
        for option in part["options"]:
            yield from _length("option label", option["label"], 100, 1)
            yield from _length("option value", option["value"], 100, 1)
            yield from _length("option description", option.get("description"), 100)
    else:
        yield from _length("input", part.get("value"), min(part.get("max_length", 4000), 4000))


def in_modal(modal):
    yield from _length("modal title", modal["title"], 45, 1)
    yield from _length("custom_id", modal["custom_id"], 100, 1)
    labels = modal["components"]
    yield from _count("modal components", labels, 5, 1)
    yield from _unique("custom_id", [label["component"]["custom_id"] for label in labels])
    for label in labels:
        yield from _length("modal label", label["label"], 45, 1)
        yield from _in_component(label["component"])


def in_choices(choices):
    yield from _count("choices", choices, 25)
    for choice in choices:
        yield from _length("choice name", choice["name"], 100, 1)
        yield from _length("choice value", str(choice["value"]), 100)


def in_commands(commands):
    yield from _count("commands", commands, 100)
    yield from _in_siblings(commands)
    for command in commands:
        if _size(command) > 8000:
            yield f"command {command['name']} has over 8000 characters"


def _wordings(node, key):
    return [node[key], *(node.get(f"{key}_localizations") or {}).values()]


def _size(node):
    own = sum(max(map(_units, _wordings(node, key))) for key in ("name", "description"))
    return own + sum(map(_size, node.get("options") or ()))


def _in_siblings(nodes):
    yield from _unique("name", [node["name"] for node in nodes])
    yield from _unique("name", [name for node in nodes for name in set(_wordings(node, "name"))])
    required = [node.get("required", False) for node in nodes]
    if required != sorted(required, reverse=True):
        yield "a required option after an optional one"
    for node in nodes:
        for name in _wordings(node, "name"):
            if not re.fullmatch(r"[\w'-]{1,32}", name) or name != name.lower():
                yield f"illegal name {name!r}"
        for description in _wordings(node, "description"):
            yield from _length("description", description, 100, 1)
        yield from _count("options", node.get("options") or (), 25)
        if node.get("type") == 2 and {one["type"] for one in node.get("options") or ()} != {1}:
            yield f"group {node['name']} holds no subcommands, or something else"
        yield from _in_siblings(node.get("options") or ())


def openapi_path():
    path = os.environ.get("DISCORD_OPENAPI")
    if not path and os.environ.get("CI"):
        raise RuntimeError("In CI, DISCORD_OPENAPI must name a copy of Discord's openapi.json.")
    return path


def against_openapi(path, method, template, body):
    """`template` is a route as the file writes it, such as /channels/{channel_id}/messages."""
    if method.lower() not in _openapi(path)["paths"].get(template, ()):
        yield f"OpenAPI has no {method} {template}"
    elif body is not None:
        for piece in _pieces(template, body):
            yield from _errors(path, method, template, json.dumps(piece))


def _pieces(template, body):
    """A message's fields are independent in the schema. Apart, most repeat and are checked once."""
    if "/messages" not in template:
        return [body]
    rows = [{"components": [row]} for row in body.get("components") or ()]
    return [
        {name: value} for name, value in body.items() if name != "components" or not rows
    ] + rows


@cache
def _errors(path, method, template, text):
    error = best_match(_schema(path, method, template)(json.loads(text)))
    return [f"OpenAPI, at {error.json_path}: {error.message[:200]}"] if error else []


@cache
def _openapi(path):
    spec = json.loads(Path(path).read_text(encoding="utf-8"))
    # Discord takes ids as numbers too, and discord.py sends some that way.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _schema(path, method, template):
    spec = _openapi(path)
    content = spec["paths"][template][method.lower()]["requestBody"]["content"]
    schema = content["application/json"]["schema"] | {"components": spec["components"]}
    return Draft202012Validator(schema).iter_errors
