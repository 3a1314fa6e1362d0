"""The steps that `wolfmoot setup discord` prints."""

import base64

import discord

from wolfmoot.host.config import CHAT_ADVICE
from wolfmoot.surfaces.discord.permissions import INVITED, WITH_VOICE

PORTAL = "https://discord.com/developers/applications"


def application_id_of(token: str) -> str | None:
    """Read the bot's id from the start of its token, if that looks like one.

    It is the application's id too, for all but Discord's very oldest applications.
    """
    head, *rest = token.strip().split(".")
    try:
        digits = base64.urlsafe_b64decode(head + "==")
    except ValueError:
        return None
    return digits.decode() if len(rest) == 2 and digits.isdigit() and len(digits) >= 17 else None


def invite_link(application_id: str, permissions: discord.Permissions = INVITED) -> str:
    return (
        f"https://discord.com/oauth2/authorize?client_id={application_id}"
        f"&scope=bot+applications.commands&permissions={permissions.value}"
    )


def instructions(application_id: str | None) -> str:
    unknown = (
        "\n   Replace APPLICATION_ID with the id under General Information, or run this command"
        "\n   again once DISCORD_TOKEN is set."
    )
    return f"""\
1. Open {PORTAL} and choose New Application.
2. Under Bot, choose Reset Token, and put the token in a file named .env:

   DISCORD_TOKEN=the-token

3. On the same page, turn on Message Content Intent. Without it Wolfmoot cannot see ! commands
   or table talk; slash commands and buttons still play a whole game.
4. Leave Interactions Endpoint URL, under General Information, empty.
5. Invite the bot to your server. The link asks for View Channel, Send Messages, Embed Links and
   Send Messages in Threads, and nothing else:

   {invite_link(application_id or "APPLICATION_ID")}

   If it is to mute players in a voice channel, use this link instead, now or later. It also asks
   for Mute Members and Connect:

   {invite_link(application_id or "APPLICATION_ID", WITH_VOICE)}
{"" if application_id else unknown}
6. Run `wolfmoot doctor`, then `wolfmoot serve`, and type /werewolf new in a channel.

{CHAT_ADVICE}"""
