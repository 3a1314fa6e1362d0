"""Posts, edits and deletes messages, and turns every failure into one that the outbox knows."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

import discord
from cachetools import LRUCache

from wolfmoot.host.paging import edit_pages
from wolfmoot.host.surface import ChannelGone, MessageGone, TryLater, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.message import Message
from wolfmoot.surfaces.discord.connection import DiscordConnection
from wolfmoot.surfaces.discord.errors import (
    CALL_ERRORS,
    NO_ACCESS,
    THREAD_ARCHIVED,
    UNKNOWN_MESSAGE,
    cause_of,
    code_of,
    failure_of,
)
from wolfmoot.surfaces.discord.layout import Part, parts_of

_REMEMBERED_DMS = 20_000


class Posts:
    """Sends a message as one post for each part. Its ref is their ids, joined by commas."""

    def __init__(self, connection: DiscordConnection) -> None:
        self._connection = connection
        self._dms: LRUCache[str, int] = LRUCache(_REMEMBERED_DMS)

    async def send(self, to: Address, message: Message, nonce: str) -> str:
        return await self.post(to, _parts(to, message), nonce)

    async def post(self, to: Address, parts: Sequence[Part], nonce: str) -> str:
        async with self._reaching(to) as channel:
            ids = [await _post(channel, part, f"{nonce}/{n}") for n, part in enumerate(parts)]
        return ",".join(map(str, ids))

    async def edit(self, to: Address, ref: str, message: Message) -> None:
        async def edit(id: str, part: Part) -> None:
            async with self._reaching(to, editing=True) as channel:
                await channel.get_partial_message(int(id)).edit(**part.to_edit())

        async def post(part: Part) -> None:
            await self.post(to, [part], f"{ref}/{part.embed.description if part.embed else ''}")

        await edit_pages(
            ref.split(","),
            _parts(to, message),
            has_buttons=bool(message.buttons or message.menus),
            edit=edit,
            post=post,
            delete=partial(self.delete, to),
        )

    async def delete(self, to: Address, ref: str) -> None:
        async with self._reaching(to, editing=True) as channel:
            for one in ref.split(","):
                await _delete(channel, int(one))

    @asynccontextmanager
    async def _reaching(
        self, to: Address, *, editing: bool = False
    ) -> AsyncIterator[discord.PartialMessageable]:
        try:
            channel_id = int(to.channel) if to.channel else await self._dm(to.accounts[0])
            yield self._connection.client.get_partial_messageable(channel_id)
        except CALL_ERRORS as error:
            failure = failure_of(error)
            if editing and code_of(error) == THREAD_ARCHIVED:
                # An archived thread takes no edit, but a new message opens it again.
                failure = MessageGone(cause_of(error))
            elif to.channel and code_of(error) == NO_ACCESS and self._removed_from(to.space):
                failure = ChannelGone("removed from the server")
            elif not to.channel and isinstance(failure, ChannelGone):
                known = self._dms.pop(to.accounts[0], None)
                failure = (TryLater if known else Unreachable)(cause_of(error))
            raise failure from None

    async def _dm(self, account: str) -> int:
        """The id of an account's DM channel.

        It is cached, since discord.py remembers only 128 and Discord limits the opening of DMs.
        """
        if account not in self._dms:
            opened = await self._connection.client.create_dm(discord.Object(account))
            self._dms[account] = opened.id
        return self._dms[account]

    def _removed_from(self, space: str) -> bool:
        """Whether the bot is no longer in a server.

        It goes by the list of servers, since no event tells of a removal while Wolfmoot was down.
        """
        return self._connection.online and self._connection.client.get_guild(int(space)) is None


def _parts(to: Address, message: Message) -> list[Part]:
    return parts_of(message, "channel" if to.channel else "dm")


async def _post(channel: discord.PartialMessageable, part: Part, key: str) -> int:
    try:
        return (await channel.send(nonce=_nonce(channel, key), **part.to_post())).id
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
    # An earlier try arrived and has been deleted since, which spends its nonce.
    return (await channel.send(nonce=_nonce(channel, f"{key}/anew"), **part.to_post())).id


async def _delete(channel: discord.PartialMessageable, id: int) -> None:
    try:
        await channel.get_partial_message(id).delete()
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise


def _nonce(channel: discord.PartialMessageable, key: str) -> str:
    """Hash the key with its channel.

    Discord matches a nonce across all channels, and takes at most 25 characters.
    """
    return hashlib.sha256(f"{channel.id}/{key}".encode()).hexdigest()[:25]
