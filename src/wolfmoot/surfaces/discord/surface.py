"""The Discord surface: joins the connection, the inbox and the posts to the host."""

from functools import partial

from wolfmoot.host import Host
from wolfmoot.host.surface import Rejected, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.finding import Finding
from wolfmoot.model.message import Message
from wolfmoot.model.proxy import Proxy
from wolfmoot.surfaces.discord.client import Client
from wolfmoot.surfaces.discord.connection import DiscordConnection
from wolfmoot.surfaces.discord.credentials import examine
from wolfmoot.surfaces.discord.inbox import Inbox
from wolfmoot.surfaces.discord.limits import RateLimits
from wolfmoot.surfaces.discord.origin import SURFACE
from wolfmoot.surfaces.discord.posts import Posts
from wolfmoot.surfaces.discord.replies import Replies
from wolfmoot.surfaces.discord.slash import respelled
from wolfmoot.surfaces.discord.voice import Voice


class DiscordSurface:
    name = SURFACE
    # Moderators can read private threads, and among friends they are often playing.
    group_den = False
    greets = True
    # A prompt behind two other posts is out within two seconds. In a longer run of posts, the
    # library keeps to the limit that Discord's headers give.
    spacing = 0.8

    def __init__(
        self,
        host: Host,
        *,
        token: str,
        api_url: str | None = None,
        gateway_url: str | None = None,
        proxy: Proxy | None = None,
    ) -> None:
        self._host = host
        self._token = token
        self._new_client = partial(
            Client, api_url=api_url, gateway_url=gateway_url, proxy=proxy or Proxy()
        )
        self._limits = RateLimits(host.time_scale)
        self.connection = DiscordConnection(
            host, token, self._build_client, lambda: host.attach(self)
        )
        self.voice = Voice(lambda: self.connection.client)
        self._posts = Posts(self.connection)
        self._inbox = Inbox(host, Replies(host, self._posts))

    async def start(self) -> None:
        """Connect, or keep trying if Discord is down. Raises `CannotStart` for a bad token."""
        await self.connection.open()

    async def stop(self) -> None:
        await self._inbox.close()
        await self.connection.close()

    async def drain(self, seconds: float) -> None:
        """Wait, for so long at most, until all that has been received is answered."""
        await self._inbox.drain(seconds)

    async def check(self) -> list[Finding]:
        return await examine(self._new_client(RateLimits(1), reads_talk=False), self._token)

    async def send(self, to: Address, message: Message, nonce: str) -> str:
        try:
            ref = await self._posts.send(to, respelled(self._host, message), nonce)
        except (Unreachable, Rejected) as failure:
            self._inbox.post_failed(to.channel, failure)
            raise
        self._inbox.posted(to.channel)
        return ref

    async def edit(self, to: Address, ref: str, message: Message) -> None:
        try:
            await self._posts.edit(to, ref, respelled(self._host, message))
        except Unreachable as failure:
            self._inbox.post_failed(to.channel, failure)
            raise

    async def delete(self, to: Address, ref: str) -> None:
        await self._posts.delete(to, ref)

    def _build_client(self, reads_talk: bool) -> Client:
        client = self._new_client(self._limits, reads_talk=reads_talk)
        self._inbox.subscribe(client)
        self.voice.subscribe(client)
        return client
