"""A server's voice channels: who is in them, and muting a member."""

from collections.abc import Callable

import discord

from wolfmoot.host.surface import NotInVoice
from wolfmoot.model.voice import Connected, Presence
from wolfmoot.surfaces.discord import permissions
from wolfmoot.surfaces.discord.client import Client
from wolfmoot.surfaces.discord.errors import ABSENT, CALL_ERRORS, cause_of, code_of, failure_of
from wolfmoot.surfaces.discord.setup import invite_link


class Voice:
    def __init__(self, client: Callable[[], Client]) -> None:
        """`client` gives the one that is logged in, or raises `TryLater`."""
        self._client = client
        self._heard: Client | None = None
        self._changed: Callable[[str, bool], None] = lambda space, retry: None

    def watch(self, changed: Callable[[str, bool], None]) -> None:
        self._changed = changed

    def subscribe(self, client: Client) -> None:
        """Follow this client's events. Each login has a new client."""
        self._heard = client

        @client.event
        async def on_voice_state_update(
            member: discord.Member, before: discord.VoiceState, after: discord.VoiceState
        ) -> None:
            moved = before.channel != after.channel
            if moved or before.mute != after.mute:
                self._changed(str(member.guild.id), moved)

        @client.event
        async def on_guild_described(guild_id: str) -> None:
            self._changed(guild_id, True)

        # Any of these may have granted a permission.

        @client.event
        async def on_guild_role_update(_: discord.Role, role: discord.Role) -> None:
            self._changed(str(role.guild.id), True)

        @client.event
        async def on_guild_channel_update(_: object, channel: discord.abc.GuildChannel) -> None:
            self._changed(str(channel.guild.id), True)

        @client.event
        async def on_member_update(_: discord.Member, member: discord.Member) -> None:
            if member == member.guild.me:
                self._changed(str(member.guild.id), True)

    def presence(self, space: str) -> Presence | None:
        client = self._heard
        guild = client.get_guild(int(space)) if client and not client.is_closed() else None
        if client is None or guild is None or guild.unavailable:
            return None
        connected, lacking = {}, {}
        for user_id, state in client.voice_states(guild).items():
            if channel := state.channel:
                member, where = guild.get_member(user_id), str(channel.id)
                name, bot = (member.display_name, member.bot) if member else ("", False)
                connected[str(user_id)] = Connected(where, name, state.mute, bot)
                if where not in lacking:
                    lacking[where] = permissions.missing_to_mute(channel)
        link = invite_link(str(client.application_id), permissions.WITH_VOICE)
        return Presence(connected, lacking, link)

    async def set_muted(self, space: str, account: str, muted: bool, reason: str) -> None:
        try:
            await self._client().http.edit_member(space, account, mute=muted, reason=reason)
        except CALL_ERRORS as error:
            absent = code_of(error) in ABSENT
            raise (NotInVoice(cause_of(error)) if absent else failure_of(error)) from None
