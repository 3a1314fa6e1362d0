"""The permissions that a table needs, and the words for those that are missing."""

import discord

from wolfmoot.host import Host
from wolfmoot.model.message import Message
from wolfmoot.model.request import Request

_IN_CHANNEL = ("view_channel", "send_messages", "embed_links")
_IN_THREAD = ("view_channel", "send_messages_in_threads", "embed_links")

INVITED = discord.Permissions(**dict.fromkeys(_IN_CHANNEL + _IN_THREAD, True))
_TO_MUTE = ("mute_members", "view_channel", "connect")
WITH_VOICE = INVITED | discord.Permissions(**dict.fromkeys(_TO_MUTE, True))


def missing(granted: discord.Permissions, channel: object) -> list[str]:
    if granted.administrator:
        return []
    needed = _IN_THREAD if isinstance(channel, discord.Thread) else _IN_CHANNEL
    return [name for name in needed if not getattr(granted, name)]


def missing_for(message: discord.Message) -> list[str]:
    """What the bot lacks in a message's channel. If the cache cannot tell, none: a send will."""
    channel, guild = message.channel, message.guild
    if guild is None or guild.me is None or isinstance(channel, discord.PartialMessageable):
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return missing(channel.permissions_for(guild.me), channel)


def missing_to_mute(channel: discord.abc.GuildChannel) -> tuple[str, ...]:
    """What the bot lacks to mute in a channel. If the cache cannot tell, none: a call will."""
    if channel.guild.me is None:
        return ()
    granted = channel.permissions_for(channel.guild.me)
    return tuple(name.replace("_", "-") for name in _TO_MUTE if not getattr(granted, name))


async def explain(host: Host, request: Request, lacking: list[str]) -> Message:
    """A sentence, then a line for each permission under the name that Discord shows."""
    heading = await host.say(request, "discord-needs")
    names = [await host.say(request, f"discord-needs.{n.replace('_', '-')}") for n in lacking]
    lines = tuple(line for message in (heading, *names) for line in message.lines)
    return Message(lines, preview=heading.preview)
