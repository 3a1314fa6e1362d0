"""What people type: `!` commands, commands after a mention of the bot, table talk and DMs."""

import asyncio
import re
from collections.abc import Sequence

import discord
import structlog

from wolfmoot.host import Host
from wolfmoot.host.backoff import backoff
from wolfmoot.host.commands.syntax import korean_form
from wolfmoot.host.surface import SendFailed, TryLater, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.request import Reply, Request
from wolfmoot.surfaces.discord import permissions
from wolfmoot.surfaces.discord.layout import Part, Place, bare, parts_of
from wolfmoot.surfaces.discord.people import SURFACE, channel_of, request_of
from wolfmoot.surfaces.discord.posts import Posts

log = structlog.get_logger()

_LEADING_MENTION = re.compile(r"\s*<@&?(\d+)>\s*")
_SPOKEN = (discord.MessageType.default, discord.MessageType.reply)
_SCRIPTS = (
    (discord.Locale.korean, re.compile("[\uac00-\ud7a3]")),
    (discord.Locale.taiwan_chinese, re.compile("[\u4e00-\u9fff]")),
)
_TRIES = 3
_FIRST_PAUSE, _LONGEST_PAUSE = 1.0, 2.0


class TypedMessages:
    def __init__(self, host: Host, posts: Posts) -> None:
        self._host = host
        self._posts = posts

    async def hear(self, message: discord.Message, me: int) -> None:
        if message.author.bot or message.type not in _SPOKEN or not message.content:
            return
        text, addressed = _after_mention(message, me)
        # A message from a server that is not cached yet must not pass for a DM.
        guild_id = message.guild.id if message.guild else getattr(message.channel, "guild_id", None)
        channel = channel_of(guild_id, message.channel.id) if guild_id else None
        is_command = addressed or korean_form(text)
        if channel and not (is_command or self._host.listens(channel)):
            return
        request = request_of(message.author, channel, _locale(message, text, addressed), message.id)
        try:
            if is_command and (lacking := _lacking(message)):
                await self._name_missing(request, lacking)
            else:
                at = message.created_at.timestamp()
                await self._answer(request, await self._host.message(request, text, addressed, at))
        except SendFailed as failure:
            log.warning("Discord did not take an answer", cause=str(failure))

    async def _answer(self, request: Request, reply: Reply) -> None:
        if not reply.messages:
            return
        if request.channel is None or reply.personal:
            await self._answer_privately(request, reply)
        else:
            await self._post(_in_channel(request), _parts(reply, "channel"), request)

    async def _answer_privately(self, request: Request, reply: Reply) -> None:
        try:
            await self._post(_in_dm(request), _parts(reply, "dm"), request)
        except Unreachable:
            if request.channel is None:
                raise
            hint = await self._host.say(request, "discord-dm-refused")
            await self._post(_in_channel(request), [bare(hint)], request)

    async def _name_missing(self, request: Request, lacking: list[str]) -> None:
        notice = await permissions.explain(self._host, request, lacking)
        to = _in_channel(request) if lacking == ["embed_links"] else _in_dm(request)
        await self._post(to, [bare(notice)], request)

    async def _post(self, to: Address, parts: Sequence[Part], request: Request) -> None:
        """Answers do not pass through the outbox, so they get their own few tries."""
        for tries in range(1, _TRIES + 1):
            try:
                await self._posts.post(to, parts, f"answer/{request.id}")
                return
            except TryLater as failure:
                if tries == _TRIES:
                    raise
                pause = backoff(tries, _FIRST_PAUSE, _LONGEST_PAUSE) * self._host.time_scale
                await asyncio.sleep(failure.after or pause)


def _after_mention(message: discord.Message, me: int) -> tuple[str, bool]:
    """The bot has a role of the same name, which people often pick by mistake."""
    text = message.content.replace("<@!", "<@")
    role = message.guild.self_role if message.guild else None
    mention = _LEADING_MENTION.match(text)
    if mention and int(mention[1]) in (me, role.id if role else me):
        return text[mention.end() :], True
    return text, False


def _locale(message: discord.Message, text: str, addressed: bool) -> str:
    """A message does not carry its writer's locale, so go by its words, then by its server."""
    if korean_form("!" + text.removeprefix("!") if addressed else text):
        return discord.Locale.korean.value
    if message.guild:
        return str(message.guild.preferred_locale.value)
    return next((locale.value for locale, script in _SCRIPTS if script.search(text)), "")


def _lacking(message: discord.Message) -> list[str]:
    """Nothing, if the cache cannot tell: the send will."""
    channel, guild = message.channel, message.guild
    if guild is None or guild.me is None or isinstance(channel, discord.PartialMessageable):
        return []
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return []
    return permissions.missing(channel.permissions_for(guild.me), channel)


def _parts(reply: Reply, place: Place) -> list[Part]:
    return [part for message in reply.messages for part in parts_of(message, place)]


def _in_channel(request: Request) -> Address:
    return Address(SURFACE, request.person.space, request.channel.id if request.channel else "")


def _in_dm(request: Request) -> Address:
    return Address(SURFACE, request.person.space, accounts=(request.person.account,))
