"""Block Kit as Slack enforces it, and as a reader sees it."""

import html
import json
import re
from collections import Counter

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block

TOTAL = 11_000
"""The lowest size at which people have reported `msg_blocks_too_long`."""

_DATE = re.compile(r"<!date\^\d+\^[^|>]+\|([^>]*)>")


class Invalid(Exception):
    def __init__(self, why, code="invalid_blocks"):
        super().__init__(why)
        self.code = code


def check_message(text, blocks):
    if not text and not blocks:
        raise Invalid("no text and no blocks", "no_text")
    if len(text or "") > 4_000:
        raise Invalid("text over 4,000 characters", "msg_too_long")
    _check_blocks(blocks or [], most=50)
    if len(json.dumps(blocks, ensure_ascii=False, separators=(",", ":"))) > TOTAL:
        raise Invalid("blocks too long", "msg_blocks_too_long")


def check_view(view):
    _plain("modal title", view["title"], 24)
    _plain("submit label", view["submit"], 24)
    _within("private_metadata", view.get("private_metadata", ""), 3_000, least=0)
    _check_blocks(view["blocks"], most=100)


def _check_blocks(blocks, most):
    _within("blocks", blocks, most, least=0)
    _unique("block_id", blocks)
    for block in blocks:
        try:
            _BLOCKS[block["type"]](block)
            Block.parse(block).to_dict()
        except (KeyError, SlackObjectFormationError) as error:
            raise Invalid(f"malformed block: {error!r}") from error


def _within(what, value, most, least=1):
    if not least <= len(value) <= most:
        raise Invalid(f"{what}: {len(value)} is outside {least}-{most}")


def _unique(key, items):
    for value, count in Counter(item[key] for item in items if key in item).items():
        _within(key, value, 255)
        if count > 1:
            raise Invalid(f"duplicate {key}")


def _plain(what, text, most):
    if text["type"] != "plain_text":
        raise Invalid(f"{what} is not plain_text")
    _within(what, text["text"], most)


def _section(block):
    if "text" in block or not block.get("fields"):
        _within("section text", block["text"]["text"], 3_000)
    _within("fields", block.get("fields", []), 10, least=0)
    for field in block.get("fields", []):
        _within("field", field["text"], 2_000)


def _actions(block):
    _within("actions", block["elements"], 25)
    _unique("action_id", block["elements"])
    for element in block["elements"]:
        _control(element)


def _input(block):
    _plain("input label", block["label"], 2_000)
    _control(block["element"])


def _control(element):
    if element["type"] == "button":
        _plain("button label", element["text"], 75)
        _within("button value", element["value"], 2_000)
        if element.get("style", "primary") not in ("primary", "danger"):
            raise Invalid("unknown button style")
    elif element["type"] == "static_select":
        _select(element)
    elif element["type"] == "plain_text_input":
        _within("initial value", element.get("initial_value", ""), element["max_length"], least=0)
    else:
        raise Invalid(f"unknown element {element['type']}")
    for part, most in (("title", 100), ("text", 300), ("confirm", 30), ("deny", 30)):
        if "confirm" in element:
            _within(f"confirm {part}", element["confirm"][part]["text"], most)


def _select(element):
    options = element["options"]
    _within("options", options, 100)
    _unique("value", options)
    for option in options:
        _plain("option label", option["text"], 75)
        if "description" in option:
            _plain("option description", option["description"], 75)
        _within("option value", option["value"], 75)
    if "placeholder" in element:
        _plain("placeholder", element["placeholder"], 150)
    if element.get("initial_option", options[0]) not in options:
        raise Invalid("initial_option is not an option")


def _rich_text(block):
    _within("rich text", block["elements"], 1_000)
    for section in block["elements"]:
        _within("rich text section", section["elements"], 1_000)
        for element in section["elements"]:
            _within("rich text element", element[_RICH_PARTS[element["type"]]], TOTAL)


_RICH_PARTS = {
    "text": "text",
    "link": "url",
    "user": "user_id",
    "channel": "channel_id",
    "broadcast": "range",
}
_BLOCKS = {
    "section": _section,
    "header": lambda block: _plain("header", block["text"], 150),
    "actions": _actions,
    "context": lambda block: _within("context", block["elements"], 10),
    "divider": lambda block: None,
    "input": _input,
    "rich_text": _rich_text,
}


def walk(value):
    """Every object inside some blocks."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from walk(item)


def pings(text, blocks):
    """The accounts that a message notifies, and "channel", "here" or "everyone"."""
    found, marked_up = set(), [text]
    for part in walk(blocks):
        if part.get("type") in ("user", "broadcast"):
            found.add(part.get("user_id") or part["range"])
        elif part.get("type") == "mrkdwn":
            marked_up.append(part["text"])
            if not part.get("verbatim"):
                found.update(re.findall(r"@(channel|here|everyone)\b", part["text"]))
    for markup in marked_up:
        found.update(re.findall(r"<[@!](?!date\^)(\w+)", markup))
    return found


def words(blocks, name_of):
    """The text of a message without its controls. `name_of` names an account or a channel."""
    lines = []
    for block in blocks:
        if block["type"] == "rich_text":
            parts = (e for section in block["elements"] for e in section["elements"])
            lines.append("".join(_shown(part, name_of) for part in parts))
        elif block["type"] != "actions":
            texts = (p for p in walk(block) if p.get("type") in ("plain_text", "mrkdwn"))
            lines.extend(_shown(text, name_of) for text in texts)
    return "\n".join(lines)


def _shown(part, name_of):
    match part["type"]:
        case "user":
            return "@" + name_of(part["user_id"])
        case "channel":
            return "#" + name_of(part["channel_id"])
        case "broadcast":
            return "@" + part["range"]
        case "mrkdwn":
            return html.unescape(_DATE.sub(r"\1", part["text"]))
    return part["text"]
