"""Sends the host's reply to whoever asked: to an interaction, or to a typed message."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import aiohttp
import discord
from cachetools import LRUCache
from discord import InteractionType

from wolfmoot.host import Host
from wolfmoot.host.backoff import backoff
from wolfmoot.host.surface import TryLater, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.message import Message
from wolfmoot.model.request import Reply, Request
from wolfmoot.surfaces.discord import permissions
from wolfmoot.surfaces.discord.errors import ALREADY_ACKNOWLEDGED, code_of
from wolfmoot.surfaces.discord.layout import Destination, Part, bare, parts_of
from wolfmoot.surfaces.discord.modal import modal_of
from wolfmoot.surfaces.discord.origin import SURFACE
from wolfmoot.surfaces.discord.posts import Posts
from wolfmoot.surfaces.discord.slash import respelled

PATIENCE = 1.5
"""Seconds to wait for the host. The rest of Discord's 3 is for the way here and back."""
_TRIES = 3
_MOST_REMEMBERED = 2_000
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 2.0


class Replies:
    def __init__(self, host: Host, posts: Posts) -> None:
        self._host = host
        self._posts = posts
        self._sent_by_dm: LRUCache[str, None] = LRUCache(_MOST_REMEMBERED)
        """The ids of replies, to tell them from a game's own messages in a DM."""

    async def respond(
        self, interaction: discord.Interaction, request: Request, asking: asyncio.Task[Reply]
    ) -> None:
        """Answer an interaction for its sender alone, deferring if the host is slow to reply."""
        in_time, _ = await asyncio.wait([asking], timeout=PATIENCE)
        on_reply = self._pressed_a_reply(interaction.message)
        if not in_time:
            # After a "thinking" notice, the message that was pressed would be out of reach.
            defer = interaction.response.defer
            await _acknowledge(partial(defer, ephemeral=True, thinking=not on_reply))
        reply = await asking
        # Only a first answer can open a modal, and never the answer to another.
        may_open = in_time and interaction.type is not InteractionType.modal_submit
        messages = reply.messages
        if reply.form and not may_open:
            messages += (await self._host.say(request, "discord-try-again"),)
        parts = self._parts(messages, "ephemeral")
        if reply.form and may_open:
            await _acknowledge(partial(interaction.response.send_modal, modal_of(reply.form)))
        elif reply.replaces and on_reply:
            parts = await (_replace if in_time else _edit_original)(interaction, parts)
        elif in_time:
            parts = await _respond(interaction, parts)
        elif not on_reply:
            parts = await _edit_original(interaction, parts)
        for part in parts:
            await interaction.followup.send(ephemeral=True, **part.to_post())

    def _pressed_a_reply(self, pressed: discord.Message | None) -> bool:
        return bool(pressed and (pressed.flags.ephemeral or str(pressed.id) in self._sent_by_dm))

    async def send(self, request: Request, reply: Reply) -> None:
        """Answer a typed message in its channel, or by DM if the reply is personal."""
        if not reply.messages:
            return
        if request.channel is None or reply.personal:
            await self._send_privately(request, reply)
        else:
            await self._post(_in_channel(request), self._parts(reply.messages, "channel"), request)

    async def _send_privately(self, request: Request, reply: Reply) -> None:
        try:
            ref = await self._post(_in_dm(request), self._parts(reply.messages, "dm"), request)
            self._sent_by_dm.update(dict.fromkeys(ref.split(",")))
        except Unreachable:
            if request.channel is None:
                raise
            hint = await self._host.say(request, "discord-dm-refused")
            await self._post(_in_channel(request), [bare(hint)], request)
        else:
            if reply.sign:
                await self._post(_in_channel(request), [bare(reply.sign)], request)

    async def explain(self, request: Request, lacking: list[str]) -> None:
        """Name the permissions that the bot lacks, by DM if it cannot post in the channel."""
        notice = await permissions.explain(self._host, request, lacking)
        to = _in_channel(request) if lacking == ["embed_links"] else _in_dm(request)
        await self._post(to, [bare(notice)], request)

    async def follow_up(self, interaction: discord.Interaction, notice: Message) -> None:
        """Add to the answer that an interaction has had."""
        for part in self._parts([notice], "ephemeral"):
            await interaction.followup.send(ephemeral=True, **part.to_post())

    async def tell_by_dm(self, request: Request, notice: Message) -> None:
        await self._posts.post(_in_dm(request), [bare(notice)], f"notice/{request.id}")

    def _parts(self, messages: Sequence[Message], destination: Destination) -> list[Part]:
        shown = (respelled(self._host, message) for message in messages)
        return [part for message in shown for part in parts_of(message, destination)]

    async def _post(self, to: Address, parts: Sequence[Part], request: Request) -> str:
        """Post with a few retries, since replies do not pass through the outbox."""
        post = partial(self._posts.post, to, parts, f"answer/{request.id}")
        for tries in range(1, _TRIES):
            try:
                return await post()
            except TryLater as failure:
                pause = backoff(tries, _FIRST_PAUSE, _LONGEST_PAUSE) * self._host.time_scale
                await asyncio.sleep(failure.after or pause)
        return await post()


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


async def _replace(interaction: discord.Interaction, parts: list[Part]) -> list[Part]:
    """Give a first answer that replaces or removes the pressed message. Returns the rest."""
    if parts:
        await _acknowledge(partial(interaction.response.edit_message, **parts[0].to_edit()))
    else:
        await _acknowledge(interaction.response.defer)
        await interaction.delete_original_response()
    return parts[1:]


async def _edit_original(interaction: discord.Interaction, parts: list[Part]) -> list[Part]:
    """Replace or remove a deferred answer's "thinking" notice, or with none the pressed message.

    Returns the parts that must follow.
    """
    if parts:
        await interaction.edit_original_response(**parts[0].to_edit())
    else:
        await interaction.delete_original_response()
    return parts[1:]


async def _acknowledge(respond: Callable[[], Awaitable[object]]) -> None:
    """Send a first answer, twice if the connection drops. Discord refuses a real duplicate."""
    try:
        try:
            await respond()
        except aiohttp.ClientConnectionError:
            await respond()
    except discord.HTTPException as error:
        if code_of(error) != ALREADY_ACKNOWLEDGED:
            raise


def _in_channel(request: Request) -> Address:
    return Address(SURFACE, request.person.space, request.channel.id if request.channel else "")


def _in_dm(request: Request) -> Address:
    return Address(SURFACE, request.person.space, accounts=(request.person.account,))
