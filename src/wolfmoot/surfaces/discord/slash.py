"""The slash command: built from the host's commands, and read back into their text.

Discord allows a command 25 entries. So all but `_DIRECT` go in one group, as `/werewolf more NAME`,
which holds 25 of its own. Discord lists a group's commands among the others, each by its name.
"""

import re
from collections.abc import Mapping
from typing import Any

import discord
from discord import AppCommandOptionType as Kind

from wolfmoot.host import Host
from wolfmoot.model.command import CommandInfo, Option
from wolfmoot.model.message import Message, Span
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord.markup import clip, units

Json = Mapping[str, Any]

_DEFAULT_LANGUAGE = "en"
_KINDS = {"text": Kind.string, "number": Kind.integer, "person": Kind.user}
_SERVER, _BOT_DM = 0, 1
_GROUP = "discord-more"
# These were released as plain subcommands, so they stay that.
_DIRECT = {
    *("new", "join", "leave", "addbot", "removebot", "kick", "deck", "set", "lang", "start"),
    *("me", "tell", "next", "callvote", "pause", "resume", "cancel"),
    *("stats", "rank", "nick", "forget", "help", "role"),
}


def definition(host: Host) -> Json:
    commands = host.commands()
    options = [_subcommand(command) for command in commands if command.name in _DIRECT]
    if more := [_subcommand(command) for command in commands if command.name not in _DIRECT]:
        group = {"type": Kind.subcommand_group.value, "options": more}
        options.append({**_entry(host, _GROUP), **group})
    return {
        **_entry(host, "discord-command"),
        "type": discord.AppCommandType.chat_input.value,
        "contexts": [_SERVER, _BOT_DM],
        "integration_types": [_SERVER],
        "options": options,
    }


def _entry(host: Host, key: str) -> Json:
    names = {code: host.words(code, key) for code in host.languages}
    about = {code: host.words(code, f"{key}.about") for code in host.languages}
    return _labels(names[_DEFAULT_LANGUAGE], names, about)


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
    chosen = _chosen(data)
    given = {
        option["name"]: f"<@{option['value']}>"
        if option["type"] == Kind.user.value
        else str(option["value"])
        for option in chosen.get("options", ())
    }
    order = [o.name for c in host.commands() if c.name == chosen["name"] for o in c.options]
    return " ".join([chosen["name"], *(given[name] for name in order if name in given)])


def suggestions(host: Host, data: Json, locale: str) -> list[discord.app_commands.Choice[Any]]:
    chosen = _chosen(data)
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


def _chosen(data: Json) -> Json:
    """The subcommand that was used, whether or not it came in a group."""
    chosen: Json = data["options"][0]
    return _chosen(chosen) if chosen.get("type") == Kind.subcommand_group.value else chosen


def respelled(host: Host, message: Message) -> Message:
    """The message with each slash command that it names written as it is typed on Discord."""
    if not any(_names_command(span) for line in message.lines for span in line):
        return message
    groups = {
        name: host.words(code, _GROUP)
        for command in host.commands()
        if command.name not in _DIRECT
        for code, name in command.names.items()
    }

    def respell(span: Span) -> Span:
        root, _, rest = span.text.partition(" ")
        group = _names_command(span) and groups.get(rest.partition(" ")[0])
        return replace(span, text=f"{root} {group} {rest}") if group else span

    return replace(message, lines=tuple(tuple(map(respell, line)) for line in message.lines))


def _names_command(span: Span) -> bool:
    return span.kind == "code" and span.text.startswith("/")
