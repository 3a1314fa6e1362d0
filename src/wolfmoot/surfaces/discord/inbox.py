"""Hands the host what happens in Discord: commands, clicks, typed messages and deletions."""

import asyncio

import discord
import structlog
from cachetools import LRUCache
from discord import InteractionType

from wolfmoot.host import Host
from wolfmoot.host.commands.syntax import korean_form
from wolfmoot.host.surface import SendFailed
from wolfmoot.host.tasks import Tasks
from wolfmoot.model.request import Reply, Request
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord import permissions, slash
from wolfmoot.surfaces.discord.errors import CALL_ERRORS, cause_of
from wolfmoot.surfaces.discord.inbound import (
    after_mention,
    interaction_locale,
    is_typed,
    message_locale,
    pressed,
)
from wolfmoot.surfaces.discord.origin import SURFACE, channel_of, request_of
from wolfmoot.surfaces.discord.replies import Replies

log = structlog.get_logger()

_MOST_SEEN = 500
_DRAIN = 1.0


class Inbox:
    def __init__(self, host: Host, replies: Replies) -> None:
        self._host = host
        self._replies = replies
        self._tasks = Tasks()
        self._seen: LRUCache[int, None] = LRUCache(_MOST_SEEN)
        self._closed = False

    def subscribe(self, client: discord.Client) -> None:
        """Handle this client's events. Each login has a new client."""

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if not self._closed:
                self._tasks.spawn(self._interaction(interaction))

        @client.event
        async def on_message(message: discord.Message) -> None:
            if not self._closed:
                self._tasks.spawn(self._message(message, client.user.id if client.user else 0))

        self._watch_removals(client)

    async def drain(self, seconds: float) -> None:
        """Wait, for so long at most, until all that has been received is answered."""
        await self._tasks.wait(seconds)

    async def close(self) -> None:
        """Give the events in hand a short time to finish, and ignore new ones.

        That way a click that Discord shows as failed has changed nothing.
        """
        self._closed = True
        await self.drain(_DRAIN)

    async def _interaction(self, interaction: discord.Interaction) -> None:
        # A repeat could otherwise use up the one answer, before the first has its reply.
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        try:
            if interaction.type is InteractionType.autocomplete:
                found = slash.suggestions(
                    self._host, interaction.data or {}, interaction_locale(interaction)
                )
                await interaction.response.autocomplete(found)
            else:
                await self._answer(interaction)
        except CALL_ERRORS as error:
            log.warning("Discord did not take an answer", cause=cause_of(error))
        except RuntimeError:
            if not interaction.client.is_closed():
                raise
            log.warning("Discord did not take an answer", cause="the connection was closed first")

    async def _answer(self, interaction: discord.Interaction) -> None:
        guild, channel = interaction.guild_id, interaction.channel_id
        where = channel_of(guild, channel) if guild and channel else None
        locale = interaction_locale(interaction)
        request = request_of(interaction.user, where, locale, interaction.id)
        asking = asyncio.create_task(self._ask(interaction, request))
        await self._replies.respond(interaction, request, asking)

    async def _ask(self, interaction: discord.Interaction, request: Request) -> Reply:
        data: slash.Json = interaction.data or {}
        granted = interaction.app_permissions
        lacking = permissions.missing(granted, interaction.channel) if request.channel else []
        notice = (await permissions.explain(self._host, request, lacking),) if lacking else ()
        if interaction.type is not InteractionType.application_command:
            # A click still counts: its game is under way, and only its messages must wait.
            reply = await self._host.press(request, *pressed(data))
            return replace(reply, messages=reply.messages + notice)
        if notice:
            return Reply(notice)
        return await self._host.command(request, slash.text_of(self._host, data))

    async def _message(self, message: discord.Message, me: int) -> None:
        """Handle a `!` command, a command after a mention of the bot, table talk or a DM."""
        if not is_typed(message):
            return
        text, addressed = after_mention(message, me)
        # A message from a server that is not cached yet must not pass for a DM.
        guild_id = message.guild.id if message.guild else getattr(message.channel, "guild_id", None)
        channel = channel_of(guild_id, message.channel.id) if guild_id else None
        is_command = addressed or korean_form(text)
        if channel and not (is_command or self._host.listens(channel)):
            return
        locale = message_locale(message, text, addressed)
        request = request_of(message.author, channel, locale, message.id)
        try:
            if is_command and (lacking := permissions.missing_for(message)):
                await self._replies.explain(request, lacking)
            else:
                at = message.created_at.timestamp()
                reply = await self._host.message(request, text, addressed, at)
                await self._replies.send(request, reply)
        except SendFailed as failure:
            log.warning("Discord did not take an answer", cause=str(failure))

    def _watch_removals(self, client: discord.Client) -> None:
        host = self._host

        @client.event
        async def on_raw_message_delete(event: discord.RawMessageDeleteEvent) -> None:
            await self._deleted(event.guild_id, event.channel_id, {event.message_id})

        @client.event
        async def on_raw_bulk_message_delete(event: discord.RawBulkMessageDeleteEvent) -> None:
            await self._deleted(event.guild_id, event.channel_id, event.message_ids)

        @client.event
        async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
            await host.channel_gone(channel_of(channel.guild.id, channel.id))

        @client.event
        async def on_raw_thread_delete(event: discord.RawThreadDeleteEvent) -> None:
            await host.channel_gone(channel_of(event.guild_id, event.thread_id))

        @client.event
        async def on_guild_remove(guild: discord.Guild) -> None:
            await host.space_gone(SURFACE, str(guild.id))

    async def _deleted(self, guild_id: int | None, channel_id: int, messages: set[int]) -> None:
        if guild_id:
            for message in messages:
                await self._host.message_deleted(channel_of(guild_id, channel_id), str(message))
