"""Sends the host's reply to the one person who asked, by the first method that works."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog
from cachetools import LRUCache

from wolfmoot.host import Host
from wolfmoot.host.surface import SendFailed, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.message import Form, Message
from wolfmoot.model.request import Reply, Request
from wolfmoot.surfaces.slack.api import Api
from wolfmoot.surfaces.slack.errors import NotInvited
from wolfmoot.surfaces.slack.layout import Json, content
from wolfmoot.surfaces.slack.modal import modal
from wolfmoot.surfaces.slack.origin import Origin
from wolfmoot.surfaces.slack.pages import pages
from wolfmoot.surfaces.slack.posts import Posts

log = structlog.get_logger()

ReplyMethod = Callable[[Origin, Request, Message], Awaitable[None]]

_USES_OF_A_URL = 5
_MOST_REMEMBERED = 2_000


class Replies:
    def __init__(self, host: Host, api: Api, posts: Posts) -> None:
        self._host = host
        self._api = api
        self._posts = posts
        self._uses: LRUCache[str, int] = LRUCache(_MOST_REMEMBERED)
        self._sent_by_dm: LRUCache[tuple[str, str], None] = LRUCache(_MOST_REMEMBERED)
        """The account and `ts` of replies, to tell them from a game's own messages in a DM."""

    async def send(self, origin: Origin, request: Request, reply: Reply) -> None:
        waiting = [page for message in reply.messages for page in pages(message)]
        if reply.replaces and self._pressed_a_reply(origin):
            with suppress(SendFailed):
                await self._replace(origin, waiting[0] if waiting else None)
                del waiting[:1]
        methods = self._methods(origin, personal=reply.personal)
        for page in waiting:
            while methods:
                try:
                    await methods[0](origin, request, page)
                    break
                except SendFailed as failed:
                    del methods[0]
                    if not methods:
                        log.warning("slack took no reply", cause=str(failed))
        if reply.sign and methods[:1] == [self._post_dm]:
            with suppress(SendFailed):
                await self._post_ephemeral(origin, request, reply.sign)

    async def open(self, origin: Origin, request: Request, form: Form) -> None:
        try:
            await self._api.call("views.open", trigger_id=origin.trigger, view=modal(form, origin))
        except SendFailed as failed:
            log.warning("slack opened no form", cause=str(failed))
            sorry = await self._host.say(request, "slack-form-failed")
            await self.send(origin, request, Reply((sorry,)))

    async def explain(self, origin: Origin, request: Request, failed: Unreachable) -> None:
        """Say why the bot cannot post in a channel, by response URL: nothing else reaches it."""
        key = "slack-invite-me" if isinstance(failed, NotInvited) else "slack-cannot-post"
        with suppress(SendFailed):
            await self._respond(origin, request, await self._host.say(request, key))

    def _methods(self, origin: Origin, *, personal: bool) -> list[ReplyMethod]:
        if origin.response_url:
            return [self._respond, self._post_ephemeral, self._post_dm]
        if origin.private or personal:
            return [self._post_dm, self._post_ephemeral]
        return [self._post_ephemeral, self._post_dm]

    def _pressed_a_reply(self, origin: Origin) -> bool:
        by_dm = origin.private and (origin.account, origin.pressed) in self._sent_by_dm
        return origin.ephemeral or by_dm

    async def _replace(self, origin: Origin, page: Message | None) -> None:
        if page:
            shown = self._content(origin, page, ephemeral=origin.ephemeral)
            await self._api.respond(self._url(origin), shown, replace=True)
        else:
            await self._api.remove_clicked(self._url(origin))

    async def _respond(self, origin: Origin, _: Request, page: Message) -> None:
        await self._api.respond(self._url(origin), self._content(origin, page))

    def _url(self, origin: Origin) -> str:
        """The response URL, for one more of its few uses."""
        uses = self._uses.get(origin.response_url, 0)
        if uses == _USES_OF_A_URL:
            raise SendFailed("used_url")
        self._uses[origin.response_url] = uses + 1
        return origin.response_url

    async def _post_ephemeral(self, origin: Origin, _: Request, page: Message) -> None:
        await self._api.call(
            "chat.postEphemeral",
            channel=origin.conversation,
            user=origin.account,
            thread_ts=origin.thread or None,
            **self._content(origin, page),
        )

    async def _post_dm(self, origin: Origin, request: Request, page: Message) -> None:
        person = request.person
        to = Address(person.surface, person.space, "", (origin.account,))
        self._sent_by_dm[origin.account, await self._posts.post(to, page)] = None

    def _content(self, origin: Origin, page: Message, *, ephemeral: bool = True) -> Json:
        now = self._host.clock.now()
        return content(page, private=origin.private, now=now, ephemeral=ephemeral)
