"""The Slack surface: joins the connection, the inbox and the posts to the host."""

from wolfmoot.host import Host
from wolfmoot.host.surface import CannotStart, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.finding import Finding
from wolfmoot.model.message import Message
from wolfmoot.model.proxy import Proxy
from wolfmoot.surfaces.slack.api import Api
from wolfmoot.surfaces.slack.connection import SlackConnection
from wolfmoot.surfaces.slack.credentials import BadToken, Tokens
from wolfmoot.surfaces.slack.inbox import NAME, Inbox
from wolfmoot.surfaces.slack.posts import SPACING, Posts
from wolfmoot.surfaces.slack.profiles import Profiles
from wolfmoot.surfaces.slack.replies import Replies


class SlackSurface:
    name = NAME
    group_den = True
    greets = False
    spacing = SPACING

    def __init__(
        self,
        host: Host,
        *,
        bot_token: str,
        app_token: str,
        api_url: str | None = None,
        proxy: Proxy | None = None,
    ) -> None:
        self._host = host
        self._api = Api(host, bot_token, api_url, proxy or Proxy())
        self._tokens = Tokens(self._api, bot_token, app_token)
        self._posts = Posts(host, self._api)
        replies = Replies(host, self._api, self._posts)
        self._inbox = Inbox(host, self._tokens, Profiles(host, self._api), replies)
        self._connection = SlackConnection(
            self._api, self._tokens, self._inbox.receive, self._set_online, host.time_scale
        )
        self._attached = False

    async def start(self) -> None:
        """Connect, or keep trying if Slack is down. Raises `CannotStart` for a wrong token."""
        self._api.open()
        try:
            await self._connection.start()
        except BadToken as bad:
            await self._api.close()
            raise CannotStart(str(bad)) from None

    async def stop(self) -> None:
        await self._connection.stop()
        await self._inbox.close()
        await self._api.close()

    async def check(self) -> list[Finding]:
        """Try both tokens and the scopes. No socket opens, so a running server loses no clicks."""
        api = Api(self._host, self._tokens.bot_token, self._api.client.base_url, self._api.proxy)
        api.open()
        try:
            return await Tokens(api, self._tokens.bot_token, self._tokens.app_token).findings()
        finally:
            await api.close()

    async def settle(self) -> None:
        """Return once every event received so far has been handled and answered."""
        await self._inbox.idle()

    async def send(self, to: Address, message: Message, nonce: str) -> str:
        try:
            ref = await self._posts.send(to, message, nonce)
        except Unreachable as failed:
            self._inbox.post_failed(to.channel, failed)
            raise
        self._inbox.posted(to.channel)
        return ref

    async def edit(self, to: Address, ref: str, message: Message) -> None:
        try:
            await self._posts.edit(to, ref, message)
        except Unreachable as failed:
            self._inbox.post_failed(to.channel, failed)
            raise

    async def delete(self, to: Address, ref: str) -> None:
        await self._posts.delete(to, ref)

    async def _set_online(self, online: bool, silent: float) -> None:
        # Attaching starts the games' clocks, so it waits for the first connection.
        if online and not self._attached:
            self._attached = True
            self._host.attach(self)
        await self._host.set_online(NAME, online, silent)
