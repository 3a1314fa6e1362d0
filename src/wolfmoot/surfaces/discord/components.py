"""Buttons, selects and modals. Each carries its action, so nothing is kept between clicks."""

from collections.abc import Mapping, Sequence
from typing import Any

import discord
from discord import ui

from wolfmoot.model.message import Button, Field, Form, Menu, Message
from wolfmoot.surfaces.discord.markup import clip

_ROWS = 5
_PER_ROW = 5
_LONGEST_INPUT = 4_000
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}


def view_of(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    rows = _rows(message.buttons, _ROWS - len(message.menus))
    for row, buttons in enumerate(rows):
        for button in buttons:
            label, style = clip(button.label, 80), _STYLES[button.style]
            view.add_item(ui.Button(label=label, style=style, custom_id=button.action, row=row))
    for row, menu in enumerate(message.menus, len(rows)):
        view.add_item(_select(menu, row))
    # discord.py keeps nothing of a stopped view, and leaves its clicks to on_interaction.
    view.stop()
    return view


def _rows(groups: Sequence[Sequence[Button]], room: int) -> list[Sequence[Button]]:
    """Each group starts a row while there is room for that. Else the last groups share rows."""
    rows: list[Sequence[Button]] = []
    for apart in range(len(groups), -1, -1):
        together = [button for group in groups[apart:] for button in group]
        rows = [
            group[start : start + _PER_ROW]
            for group in (*groups[:apart], together)
            for start in range(0, len(group), _PER_ROW)
        ]
        if len(rows) <= room:
            break
    return rows


def _select(menu: Menu, row: int) -> ui.Select[ui.View]:
    return ui.Select(
        # Actions are ASCII, so this is no button's id.
        custom_id=f"☰{row}",
        placeholder=clip(menu.placeholder, 150),
        options=[
            discord.SelectOption(label=clip(option.label, 100), value=option.action)
            for option in menu.options
        ],
        row=row,
    )


def modal_of(form: Form) -> ui.Modal:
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


def pressed(data: Mapping[str, Any]) -> tuple[str, dict[str, str]]:
    """The action of a click, a choice or a submitted modal, and what was filled in."""
    if data.get("values"):
        return data["values"][0], {}
    inputs = [label["component"] for label in data.get("components", ())]
    return data["custom_id"], {
        one["custom_id"]: one.get("value") or next(iter(one.get("values", ())), "")
        for one in inputs
    }
