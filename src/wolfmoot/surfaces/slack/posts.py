"""Posts, edits and deletes messages in channels and private conversations."""

from contextlib import suppress
from functools import partial

from cachetools import LRUCache

from wolfmoot.host import Host
from wolfmoot.host.paging import edit_pages
from wolfmoot.host.rate_limit import SlidingWindow
from wolfmoot.host.surface import ChannelGone, MessageGone, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.message import Message
from wolfmoot.surfaces.slack.api import Api
from wolfmoot.surfaces.slack.layout import Json, content
from wolfmoot.surfaces.slack.pages import pages

SPACING = 0.8
"""Short enough for a prompt behind two other posts to be out within two seconds."""
# Slack takes about one post a second in a conversation, and tolerates a short burst.
_BURST = 4
_MOST_CONVERSATIONS = 10_000
_MOST_UNFINISHED = 1_000


class Posts:
    """Sends a message as one post for each page. Its ref is their `ts`, joined by commas.

    An earlier release's ref is the `ts` of the last post alone, with a "+" for each other one.
    """

    def __init__(self, host: Host, api: Api) -> None:
        self._host = host
        self._api = api
        self._conversations: LRUCache[frozenset[str], str] = LRUCache(_MOST_CONVERSATIONS)
        self._windows: LRUCache[str, SlidingWindow] = LRUCache(_MOST_CONVERSATIONS)
        self._posted: LRUCache[str, list[tuple[Message, str]]] = LRUCache(_MOST_UNFINISHED)

    async def send(self, to: Address, message: Message, nonce: str) -> str:
        """Post a message and return its ref.

        Slack has no key against double posts, so a retry skips the pages known to be out.
        """
        wanted = pages(message)
        posted = self._posted[nonce] = self._posted.get(nonce, [])
        for n, page in enumerate(wanted):
            if n == len(posted) or posted[n][0] != page:
                posted[n:] = [(page, await self.post(to, page))]
        self._posted.pop(nonce, None)
        return ",".join(ts for _, ts in posted)

    async def post(self, to: Address, page: Message) -> str:
        plainly = {"mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
        window = self._windows.get(to.key) or SlidingWindow(_BURST, _BURST * self._host.time_scale)
        self._windows[to.key] = window
        async with window.slot():
            return await self._call("chat.postMessage", to, self._content(to, page) | plainly)

    async def edit(self, to: Address, ref: str, message: Message) -> None:
        async def edit(ts: str, page: Message) -> None:
            await self._call("chat.update", to, self._content(to, page) | {"ts": ts})

        await edit_pages(
            _stamps(ref),
            pages(message)[-1:] if "+" in ref else pages(message),
            has_buttons=bool(message.buttons or message.menus),
            edit=edit,
            post=partial(self.post, to),
            delete=partial(self.delete, to),
        )

    async def delete(self, to: Address, ref: str) -> None:
        for ts in _stamps(ref):
            with suppress(MessageGone):
                await self._call("chat.delete", to, {"ts": ts})

    def _content(self, to: Address, page: Message) -> Json:
        shown = content(page, private=not to.channel, now=self._host.clock.now())
        return {**shown, "parse": "none"}

    async def _call(self, method: str, to: Address, arguments: Json) -> str:
        try:
            channel = to.channel or await self._conversation(to.accounts)
            response = await self._api.call(method, channel=channel, **arguments)
        except (Unreachable, ChannelGone) as failed:
            if to.channel:
                raise
            # A lost private conversation closes no table, and may open again.
            self._conversations.pop(frozenset(to.accounts), None)
            raise Unreachable(str(failed)) from None
        return str(response["ts"])

    async def _conversation(self, accounts: tuple[str, ...]) -> str:
        members = frozenset(accounts)
        found = self._conversations.get(members)
        if found is None:
            opened = await self._api.call("conversations.open", users=sorted(members))
            found = str(opened["channel"]["id"])
        self._conversations[members] = found
        return found


def _stamps(ref: str) -> list[str]:
    return ref.rstrip("+").split(",")
