"""Hands the host what happens in Discord: commands, clicks, typed messages and deletions."""

import asyncio
from typing import NamedTuple

import discord
import structlog
from cachetools import LRUCache
from discord import InteractionType

from wolfmoot.host import Host
from wolfmoot.host.commands.syntax import korean_form
from wolfmoot.host.surface import SendFailed, Unreachable
from wolfmoot.host.tasks import Tasks
from wolfmoot.model.request import Reply, Request, emoji_by_name
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord import obstacles, permissions, slash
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
_MOST_CHANNELS = 5_000
_DRAIN = 1.0


class _Asker(NamedTuple):
    request: Request
    event: discord.Interaction | discord.Message
    answering: asyncio.Task[None] | None = None
    """The task that gives an interaction its first answer, which any other must follow."""


class Inbox:
    def __init__(self, host: Host, replies: Replies) -> None:
        self._host = host
        self._replies = replies
        self._tasks = Tasks()
        self._seen: LRUCache[int, None] = LRUCache(_MOST_SEEN)
        self._waiting: LRUCache[str, _Asker] = LRUCache(_MOST_CHANNELS)
        """Who last asked for something in each channel, since the bot last posted there."""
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

    def posted(self, channel: str) -> None:
        self._waiting.pop(channel, None)

    def post_failed(self, channel: str, failure: SendFailed) -> None:
        """Tell whoever last asked for something in this channel why the bot cannot post there."""
        if asker := self._waiting.pop(channel, None):
            self._tasks.spawn(self._explain(asker, failure))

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
        asker = _Asker(request, interaction, asyncio.current_task())
        asking = asyncio.create_task(self._ask(interaction, asker))
        await self._replies.respond(interaction, request, asking)

    async def _ask(self, interaction: discord.Interaction, asker: _Asker) -> Reply:
        data: slash.Json = interaction.data or {}
        request = asker.request
        obstacle = await obstacles.foreseen(self._host, request, interaction)
        notice = (obstacle,) if obstacle else ()
        if request.channel and not notice:
            self._waiting[request.channel.id] = asker
        if interaction.type is not InteractionType.application_command:
            # A click still counts: its game is under way, and only its messages must wait.
            reply = await self._host.press(request, *pressed(data))
            return replace(reply, messages=reply.messages + notice)
        if notice:
            return Reply(notice)
        return await self._host.command(request, emoji_by_name(slash.text_of(self._host, data)))

    async def _explain(self, asker: _Asker, failure: SendFailed) -> None:
        request, event, answering = asker
        if answering:
            await asyncio.wait([answering])
        notice = await obstacles.met(self._host, request, event.channel, failure)
        try:
            if isinstance(event, discord.Interaction):
                await self._replies.follow_up(event, notice)
            else:
                await self._replies.tell_by_dm(request, notice)
        except (SendFailed, RuntimeError, *CALL_ERRORS) as error:
            log.warning("Discord did not take an answer", cause=cause_of(error))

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
                return
            if is_command and channel:
                self._waiting[channel.id] = _Asker(request, message)
            text = emoji_by_name(text) if is_command else text
            at = message.created_at.timestamp()
            await self._replies.send(
                request, await self._host.message(request, text, addressed, at)
            )
        except SendFailed as failure:
            log.warning("Discord did not take an answer", cause=str(failure))
            if is_command and channel and isinstance(failure, Unreachable):
                self.post_failed(channel.id, failure)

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
