"""Words for what keeps the bot from posting somewhere, and for how to mend it."""

import discord

from wolfmoot.host import Host
from wolfmoot.host.surface import SendFailed, Unreachable
from wolfmoot.model.message import Message, Span, plain
from wolfmoot.model.request import Request
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord import permissions
from wolfmoot.surfaces.discord.errors import ThreadLocked
from wolfmoot.surfaces.discord.setup import invite_link


async def foreseen(
    host: Host, request: Request, interaction: discord.Interaction
) -> Message | None:
    """An obstacle that the interaction itself shows, if there is one."""
    if not (request.channel and interaction.guild_id):
        return None
    if interaction.client.get_guild(interaction.guild_id) is None:
        notice = await host.say(request, "discord-not-joined")
        (label,) = (await host.say(request, "discord-not-joined.link")).lines
        link = Span(plain(label), "link", ref=invite_link(str(interaction.application_id)))
        return replace(notice, lines=(*notice.lines, (link,)))
    lacking = permissions.missing(interaction.app_permissions, interaction.channel)
    return await permissions.explain(host, request, lacking) if lacking else None


async def met(host: Host, request: Request, channel: object, failure: SendFailed) -> Message:
    """The obstacle at which a post has failed. Only a post shows whether a thread will take one."""
    thread = channel if isinstance(channel, discord.Thread) else None
    key = "discord-cannot-post"
    if isinstance(failure, ThreadLocked) or (thread and thread.locked):
        key = "discord-locked-thread"
    elif isinstance(failure, Unreachable) and thread and thread.is_private():
        key = "discord-private-thread"
    return await host.say(request, key)
