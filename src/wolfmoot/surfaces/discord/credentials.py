"""Tries the token and the application's settings, and says how to mend what is wrong."""

import discord

from wolfmoot.model.finding import Finding
from wolfmoot.surfaces.discord.client import Client
from wolfmoot.surfaces.discord.errors import CALL_ERRORS, cause_of
from wolfmoot.surfaces.discord.setup import PORTAL

# The operator is told these alike at the start, in the log and by `wolfmoot doctor`.
BAD_TOKEN = "Discord refused DISCORD_TOKEN."
NEW_TOKEN = (
    f"Open your application at {PORTAL}, choose Bot, then Reset Token, and set DISCORD_TOKEN to"
    " the new token alone (not the client secret or the public key)."
)
NO_INTENT = (
    "Discord has not granted the Message Content intent, so ! commands in channels are not seen and"
    " computer players do not hear table talk. Slash commands, buttons and whatever follows a"
    " mention of the bot all work."
)
TURN_ON_INTENT = (
    f"Open your application at {PORTAL}, choose Bot, turn on Message Content Intent, and restart"
    " Wolfmoot."
)


async def examine(client: Client, token: str) -> list[Finding]:
    """The findings for `wolfmoot doctor`. It logs in, but never connects to the gateway."""
    try:
        await client.log_in(token)
    except discord.LoginFailure:
        return [Finding(False, BAD_TOKEN, NEW_TOKEN)]
    except CALL_ERRORS as error:
        mend = "Check the network, and HTTPS_PROXY and WOLFMOOT_DISCORD_API_URL if they are set."
        return [Finding(False, f"Discord cannot be reached: {cause_of(error)}.", mend)]
    finally:
        await client.shut()
    findings = [Finding(True, f"Discord accepts DISCORD_TOKEN, as {client.user}.")]
    flags = client.application_flags
    if flags.gateway_message_content or flags.gateway_message_content_limited:
        findings.append(Finding(True, "The Message Content intent is on."))
    else:
        findings.append(Finding(False, NO_INTENT, TURN_ON_INTENT))
    if client.application and client.application.interactions_endpoint_url:
        text = "An Interactions Endpoint URL is set, so no click or slash command reaches Wolfmoot."
        findings.append(Finding(False, text, f"Clear it at {PORTAL}, General Information."))
    return findings
