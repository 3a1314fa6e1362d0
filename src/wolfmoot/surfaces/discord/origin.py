"""Who did something in Discord, and where, as the host's `Request` and `Channel`."""

import discord

from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request

SURFACE = "discord"


def channel_of(guild_id: int, channel_id: int) -> Channel:
    return Channel(SURFACE, str(guild_id), str(channel_id))


def request_of(
    user: discord.User | discord.Member, channel: Channel | None, locale: str, event_id: int
) -> Request:
    person = Person(SURFACE, channel.space if channel else "", str(user.id))
    return Request(person, user.display_name, channel, locale, str(event_id))
