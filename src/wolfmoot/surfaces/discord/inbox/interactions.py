"""Slash commands, clicks and modals. Each is answered in time, and for its sender alone."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import discord
import structlog
from cachetools import LRUCache
from discord import InteractionType

from wolfmoot.host import Host
from wolfmoot.model.request import Reply, Request
from wolfmoot.structs import replace
from wolfmoot.surfaces.discord import permissions, slash
from wolfmoot.surfaces.discord.components import modal_of, pressed
from wolfmoot.surfaces.discord.errors import ALREADY_ACKNOWLEDGED, TROUBLE, cause_of, code_of
from wolfmoot.surfaces.discord.layout import Part, parts_of
from wolfmoot.surfaces.discord.people import channel_of, request_of

log = structlog.get_logger()

_MOST_SEEN = 500


class Interactions:
    PATIENCE = 1.5
    """Seconds to wait for the host. The rest of Discord's 3 is for the way here and back."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._seen: LRUCache[int, None] = LRUCache(_MOST_SEEN)

    async def route(self, interaction: discord.Interaction) -> None:
        # A repeat could otherwise use up the one answer, before the first has its reply.
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None
        try:
            if interaction.type is InteractionType.autocomplete:
                found = slash.suggestions(self._host, interaction.data or {}, _locale(interaction))
                await interaction.response.autocomplete(found)
            else:
                await self._answer(interaction)
        except TROUBLE as error:
            log.warning("Discord did not take an answer", cause=cause_of(error))
        except RuntimeError:
            if not interaction.client.is_closed():
                raise
            log.warning("Discord did not take an answer", cause="the connection was closed first")

    async def _answer(self, interaction: discord.Interaction) -> None:
        guild, channel = interaction.guild_id, interaction.channel_id
        where = channel_of(guild, channel) if guild and channel else None
        request = request_of(interaction.user, where, _locale(interaction), interaction.id)
        asking = asyncio.create_task(self._ask(interaction, request))
        in_time, _ = await asyncio.wait([asking], timeout=self.PATIENCE)
        if not in_time:
            await _acknowledge(partial(interaction.response.defer, ephemeral=True, thinking=True))
        reply = await asking
        # Only a first answer can open a modal, and never the answer to another.
        may_open = in_time and interaction.type is not InteractionType.modal_submit
        messages = reply.messages
        if reply.form and not may_open:
            messages += (await self._host.say(request, "discord-try-again"),)
        parts = [part for message in messages for part in parts_of(message, "ephemeral")]
        if reply.form and may_open:
            await _acknowledge(partial(interaction.response.send_modal, modal_of(reply.form)))
        else:
            parts = await (_respond if in_time else _end_loading)(interaction, parts)
        for part in parts:
            await interaction.followup.send(ephemeral=True, **part.to_post())

    async def _ask(self, interaction: discord.Interaction, request: Request) -> Reply:
        data: slash.Json = interaction.data or {}
        granted = interaction.app_permissions
        lacking = permissions.missing(granted, interaction.channel) if request.channel else []
        notice = (await permissions.explain(self._host, request, lacking),) if lacking else ()
        if interaction.type is not InteractionType.application_command:
            # A click still counts: its game is under way, and only the news of it must wait.
            reply = await self._host.press(request, *pressed(data))
            return replace(reply, messages=reply.messages + notice)
        if notice:
            return Reply(notice)
        return await self._host.command(request, slash.text_of(self._host, data))


async def _respond(interaction: discord.Interaction, parts: list[Part]) -> list[Part]:
    """Give the first answer. Returns the parts that must follow it."""
    response = interaction.response
    if parts:
        await _acknowledge(partial(response.send_message, ephemeral=True, **parts[0].to_post()))
    else:
        await _acknowledge(partial(response.defer, ephemeral=True))
        if interaction.type is InteractionType.application_command:
            await interaction.delete_original_response()
    return parts[1:]


async def _end_loading(interaction: discord.Interaction, parts: list[Part]) -> list[Part]:
    """Replace the "thinking" notice of a deferred answer. Returns the parts that must follow."""
    if parts:
        await interaction.edit_original_response(**parts[0].to_edit())
    else:
        await interaction.delete_original_response()
    return parts[1:]


async def _acknowledge(respond: Callable[[], Awaitable[object]]) -> None:
    """A first answer is safe to repeat: Discord says so if the earlier one arrived after all."""
    try:
        try:
            await respond()
        except aiohttp.ClientConnectionError:
            await respond()
    except discord.HTTPException as error:
        if code_of(error) != ALREADY_ACKNOWLEDGED:
            raise


def _locale(interaction: discord.Interaction) -> str:
    return str(interaction.locale.value)
