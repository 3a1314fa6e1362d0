"""Shows a form as a modal, and reads what was filled in."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import ui

from wolfmoot.model.message import Field, Form
from wolfmoot.surfaces.discord.markup import clip

_LONGEST_INPUT = 4_000


def modal_of(form: Form) -> ui.Modal:
    """The modal carries its action as its id, so nothing is kept until it is submitted."""
    modal = ui.Modal(title=clip(form.title, 45), custom_id=form.action, timeout=None)
    for field in form.fields:
        modal.add_item(ui.Label(text=clip(field.label, 45), component=_input(field)))
    modal.stop()
    return modal


def _input(field: Field) -> ui.Item[ui.Modal]:
    if field.options:
        options = [
            discord.SelectOption(label=clip(label, 100), value=value, default=value == field.value)
            for value, label in field.options
        ]
        return ui.Select(custom_id=field.name, options=options)
    longest = min(field.longest, _LONGEST_INPUT)
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.paragraph if longest > 100 else discord.TextStyle.short,
        default=clip(field.value, longest) or None,
        max_length=longest,
        required=False,
    )


def submitted(data: Mapping[str, Any]) -> dict[str, str]:
    """What was filled in, by field. It is empty for a click on a button."""
    inputs = [label["component"] for label in data.get("components", ())]
    return {
        one["custom_id"]: one.get("value") or next(iter(one.get("values", ())), "")
        for one in inputs
    }
