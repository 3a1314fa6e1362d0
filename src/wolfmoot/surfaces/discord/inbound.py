"""Reads what Discord's messages and interactions say: their text, action and locale."""

import re
from collections.abc import Mapping
from typing import Any

import discord

from wolfmoot.host.commands.syntax import korean_form
from wolfmoot.surfaces.discord.modal import submitted

_LEADING_MENTION = re.compile(r"\s*<@&?(\d+)>\s*")
_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
_SCRIPTS = (
    (discord.Locale.korean, re.compile("[\uac00-\ud7a3]")),
    (discord.Locale.taiwan_chinese, re.compile("[\u4e00-\u9fff]")),
)


def pressed(data: Mapping[str, Any]) -> tuple[str, dict[str, str]]:
    """The action of a click, a choice or a submitted modal, and what was filled in."""
    if data.get("values"):
        return data["values"][0], {}
    return data["custom_id"], submitted(data)


def is_typed(message: discord.Message) -> bool:
    """Whether it is text from a person, and not from a bot or from Discord itself."""
    return not message.author.bot and message.type in _SPOKEN and bool(message.content)


def after_mention(message: discord.Message, me: int) -> tuple[str, bool]:
    """The text less a leading mention of the bot, and whether there was one.

    A mention of the bot's role counts: it has the same name, and people often pick it by mistake.
    """
    text = message.content.replace("<@!", "<@")
    role = message.guild.self_role if message.guild else None
    mention = _LEADING_MENTION.match(text)
    if mention and int(mention[1]) in (me, role.id if role else me):
        return text[mention.end() :], True
    return text, False


def message_locale(message: discord.Message, text: str, addressed: bool) -> str:
    """Guess the writer's locale by the words, then by the server. A message carries none."""
    if korean_form("!" + text.removeprefix("!") if addressed else text):
        return discord.Locale.korean.value
    if message.guild:
        return str(message.guild.preferred_locale.value)
    return next((locale.value for locale, script in _SCRIPTS if script.search(text)), "")


def interaction_locale(interaction: discord.Interaction) -> str:
    return str(interaction.locale.value)
