"""The slash command: built from the host's commands, and read back into their text."""

import re
from collections.abc import Mapping
from typing import Any

import discord
from discord import AppCommandOptionType as Kind

from wolfmoot.host import Host
from wolfmoot.model.command import CommandInfo, Option
from wolfmoot.surfaces.discord.markup import clip, units

Json = Mapping[str, Any]

_DEFAULT_LANGUAGE = "en"
_KINDS = {"text": Kind.string, "number": Kind.integer, "person": Kind.user}
_SERVER, _BOT_DM = 0, 1


def definition(host: Host) -> Json:
    names = {code: host.words(code, "discord-command") for code in host.languages}
    about = {code: host.words(code, "discord-command.about") for code in host.languages}
    return {
        **_labels(names[_DEFAULT_LANGUAGE], names, about),
        "type": discord.AppCommandType.chat_input.value,
        "contexts": [_SERVER, _BOT_DM],
        "integration_types": [_SERVER],
        "options": [_subcommand(command) for command in host.commands()],
    }


def _subcommand(command: CommandInfo) -> Json:
    return {
        **_labels(command.name, command.names, command.descriptions),
        "type": Kind.subcommand.value,
        "options": [_option(option) for option in command.options],
    }


def _option(option: Option) -> Json:
    return {
        **_labels(option.name, option.names, option.descriptions),
        "type": _KINDS[option.kind].value,
        "required": option.required,
    } | ({"autocomplete": True} if option.completes and option.kind != "person" else {})


def _labels(name: str, names: Mapping[str, str], descriptions: Mapping[str, str]) -> Json:
    """A name and description in each language. But for English, our codes are Discord's locales."""
    return {
        "name": name,
        "name_localizations": {
            code: re.sub(r"[^\w-]+", "-", text.lower())[:32]
            for code, text in names.items()
            if code != _DEFAULT_LANGUAGE
        },
        "description": clip(descriptions[_DEFAULT_LANGUAGE], 100),
        "description_localizations": {
            code: clip(text, 100)
            for code, text in descriptions.items()
            if code != _DEFAULT_LANGUAGE
        },
    }


def text_of(host: Host, data: Json) -> str:
    """A slash command as text, with its options in the host's order and not as filled in."""
    chosen = data["options"][0]
    given = {
        option["name"]: f"<@{option['value']}>"
        if option["type"] == Kind.user.value
        else str(option["value"])
        for option in chosen.get("options", ())
    }
    order = [o.name for c in host.commands() if c.name == chosen["name"] for o in c.options]
    return " ".join([chosen["name"], *(given[name] for name in order if name in given)])


def suggestions(host: Host, data: Json, locale: str) -> list[discord.app_commands.Choice[Any]]:
    chosen = data["options"][0]
    focused = next(option for option in chosen["options"] if option.get("focused"))
    kind = int if focused["type"] == Kind.integer.value else str
    others = (str(option["value"]) for option in chosen["options"] if option is not focused)
    command = " ".join((chosen["name"], *others))
    found = host.complete(command, focused["name"], str(focused["value"]), locale)
    return [
        discord.app_commands.Choice(name=clip(label, 100), value=kind(value))
        for label, value in found
        if units(value) <= 100
    ][:25]
