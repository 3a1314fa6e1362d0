"""Hands what people do to the host, in the order in which they did it, and answers them."""

import asyncio

import structlog
from cachetools import LRUCache

from wolfmoot.host import Host
from wolfmoot.host.surface import Unreachable
from wolfmoot.host.tasks import Tasks
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Reply, Request
from wolfmoot.surfaces.slack.credentials import Tokens
from wolfmoot.surfaces.slack.inbound import (
    Deleted,
    Interaction,
    SlashCommand,
    TypedMessage,
    Uninstalled,
    UserEvent,
    read,
)
from wolfmoot.surfaces.slack.layout import Json
from wolfmoot.surfaces.slack.ordering import KeyedQueues, Ticket
from wolfmoot.surfaces.slack.origin import Origin
from wolfmoot.surfaces.slack.profiles import Profiles
from wolfmoot.surfaces.slack.replies import Replies

log = structlog.get_logger()

NAME = "slack"
_MOST_CHANNELS = 5_000
_MOST_SEEN = 10_000
_DRAIN = 1.5


class Inbox:
    def __init__(self, host: Host, tokens: Tokens, profiles: Profiles, replies: Replies) -> None:
        self._host = host
        self._tokens = tokens
        self._profiles = profiles
        self._replies = replies
        self._events = KeyedQueues()
        self._answers = KeyedQueues()
        self._tasks = Tasks()
        self._seen: LRUCache[str, asyncio.Event] = LRUCache(_MOST_SEEN)
        """Recent events by id. The host drops repeated effects; this drops repeated refusals."""
        self._waiting: LRUCache[str, tuple[Origin, Request]] = LRUCache(_MOST_CHANNELS)
        """Who last asked for something in each channel, since the bot last posted there."""

    def receive(self, envelope: Json) -> asyncio.Event:
        """Start handling an envelope. Returns an event that is set once the host has handled it.

        It never waits and never raises.
        """
        try:
            inbound = read(envelope, self._tokens.bot)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            log.warning("slack sent an unreadable event", cause=type(error).__name__)
            inbound = None
        match inbound:
            case Deleted(conversation, ts):
                self._tasks.spawn(self._host.message_deleted(self._channel(conversation), ts))
            case Uninstalled():
                self._tasks.spawn(self._host.space_gone(NAME, self._tokens.space))
            case SlashCommand() | Interaction() | TypedMessage() if self._matters(inbound):
                origin = inbound.origin
                if origin.id not in self._seen:
                    ticket = self._events.join(origin.conversation, origin.account)
                    self._seen[origin.id] = ticket.left
                    self._tasks.spawn(self._handle(inbound, ticket))
                return self._seen[origin.id]
        return _nothing_to_wait_for()

    def posted(self, channel: str) -> None:
        self._waiting.pop(channel, None)

    def post_failed(self, channel: str, failed: Unreachable) -> None:
        """Tell whoever last asked for something in this channel why the bot cannot post there."""
        if waiting := self._waiting.pop(channel, None):
            self._tasks.spawn(self._replies.explain(*waiting, failed))

    async def idle(self) -> None:
        await self._tasks.wait()

    async def close(self) -> None:
        """Give the events that were acknowledged a short time to finish, then cancel them."""
        await self._tasks.wait(_DRAIN)
        await self._tasks.stop()
        await self._profiles.close()

    def _matters(self, event: UserEvent) -> bool:
        if not isinstance(event, TypedMessage) or event.commands or event.origin.private:
            return True
        return self._host.listens(self._channel(event.origin.conversation))

    async def _handle(self, event: UserEvent, ticket: Ticket) -> None:
        origin = event.origin
        try:
            request = await self._request(origin)
            await ticket.reach_front()
            if origin.response_url and request.channel:
                self._waiting[origin.conversation] = origin, request
            reply = await self._tell_host(event, request)
        finally:
            ticket.leave()
        ticket = self._answers.join(origin.account)
        try:
            if reply.form:
                await self._replies.open(origin, request, reply.form)
            await ticket.reach_front()
            await self._replies.send(origin, request, reply)
        finally:
            ticket.leave()

    async def _request(self, origin: Origin) -> Request:
        profile = await self._profiles.get(origin.account)
        return Request(
            Person(NAME, self._tokens.space, origin.account),
            profile.name or origin.handle,
            None if origin.private else self._channel(origin.conversation),
            profile.locale,
            origin.id,
        )

    async def _tell_host(self, event: UserEvent, request: Request) -> Reply:
        match event:
            case SlashCommand(_, text):
                return await self._host.command(request, text)
            case Interaction(_, action, values):
                return await self._host.press(request, action, values)
            case TypedMessage(_, text, addressed, at):
                return await self._host.message(request, text, addressed=addressed, at=at)

    def _channel(self, conversation: str) -> Channel:
        return Channel(NAME, self._tokens.space, conversation)


def _nothing_to_wait_for() -> asyncio.Event:
    done = asyncio.Event()
    done.set()
    return done
