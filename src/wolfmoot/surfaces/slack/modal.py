"""Shows a form as a modal, and reads what was filled in."""

import json

from wolfmoot.model.message import Field, Form
from wolfmoot.surfaces.slack.emoji_names import with_emoji
from wolfmoot.surfaces.slack.layout import Json, option, plain_text
from wolfmoot.surfaces.slack.origin import Origin

_LONGEST_TITLE = 24
_LONGEST_LABEL = 2_000
_LONGEST_INPUT = 3_000
_INPUT = "value"


def modal(form: Form, origin: Origin) -> Json:
    # A submission does not say where its modal was opened, so the modal carries that along.
    carried = [form.action, origin.conversation, origin.private, origin.response_url]
    carried += [origin.pressed, origin.ephemeral]
    return {
        "type": "modal",
        "title": plain_text(form.title, _LONGEST_TITLE),
        "submit": plain_text(form.submit, _LONGEST_TITLE),
        "private_metadata": json.dumps(carried),
        "blocks": [
            {
                "type": "input",
                "block_id": field.name,
                "label": plain_text(field.label, _LONGEST_LABEL),
                "element": {**_input(field), "action_id": _INPUT},
            }
            for field in form.fields
        ],
    }


def submitted(view: Json, event: str, account: str, handle: str) -> tuple[Origin, str, Json]:
    """Where the form was opened, its action, and its values."""
    action, conversation, private, response_url, *pressed = json.loads(view["private_metadata"])
    values = {name: _value(block[_INPUT]) for name, block in view["state"]["values"].items()}
    origin = Origin(event, account, handle, conversation, private, response_url, "", "", *pressed)
    return origin, action, values


def _input(field: Field) -> Json:
    if not field.options:
        text = {"type": "plain_text_input", "max_length": min(field.longest, _LONGEST_INPUT)}
        return {**text, "initial_value": field.value} if field.value else text
    options = {value: option(value, label) for value, label in field.options}
    select = {"type": "static_select", "options": list(options.values())}
    return {**select, "initial_option": options[field.value]} if field.value in options else select


def _value(state: Json) -> str:
    chosen = state.get("selected_option")
    return str(chosen["value"]) if chosen else with_emoji(state.get("value") or "")
