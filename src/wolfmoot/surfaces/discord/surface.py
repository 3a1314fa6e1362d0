"""The Discord surface: joins the connection, the handlers and the courier to the host."""

import discord

from wolfmoot.host import Host
from wolfmoot.host.tasks import Tasks
from wolfmoot.model.address import Address
from wolfmoot.model.finding import Finding
from wolfmoot.model.message import Message
from wolfmoot.surfaces.discord.client import Client
from wolfmoot.surfaces.discord.connection import DiscordConnection
from wolfmoot.surfaces.discord.credentials import examine
from wolfmoot.surfaces.discord.inbox.interactions import Interactions
from wolfmoot.surfaces.discord.inbox.typed import TypedMessages
from wolfmoot.surfaces.discord.limits import Pace
from wolfmoot.surfaces.discord.people import SURFACE, channel_of
from wolfmoot.surfaces.discord.posts import Posts


class DiscordSurface:
    name = SURFACE
    # Moderators can read private threads, and among friends they are often playing.
    group_den = False
    greets = True
    # A prompt behind two other posts is out within two seconds. In a longer run of posts, the
    # library keeps to the limit that Discord's headers give.
    spacing = 0.8

    def __init__(
        self, host: Host, *, token: str, api_url: str | None = None, gateway_url: str | None = None
    ) -> None:
        self._host = host
        self._token = token
        self._urls = {"api_url": api_url, "gateway_url": gateway_url}
        self._pace = Pace(host.time_scale)
        self.connection = DiscordConnection(
            host, token, self._build_client, lambda: host.attach(self)
        )
        self._posts = Posts(self.connection)
        self._interactions = Interactions(host)
        self._typed = TypedMessages(host, self._posts)
        self._answering = Tasks()
        self._stopping = False

    async def start(self) -> None:
        """Raises `CannotStart` for a bad token. An outage is sat out in the background."""
        await self.connection.open()

    async def stop(self) -> None:
        """What arrives from now on is left alone, so a click shown as failed changed nothing."""
        self._stopping = True
        await self.drain(1.0)
        await self.connection.close()

    async def drain(self, seconds: float) -> None:
        """Wait, for so long at most, until all that has been heard is answered."""
        await self._answering.wait(seconds)

    async def check(self) -> list[Finding]:
        return await examine(Client(Pace(1), reads_talk=False, **self._urls), self._token)

    async def send(self, to: Address, message: Message, nonce: str) -> str:
        return await self._posts.send(to, message, nonce)

    async def edit(self, to: Address, ref: str, message: Message) -> None:
        await self._posts.edit(to, ref, message)

    def _build_client(self, reads_talk: bool) -> Client:
        client = Client(self._pace, reads_talk=reads_talk, **self._urls)

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            if not self._stopping:
                self._answering.spawn(self._interactions.route(interaction))

        @client.event
        async def on_message(message: discord.Message) -> None:
            if not self._stopping:
                self._answering.spawn(
                    self._typed.hear(message, client.user.id if client.user else 0)
                )

        self._watch_removals(client)
        return client

    def _watch_removals(self, client: Client) -> None:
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
